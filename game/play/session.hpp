#pragma once

#include "engine/core/millis.hpp"
#include "engine/level/level.hpp"
#include "game/profile/places.hpp"

namespace lianqi {

/// A game in hand, of any kind: all that a save holds, and where it came from.
struct Session {
    /// Dealt, and without its moves or progress.
    Level level;
    History history;
    /// When each of the history's moves was made. A file without progress gives none.
    std::vector<Millis> times;
    Millis clock = 0;
    int hints = 0;
    /// The seed that dealt the board, if it was dealt.
    std::optional<Seed> deal;
    /// The game's own part of the progress. May be null. It came from a file, so read it as a Field.
    std::shared_ptr<const Json> own;

    /// The level's file, if it has one: it is watched for changes, and leads on to the next level.
    Path source;
    /// The autosave that this continues, if any.
    Path resumed;
    /// The moves that win it from the start, if the dealer knew them.
    std::optional<std::vector<std::string>> solution;
    /// A play-test, or a game over the network: it leaves no save and no record.
    bool trial = false;
    /// The screen plays `solution` by itself.
    bool showSolution = false;
};

/// Deals a level with no faults if need be, plays its moves, and reads its progress. Without a `seed` it
/// takes the level's, or else a random one. Throws Error.
Session beginSession(Level level, const Places& places, std::optional<Seed> seed = {});

/// The same, for a file. The Error names it.
Session loadSession(const Path& file, const Places& places, std::optional<Seed> seed = {});

/// The level with its moves and progress, from which `beginSession` makes this session again.
Level toSave(const Session& session, const Places& places);

/// What a level's record is kept under: its id, or else a digest of its set-up.
std::string recordKey(const Level& level);

/// Short enough to read out to a friend.
Seed randomSeed();

} // namespace lianqi
