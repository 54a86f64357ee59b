#pragma once

#include "game/play/session.hpp"
#include "game/profile/scribe.hpp"

namespace lianqi {

/// Keeps one game in hand on disk. Every sitting writes a file of its own, and only then removes the one
/// that it continues, so two copies of the program never write over each other.
class Autosave {
public:
    Autosave(Scribe& scribe, const Places& places, const Session& session);

    void write(const Session& session);
    /// The game is over, or given up.
    void discard();
    /// The game is over: it moves to the replays. Gives its file there.
    Path keepAsReplay(const Session& session);

private:
    void writeInPlaceOf(const Path& file, const Session& session, std::vector<Path> outdated);

    Scribe& scribe_;
    const Places& places_;
    Path file_;
    Path resumed_;
};

} // namespace lianqi
