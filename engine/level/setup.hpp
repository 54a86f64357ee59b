#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/core/cell.hpp"
#include "engine/core/position.hpp"
#include "engine/level/field.hpp"

namespace lianqi {

struct Level;
struct Rules;
class Setup;

/// Why a well-formed level cannot be played, and the cells to blame. The editor keeps such drafts.
struct Fault {
    Message cause;
    std::vector<Cell> cells;
};

struct Deal {
    std::shared_ptr<const Setup> setup;
    /// Moves that win it, if the dealer knows them.
    std::optional<std::vector<std::string>> solution;
};

/// The part of a level that is one game's own: its board or pieces, and its options.
class Setup {
public:
    virtual ~Setup() = default;

    virtual const Rules& rules() const = 0;

    /// Adds the game's keys to a level, in the canonical spelling, leaving defaults out.
    virtual void write(Json& level) const = 0;

    /// Quick checks that need no search. `deal` and `start` are for a set-up with no faults.
    virtual std::vector<Fault> faults() const = 0;

    virtual bool needsDeal() const = 0;

    /// Fills in what is left to chance, the same way on every machine. Throws Error if no deal can be won.
    virtual Deal deal(Seed seed) const = 0;

    /// For a set-up with nothing left to deal.
    virtual std::unique_ptr<Position> start() const = 0;
};

/// What a level's `stars` thresholds measure.
enum class StarMeasure { HighScore, LowCost };

/// How one game's files are read.
struct Rules {
    /// The value of the "game" key.
    std::string_view name;
    /// The keys that it has beside those of every level.
    Names keys;
    StarMeasure starMeasure;
    std::shared_ptr<const Setup> (*read)(const Field& level);
    /// Reads another program's file, or gives nothing if the bytes are not one. May be null.
    std::optional<Level> (*import)(std::string_view bytes) = nullptr;
};

/// The games that a reader knows.
using Rulebook = std::span<const Rules* const>;

} // namespace lianqi
