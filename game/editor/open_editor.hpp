#pragma once

#include "engine/level/file.hpp"
#include "game/app/screen.hpp"
#include "game/game.hpp"

// The ways into the editor.
namespace lianqi {

/// It is to be saved as `file`, if that is given.
std::unique_ptr<Screen> editorOnBlank(App& app, const Game& game, const Path& file = {});

/// A shipped level, or another program's file, opens as a copy. Throws an Error that names the file.
std::unique_ptr<Screen> editorOnFile(App& app, const Path& file);

/// The copy gets an id of its own, and so its own stars.
std::unique_ptr<Screen> editorOnCopy(App& app, Level level);

/// `others` follow the games in the menu.
void chooseGame(App& app, const std::function<void(const Game&)>& chosen, const Buttons& others = {});

/// Offers the recent files, and a browser that starts in `folder`.
void chooseFile(App& app, const Path& folder, const std::function<void(const Path&)>& chosen);

/// From the home screen: what a crash left unsaved, or else a new or an old level.
void openEditor(App& app);

} // namespace lianqi
