#include "game/slide/slide_game.hpp"

#include "engine/slide/position.hpp"
#include "engine/slide/setup.hpp"
#include "game/screens/campaign_screen.hpp"
#include "game/slide/commands.hpp"
#include "game/slide/free_play_screen.hpp"
#include "game/slide/help_pages.hpp"
#include "game/slide/slide_screen.hpp"
#include "game/slide/slide_tools.hpp"

namespace lianqi::slide {
namespace {

class SlideGame final : public Game {
public:
    const Rules& rules() const override { return slide::rules(); }
    void addCommands(cli::Commands& commands) const override { slide::addCommands(commands); }
    Message title() const override { return "Sliding puzzle"_msg; }
    Message tagline() const override { return "Slide the numbers into order"_msg; }

    Buttons modes(App& app) const override {
        return {levelsButton(app, *this),
                {.label = "Free play"_msg, .action = [&app] { app.open<FreePlayScreen>(); }}};
    }

    void drawPreview(App& app, Rect rect, const lianqi::Setup& /*setup*/,
                     const lianqi::Position& position) const override {
        const Board& board = dynamic_cast<const Position&>(position).board();
        BoardView(app.ui().canvas, rect.inset(4), board.shape()).drawAll({board.shape(), board});
    }

    std::unique_ptr<Screen> play(App& app, Session session) const override {
        return std::make_unique<SlideScreen>(app, std::move(session));
    }

    std::vector<HelpPage> help(App& app) const override { return helpPages(app); }

    std::shared_ptr<const lianqi::Setup> blank() const override {
        constexpr Shape shape{3, 3};
        return std::make_shared<Setup>(Layout{shape, Board(shape).after({Way::Up, Way::Left})});
    }

    std::unique_ptr<EditorTools> editorTools(Editor& editor) const override { return toolsFor(editor); }
};

} // namespace

const Game& game() {
    static const SlideGame instance;
    return instance;
}

} // namespace lianqi::slide
