#pragma once

#include "game/link/net_racer.hpp"
#include "game/link/play_board.hpp"
#include "game/net/screens/table_screen.hpp"

namespace lianqi::link {

/// A lane's number, on a disc of its colour.
void drawLaneEmblem(ui::Canvas& canvas, Point center, double size, int lane);

/// A race: the player's own board, under everyone's progress.
class RaceScreen final : public net::TableScreen {
public:
    RaceScreen(App& app, net::Visit& visit);

private:
    void drawTable(ui::Ui& ui) override;
    void follow() override;
    void say(const Message& text, Color color) override;
    Result result() override;
    double stillAt() const override { return matchedAt_ + BoardMotion::matchTime; }

    const Follower& race() const { return game<Follower>(); }
    const Setup& setup() const { return race().level().as<Setup>(); }
    const Board& board() const { return racer_.position().board(); }
    net::Time clock() const { return race().clock(net::steadyNow()); }
    bool running() const;
    Message nameOf(int lane) const;

    void match(Pair pair);
    void shuffleIfStuck();
    void takeShuffle();

    void drawLane(ui::Ui& ui, Rect rect, int lane) const;
    void drawClock(ui::Ui& ui, Rect rect) const;
    void drawCountdown(ui::Ui& ui, Rect area);

    Racer racer_;
    PlayBoard board_;
    Task shuffling_;
    /// One that is ready to be played; empty if none can be found.
    std::optional<std::string> shuffle_;
    Message speech_;
    Color speechColor_;
    double matchedAt_ = ui::longAgo;
    long long lastSecond_ = 0;
    bool winnerTold_ = false;
};

} // namespace lianqi::link
