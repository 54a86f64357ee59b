#include "game/link/link_game.hpp"

#include "engine/link/challenge.hpp"
#include "game/link/free_play_screen.hpp"
#include "game/link/help_pages.hpp"
#include "game/link/link_tools.hpp"
#include "game/link/match_screen.hpp"
#include "game/link/net_contest.hpp"
#include "game/link/net_stage.hpp"
#include "game/link/settings.hpp"
#include "game/platform/locale.hpp"
#include "game/screens/campaign_screen.hpp"
#include "game/screens/help_screen.hpp"
#include "game/screens/setting_rows.hpp"
#include "game/screens/start_level.hpp"

namespace lianqi::link {
namespace {

class LinkGame final : public Game {
public:
    const Rules& rules() const override { return link::rules(); }
    Message title() const override { return "Lianliankan"_msg; }
    Message tagline() const override { return "Join pairs with a line of at most two turns"_msg; }

    Buttons modes(App& app) const override {
        return {levelsButton(app, *this),
                {.label = "Free play"_msg, .action = [&app] { app.open<FreePlayScreen>(); }},
                {.label = "Daily board"_msg,
                 .action = [&app] { startSession(app, dailySession(platform::today(), app.places())); }},
                {.label = "How to play"_msg, .action = [this, &app] { app.open<HelpScreen>(this); }}};
    }

    void drawPreview(App& app, Rect rect, const lianqi::Setup& setup,
                     const lianqi::Position& position) const override {
        drawStill(app, rect, dynamic_cast<const Setup&>(setup),
                  dynamic_cast<const Position&>(position).board().rows());
    }

    std::unique_ptr<Screen> play(App& app, Session session) const override {
        return std::make_unique<MatchScreen>(app, std::move(session));
    }

    const net::Contest* contest() const override { return &link::contest(); }
    const net::Stage* stage() const override { return &link::stage(); }

    std::shared_ptr<const lianqi::Setup> blank() const override {
        const auto setup = std::make_shared<Setup>();
        setup->rows.assign(6, std::string(10, emptySymbol));
        return setup;
    }

    std::unique_ptr<EditorTools> editorTools(Editor& editor) const override { return toolsFor(editor); }

    Message rate(const lianqi::Setup& setup, const Solution& solution, Budget& budget) const override {
        const Message pairs = counted(std::ssize(solution.moves), "{} pair"_msg, "{} pairs"_msg);
        const std::optional<Challenge> challenge =
            measureChallenge(dynamic_cast<const Setup&>(setup), budget);
        return challenge ? "{} · {} · random play wins {}%"_msg(pairs, challenge->label(),
                                                                std::lround(challenge->winRate * 100))
                         : pairs;
    }

    std::vector<HelpPage> help(App& app) const override { return helpPages(app); }

    void addSettings(App& app, ui::Form& form) const override {
        const Themes& themes = app.shared<Themes>();
        std::vector<Message> titles(themes.all().size());
        std::ranges::transform(themes.all(), titles.begin(),
                               [&](const TileTheme& each) { return app.translator()(each.title); });
        form.heading(title());
        form.cycle("Tile theme"_msg, titles, static_cast<int>(themes.chosen()), [&app, &themes](int index) {
            app.profile().set(settings::theme, themes.all()[index].name);
        });
        drawStill(app, form.rest().cutTop(76).inset(0, -22), {}, {"ABCDEFGHI"});
        addToggle(app, form, "Let levels choose their theme"_msg, settings::levelThemes);
        addToggle(app, form, "Relaxed: no clock"_msg, settings::relaxed);
    }
};

} // namespace

const Game& game() {
    static const LinkGame instance;
    return instance;
}

} // namespace lianqi::link
