#pragma once

#include <vector>

#include "engine/junqi/action.hpp"
#include "engine/junqi/occupancy.hpp"

namespace lianqi::junqi {

/// Room for the moves of any position, even a puzzle that is half engineers.
class MoveList {
public:
    /// Every move of the pieces on `movers`, which are of one team and can all move. Those also in
    /// `engineers` may turn on the railway.
    MoveList(const Occupancy& occupancy, const StationSet& movers, const StationSet& engineers);

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Move operator[](int index) const { return moves_[index]; }
    const Move* begin() const { return moves_.data(); }
    const Move* end() const { return moves_.data() + size_; }

private:
    int size_ = 0;
    std::array<Move, 2048> moves_;
};

/// Where the piece on `from` may go, if it has this rank.
StationSet targetsOf(const Occupancy& occupancy, Station from, Rank rank);

/// The stations that an engineer on `from` reaches by railway: empty ones, and the first piece on each way.
StationSet railReach(const Occupancy& occupancy, Station from);

/// Where one move leads from any station of `from`, up to and including the first piece on each way.
StationSet reachOf(const StationSet& from, const StationSet& taken, bool engineer);

/// The stations of a move, from first to last.
using Route = std::vector<Station>;

/// A shortest route for a move that is legal, or would be for an engineer; else empty. It does not depend on
/// the piece, and keeps to one line where it can, so it shows an engineer only if the move itself does.
Route routeOf(const Occupancy& occupancy, Move move);

/// Whether only an engineer can have travelled the route.
bool turnsOnRailway(const Route& route);

/// Why the piece on `move.from`, which has this rank, may not make the move. Empty if it may.
Message refusalOf(const Occupancy& occupancy, Move move, Rank rank);

/// Why the seat to move may not take an action. Empty if it may. `rank` is that of the piece moved; it counts
/// only if the piece is that seat's own, so a refusal tells nothing hidden.
Message refusalOf(const Standing& standing, const Occupancy& occupancy, Action action, Rank rank);

} // namespace lianqi::junqi
