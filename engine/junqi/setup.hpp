#pragma once

#include "engine/junqi/layout.hpp"
#include "engine/junqi/state.hpp"
#include "engine/level/setup.hpp"

namespace lianqi::junqi {

const Rules& rules();

/// A game or a puzzle before its first move. Any values may be held; `faults` says what is wrong with them.
class Setup : public lianqi::Setup {
public:
    Mode mode = Mode::Four;
    /// A puzzle's file that does not say means See::All.
    See see = See::Own;
    /// By default, the first seat present.
    std::optional<Seat> turn;
    Placement pieces{};
    /// The seats whose armies are still to be dealt.
    PerSeat<bool> random{};

    /// A game with every army still to be dealt. A duel is between `seat` and the seat opposite.
    static Setup undealt(Mode mode, See see, Seat seat = Seat::South);

    /// Gives a seat this army in place of what it had.
    void setArmy(Seat seat, const Layout& layout);

    /// The seat's pieces that stand in its own zone.
    Layout armyOf(Seat seat) const;

    StationSet stationsOf(Seat seat) const;
    bool isPresent(Seat seat) const { return random[seat] || !stationsOf(seat).empty(); }
    /// The seats that are present, in the order of play.
    std::vector<Seat> seats() const;
    Seat firstToMove() const;

    /// Whether this is a game in which every army is whole and legally set up.
    bool isOpening() const;

    const Rules& rules() const override { return junqi::rules(); }
    void write(Json& level) const override;
    std::vector<Fault> faults() const override;
    bool needsDeal() const override;
    Deal deal(Seed seed) const override;
    std::unique_ptr<lianqi::Position> start() const override;
};

} // namespace lianqi::junqi
