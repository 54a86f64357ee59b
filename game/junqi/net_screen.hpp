#pragma once

#include "game/junqi/net_follower.hpp"
#include "game/junqi/table/table_view.hpp"
#include "game/net/screens/table_screen.hpp"

namespace lianqi::junqi {

/// A game at a network table: the same picture as any other, with the referee at the host's end.
class NetScreen final : public net::TableScreen, private Table {
public:
    NetScreen(App& app, net::Visit& visit) : TableScreen(app, visit), table_(app, *this) {}

private:
    View view() const override { return follower().view(); }
    Message playerAt(Seat seat) const override;
    std::optional<double> secondsLeft() const override;
    void act(Action action) override;
    void offerDraw() override { act(Action::draw()); }
    bool isAskedForDraw() const override { return follower().isAskedForDraw(); }
    void answerDraw(bool agree) override;
    std::optional<Request> request() const override;
    void setRequest(Request request) override;

    void drawTable(ui::Ui& ui) override;
    void follow() override;
    void say(const Message& text, Color color) override { table_.say(text, color); }
    Result result() override;
    double stillAt() const override { return table_.stillAt(); }

    const Follower& follower() const { return game<Follower>(); }
    void followOffer();
    Level replay() const;
    void keepReplay();

    TableView table_;
    std::shared_ptr<net::Follower> followed_;
    std::vector<Seat> agreed_;
    Action lastAsked_;
    bool kept_ = false;
};

} // namespace lianqi::junqi
