#pragma once

#include "engine/core/position.hpp"
#include "engine/junqi/state.hpp"
#include "engine/junqi/view.hpp"

namespace lianqi::junqi {

class Setup;

/// The referee: it holds the true state, writes the public log, and hands each viewer only its view.
class Position : public lianqi::Position {
public:
    /// For a set-up with no faults and nothing left to deal.
    explicit Position(const Setup& setup);

    /// The whole truth: for solvers and tests, never for a screen or a bot.
    const State& state() const { return state_; }

    View view(Viewer viewer) const;
    View view(Seat seat) const { return view(Viewer::at(seat)); }
    /// A view without its log, which takes the same time however long the game is.
    View glance(Viewer viewer) const;
    /// Once something has been played.
    const Entry& lastEntry() const { return log_.last(); }

    /// An illegal action throws Error and changes nothing.
    void play(Action action);

    std::unique_ptr<lianqi::Position> clone() const override;
    std::string play(std::string_view move) override;
    std::string status() const override;
    bool isPuzzle() const override { return state_.standing().mode == Mode::Puzzle; }
    void describe(Json& answer, const Query& query) const override;
    std::string diagram(const Query& query) const override;
    Json legalMoves() const override;
    Solution solve(Query& query) const override;
    Hint hint(Query& query) const override;

private:
    Entry playMove(Move move);
    bool seesArmy(Viewer viewer, Seat seat) const;
    /// For the query's "seat", or else at everything.
    View glance(const Query& query) const;

    State state_;
    See see_;
    bool fromOpening_;
    /// By id.
    Placement pieces_;
    /// The id of the piece on each station that is taken.
    PerStation<std::uint8_t> ids_{};
    PerSeat<bool> flagShown_{};
    Log log_;
};

} // namespace lianqi::junqi
