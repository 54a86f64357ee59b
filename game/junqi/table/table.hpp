#pragma once

#include "engine/junqi/bot/bot.hpp"

namespace lianqi::junqi {

/// A game as the person at the screen meets it: views come out and moves go in. The referee behind it may be
/// in this program or across a network.
class Table {
public:
    virtual ~Table() = default;

    virtual View view() const = 0;
    /// Who plays a seat, such as "Computer · Hard".
    virtual Message playerAt(Seat seat) const = 0;
    /// For the seat to move, if the game has a move clock.
    virtual std::optional<double> secondsLeft() const = 0;

    /// A move, a pass or a resignation, by the view's seat.
    virtual void act(Action action) = 0;
    virtual void offerDraw() = 0;
    /// Whether another's offer of a draw awaits the answer of the view's seat.
    virtual bool isAskedForDraw() const = 0;
    virtual void answerDraw(bool agree) = 0;

    /// What the view's seat asks of its partner. Nothing unless that is a computer which takes requests.
    virtual std::optional<Request> request() const { return std::nullopt; }
    virtual void setRequest(Request /*request*/) {}
};

} // namespace lianqi::junqi
