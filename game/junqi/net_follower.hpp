#pragma once

#include "engine/junqi/bot/bot.hpp"
#include "engine/junqi/view.hpp"
#include "game/net/contest.hpp"

namespace lianqi::junqi {

/// One seat's side of a game at a network table.
class Follower final : public net::Follower {
public:
    Follower(const Field& opening, int seats);

    const View& view() const { return view_; }
    Seat seat() const { return *view_.viewer.seat; }
    /// When the seat to move runs out of time, if there is a clock.
    std::optional<net::Time> deadline() const { return deadline_; }
    /// Who has agreed to the draw that is on offer, the one who offered it first. Empty if there is none.
    const std::vector<Seat>& agreed() const { return agreed_; }
    bool isAskedForDraw() const;
    /// What the person of this team asks of its bot.
    Request asked() const { return asked_; }
    /// Once the game is over.
    const std::optional<Level>& replay() const { return replay_; }

    /// Requests for the host. The action of a draw is an offer.
    Json request(Action action) const;
    static Json answerToDraw(bool agree);
    static Json askOfPartner(Request request);

    void follow(const Field& news) override;
    void takeStatus(const Field& status, net::Time now) override;
    bool over() const override { return replay_.has_value(); }
    Message result(const net::Room& room) const override;
    std::optional<long long> question() const override;
    Thought think(net::BotStyle style, Seed seed) const override;
    net::Time hesitation(net::Skill skill, Random& random) const override;

private:
    View opening_;
    View view_;
    std::optional<net::Time> deadline_;
    std::vector<Seat> agreed_;
    int offers_ = 0;
    Request asked_ = Request::None;
    std::optional<Level> replay_;
};

} // namespace lianqi::junqi
