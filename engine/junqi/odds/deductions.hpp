#pragma once

#include <vector>

#include "engine/junqi/odds/rank_set.hpp"
#include "engine/junqi/view.hpp"

namespace lianqi::junqi {

struct Fight {
    PieceId attacker = 0;
    PieceId defender = 0;
    Outcome outcome = Outcome::Won;
};

/// The pieces that one seat began with.
struct Army {
    std::vector<PieceId> pieces;
    /// A game that starts in the middle lacks some of the 25. This is what those may have been.
    RankSet missing;

    int missingCount() const { return armySize - static_cast<int>(pieces.size()); }
};

/// What is certain about every piece.
struct Deductions {
    /// By id. The true rank is always among these.
    PerStation<RankSet> possible{};
    std::vector<Fight> fights;
    /// The armies whose counts bind their hidden pieces. A puzzle has none.
    std::vector<Army> armies;
};

/// Whose knowledge to reason from: the viewer's, or only what the whole table has seen.
enum class Knowledge : std::uint8_t { Viewer, Common };

Deductions deduce(const View& view, Knowledge knowledge = Knowledge::Viewer);

} // namespace lianqi::junqi
