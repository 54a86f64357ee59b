#include "game/march/march_game.hpp"

#include "engine/march/position.hpp"
#include "engine/march/setup.hpp"
#include "game/march/free_play_screen.hpp"
#include "game/march/help_pages.hpp"
#include "game/march/march_screen.hpp"
#include "game/screens/campaign_screen.hpp"

namespace lianqi::march {
namespace {

class MarchGame final : public Game {
public:
    const Rules& rules() const override { return march::rules(); }
    Message title() const override { return "March"_msg; }
    Message tagline() const override { return "Find the cheapest way across"_msg; }

    Buttons modes(App& app) const override {
        return {{.label = "Levels"_msg,
                 .action = [this, &app] { app.open<CampaignScreen>(*this, "Levels"_msg); }},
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
};

} // namespace

const Game& game() {
    static const MarchGame instance;
    return instance;
}

} // namespace lianqi::march
