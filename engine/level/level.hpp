#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/history.hpp"
#include "engine/level/localized.hpp"
#include "engine/level/setup.hpp"

namespace lianqi {

inline constexpr int levelFormat = 1;

/// The results that earn two and three stars. Any win earns one.
struct Stars {
    int two = 0;
    int three = 0;

    int earnedBy(long long result, StarMeasure measure) const;
    bool operator==(const Stars&) const = default;
};

/// A level, a saved game or a replay: the last two are a level with moves.
struct Level {
    std::string schema;
    std::string id;
    Localized title;
    Localized intro;
    std::string author;
    std::string notes;
    std::optional<Stars> stars;
    std::optional<Seed> seed;
    std::shared_ptr<const Setup> setup;
    std::vector<std::string> moves;
    /// What a save needs beside its moves. Its inside belongs to the play screens. May be null.
    std::shared_ptr<const Json> progress;

    /// The set-up as its own game knows it.
    template <class Own>
    const Own& as() const {
        return dynamic_cast<const Own&>(*setup);
    }
};

/// Reads a file's bytes, which may have faults that keep it from being played. Throws Error.
Level readDraft(std::string_view bytes, Rulebook rulebook);

/// The set-up's faults, and those of the level around it.
std::vector<Fault> faultsOf(const Level& level);

/// Reads a level with no faults. Its moves are checked when they are played.
Level readLevel(std::string_view bytes, Rulebook rulebook);

Json toJson(const Level& level);

/// The level with a dealt set-up in place of its own.
Level withDeal(Level level, const Deal& deal);

/// The level with nothing left to deal.
Level dealt(Level level, Seed seed);

/// Plays a dealt level's moves.
History replay(const Level& level);

} // namespace lianqi
