#pragma once

#include "game/net/contest.hpp"
#include "game/net/protocol.hpp"

namespace lianqi::net {

/// The claim to a seat.
struct Holder {
    /// Empty if nobody has the seat.
    std::string token;
    std::string name;
};

/// All that it takes to open a table, new or saved.
struct TablePlan {
    Terms terms;
    /// Where to listen, and the room code.
    Invitation invitation;
    /// The token of the player who starts each game and may remove guests. Empty for a table with no window,
    /// which starts once `guests` are seated, or, if it `awaitsReady`, ready.
    std::string owner;
    int guests = 0;
    bool awaitsReady = false;

    /// A game to go on with, and who sat where.
    std::optional<Level> saved;
    std::vector<Holder> holders;
};

/// For a plan with a saved game: that game, with the table in its progress.
Level toSave(const TablePlan& plan);

/// Nothing if the level is not a table's save. Throws Error if it is a damaged one.
std::optional<TablePlan> readTableSave(const Level& level);

} // namespace lianqi::net
