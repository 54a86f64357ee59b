#pragma once

#include "game/app/app.hpp"
#include "game/play/session.hpp"

namespace lianqi {

/// Opens a level, a save or a replay. If a game of that level is in hand, it first asks which to play.
void startLevel(App& app, const Path& file);
void startSession(App& app, const Session& session);

/// Throws an Error that names the file.
Level readDraftFile(const Path& file);

/// Puts a level's JSON on the clipboard, and says so.
void copyLevel(App& app, const Level& level);

} // namespace lianqi
