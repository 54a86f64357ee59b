#pragma once

#include <span>

#include "engine/level/setup.hpp"
#include "game/app/dialogs.hpp"
#include "game/cli/command.hpp"

namespace lianqi {

class Editor;
class EditorTools;
class Screen;
struct Session;

namespace net {
class Contest;
class Stage;
} // namespace net

namespace ui {
class Form;
}

struct HelpPage {
    Message title;
    Message text;
    /// May be empty.
    std::function<void(Rect)> picture;
    /// Keys or gestures, and what they do.
    std::vector<std::pair<Message, Message>> keys;
};

/// All that the shared layers know about one game.
class Game {
public:
    virtual ~Game() = default;

    virtual const Rules& rules() const = 0;

    /// Adds the game's own commands, and its options to the shared ones.
    virtual void addCommands(cli::Commands& /*commands*/) const {}

    virtual Message title() const = 0;
    virtual Message tagline() const = 0;

    /// The ways to play, for the game's card on the home screen. The card itself opens the first.
    virtual Buttons modes(App& app) const = 0;

    /// A thumbnail of a position that was reached from a dealt `setup`. It shows nothing that is hidden.
    virtual void drawPreview(App& app, Rect rect, const Setup& setup, const Position& position) const = 0;

    /// The screen for a level, a save or a replay.
    virtual std::unique_ptr<Screen> play(App& app, Session session) const = 0;

    virtual std::vector<HelpPage> help(App& app) const = 0;
    virtual void addSettings(App& /*app*/, ui::Form& /*form*/) const {}

    /// For a game that friends can play over the network: its rules there, and its screens.
    virtual const net::Contest* contest() const { return nullptr; }
    virtual const net::Stage* stage() const { return nullptr; }

    /// What a new level starts as.
    virtual std::shared_ptr<const Setup> blank() const = 0;
    virtual std::unique_ptr<EditorTools> editorTools(Editor& editor) const = 0;
    /// How hard a level is that has this solution, for the editor. By default, its par. Runs in the
    /// background.
    virtual Message rate(const Setup& setup, const Solution& solution, Budget& budget) const;
};

/// Every game, in the order of the home screen.
std::span<const Game* const> allGames();
Rulebook rulebook();
const Game& gameOf(const Setup& setup);

} // namespace lianqi
