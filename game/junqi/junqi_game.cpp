#include "game/junqi/junqi_game.hpp"

#include "engine/junqi/setup.hpp"
#include "game/junqi/board/board_art.hpp"
#include "game/junqi/commands.hpp"
#include "game/junqi/editor/piece_tools.hpp"
#include "game/junqi/engineer_puzzle_screen.hpp"
#include "game/junqi/net_contest.hpp"
#include "game/junqi/net_stage.hpp"
#include "game/junqi/opening/new_game_screen.hpp"
#include "game/junqi/replay/replay_screen.hpp"
#include "game/junqi/rules_pages.hpp"
#include "game/junqi/settings.hpp"
#include "game/junqi/table/game_screen.hpp"
#include "game/screens/campaign_screen.hpp"
#include "game/screens/help_screen.hpp"
#include "game/screens/saves_screen.hpp"
#include "game/screens/setting_rows.hpp"

namespace lianqi::junqi {
namespace {

class JunqiGame : public Game {
public:
    const Rules& rules() const override { return junqi::rules(); }
    void addCommands(cli::Commands& commands) const override { junqi::addCommands(commands); }

    Message title() const override { return "Four-country Junqi"_msg; }
    Message tagline() const override { return "Two teams, hidden ranks, and a flag to take"_msg; }

    Buttons modes(App& app) const override {
        const Message puzzles = "Engineer puzzles"_msg;
        return {
            {.label = "junqi|New game"_msg, .action = [&app] { app.open<NewGameScreen>(); }},
            {.label = puzzles, .action = [&app, this, puzzles] { app.open<CampaignScreen>(*this, puzzles); }},
            {.label = "Replays"_msg, .action = [&app] { app.open<SavesScreen>(SavesScreen::Part::Replays); }},
            {.label = "How to play"_msg, .action = [&app, this] { app.open<HelpScreen>(this); }},
        };
    }

    void drawPreview(App& app, Rect rect, const lianqi::Setup& /*setup*/,
                     const lianqi::Position& position) const override {
        drawThumbnail(app.ui().canvas, rect,
                      dynamic_cast<const Position&>(position).glance(Viewer::spectator()));
    }

    std::unique_ptr<Screen> play(App& app, Session session) const override {
        const Standing standing = session.history.as<Position>().state().standing();
        if (standing.mode == Mode::Puzzle) {
            return std::make_unique<EngineerPuzzleScreen>(app, std::move(session));
        }
        // Moves that nobody here was playing, such as a QQ file's, are a record to look through.
        if (standing.over() || (session.history.cursor() > 0 && !seatingOf(session))) {
            return std::make_unique<ReplayScreen>(app, std::move(session));
        }
        return std::make_unique<GameScreen>(app, std::move(session));
    }

    std::vector<HelpPage> help(App& app) const override { return rulesPages(app.ui().canvas); }

    void addSettings(App& app, ui::Form& form) const override {
        form.heading(title());
        form.segmented(
            "Computer's pace"_msg, std::array{"pace|Slow"_msg, "pace|Steady"_msg, "pace|Brisk"_msg},
            settings::paceIn(app.profile()), [&app](int pace) { app.profile().set(settings::pace, pace); });
        addToggle(app, form, "Show deductions and odds for hidden pieces"_msg, settings::assist);
    }

    std::shared_ptr<const lianqi::Setup> blank() const override { return blankSetup(); }
    std::unique_ptr<EditorTools> editorTools(Editor& editor) const override {
        return std::make_unique<PieceTools>(editor);
    }

    const net::Contest* contest() const override { return &junqi::contest(); }
    const net::Stage* stage() const override { return &junqi::stage(); }
};

} // namespace

const Game& game() {
    static const JunqiGame junqi;
    return junqi;
}

} // namespace lianqi::junqi
