#pragma once

#include <memory>
#include <vector>

#include "engine/junqi/movement.hpp"

namespace lianqi::junqi {

/// A piece's public name for a whole game: the station that it started on.
using PieceId = Station;

/// What everyone at the table saw of one action.
struct Entry {
    Action action;
    /// Who moved, passed or resigned. For a draw, whose turn it was.
    Seat seat = Seat::South;
    Outcome outcome = Outcome::NoFight;
    /// The rest, but for `putOut`, is only for a move.
    Route route;
    PieceId mover = 0;
    std::optional<PieceId> defender;
    /// Flags shown because their marshal died here. A flag never moves, so its id is its station.
    std::vector<PieceId> flagsShown;
    std::vector<Seat> putOut;

    bool isMove() const { return action.kind == Action::Kind::Move; }
    bool operator==(const Entry&) const = default;
};

/// A list of entries whose copies share all but the newest, so that a long game's checkpoints stay small.
class Log {
public:
    void add(Entry entry);
    std::vector<Entry> entries() const;
    /// For a log that is not empty.
    const Entry& last() const { return (open_.entries.empty() ? *open_.previous : open_).entries.back(); }

private:
    struct Page {
        std::shared_ptr<const Page> previous;
        std::vector<Entry> entries;
    };

    Page open_;
};

} // namespace lianqi::junqi
