#include "game/march/march_game.hpp"

#include "engine/march/position.hpp"
#include "engine/march/route.hpp"
#include "engine/march/setup.hpp"
#include "game/march/free_play_screen.hpp"
#include "game/march/help_pages.hpp"
#include "game/march/march_screen.hpp"
#include "game/march/march_tools.hpp"
#include "game/screens/campaign_screen.hpp"

namespace lianqi::march {
namespace {

class MarchGame final : public Game {
public:
    const Rules& rules() const override { return march::rules(); }
    Message title() const override { return "March"_msg; }
    Message tagline() const override { return "Find the cheapest way across"_msg; }

    Buttons modes(App& app) const override {
        return {levelsButton(app, *this),
                {.label = "Free play"_msg, .action = [&app] { app.open<FreePlayScreen>(); }}};
    }

    void drawPreview(App& app, Rect rect, const lianqi::Setup& /*setup*/,
                     const lianqi::Position& position) const override {
        const auto& march = dynamic_cast<const Position&>(position);
        const MapView view = MapView::fitted(app.ui().canvas, *march.map(), rect);
        view.drawAll();
        if (march.here() != march.map()->start()) {
            view.drawMarcher(view.centerOf(march.here()));
        }
    }

    std::unique_ptr<Screen> play(App& app, Session session) const override {
        return std::make_unique<MarchScreen>(app, std::move(session));
    }

    std::vector<HelpPage> help(App& app) const override { return helpPages(app); }

    std::shared_ptr<const lianqi::Setup> blank() const override {
        Rows rows(9, std::string(14, symbolOf(Terrain::Plain)));
        rows[4][1] = startSymbol;
        rows[4][12] = endSymbol;
        return std::make_shared<Setup>(rows, Grid::Square8);
    }

    std::unique_ptr<EditorTools> editorTools(Editor& editor) const override { return toolsFor(editor); }

    /// A map is a puzzle only if heading for the flag is not the cheapest way.
    Message rate(const lianqi::Setup& setup, const Solution& solution, Budget& /*budget*/) const override {
        const int obvious =
            findRoute(dynamic_cast<const Setup&>(setup).map(), {search::Algorithm::Greedy}).cost;
        return obvious > solution.cost
                   ? "par {}; heading straight for the flag costs {}"_msg(solution.cost, obvious)
                   : "par {}, by heading straight for the flag"_msg(solution.cost);
    }
};

} // namespace

const Game& game() {
    static const MarchGame instance;
    return instance;
}

} // namespace lianqi::march
