#include "game/junqi/opening/new_game_screen.hpp"

#include "engine/junqi/position.hpp"
#include "game/junqi/board/board_art.hpp"
#include "game/junqi/junqi_game.hpp"
#include "game/junqi/opening/arrange_screen.hpp"
#include "game/junqi/opening/table_options.hpp"
#include "game/junqi/settings.hpp"
#include "game/junqi/table/words.hpp"
#include "game/play/play_screen.hpp"
#include "game/screens/help_screen.hpp"
#include "game/screens/setting_rows.hpp"

namespace lianqi::junqi {
namespace {

/// One of a row of options, remembered by its place in the row.
struct Option {
    Setting<int> setting;
    int count;

    int in(const Profile& profile) const { return profile.get(setting, 0, count - 1); }
};

constexpr Option modeOption{{"junqi-mode"}, 2};
constexpr Option seatOption{{"junqi-seat"}, 4};
constexpr TableOptions tableOptions{{"junqi-see"}, {"junqi-clock"}};
/// By places round the table from the bottom seat: a person, or else a bot's level and one.
constexpr std::array<Option, 4> playerOptions{
    {{{"junqi-bottom", 0}, 4}, {{"junqi-right", 2}, 4}, {{"junqi-top", 2}, 4}, {{"junqi-left", 2}, 4}}};

Message explanationOf(See see) {
    const Per<See, Message, 3> explanations{{"Each player sees only their own pieces."_msg,
                                             "Partners see each other's pieces."_msg,
                                             "Every piece lies face up: a good way to learn."_msg}};
    return explanations[see];
}

} // namespace

Setup NewGameScreen::chosenSetup() const {
    const Profile& profile = app().profile();
    const auto mode = static_cast<Mode>(modeOption.in(profile));
    return Setup::undealt(mode, tableOptions.seeIn(profile, mode), allSeats[seatOption.in(profile)]);
}

Seating NewGameScreen::chosenSeating() const {
    const Profile& profile = app().profile();
    Seating seating{.bottom = allSeats[seatOption.in(profile)], .seconds = tableOptions.secondsIn(profile)};
    for (int places = 0; places < 4; ++places) {
        if (const int player = playerOptions[places].in(profile); player > 0) {
            seating.bots[seatAfter(seating.bottom, places)] = static_cast<BotLevel>(player - 1);
        }
    }
    return seating;
}

void NewGameScreen::draw(ui::Ui& ui) {
    ui::header(ui, game().title(), "junqi|New game"_msg, backButton(app()));
    offerHelp(app(), &game());
    Rect page = Rect::around(ui.canvas.bounds().center() + Point{0, 32}, {1208, 676});
    const Rect panel = page.cutRight(620, 24);
    drawPreview(ui.canvas, page);
    ui.canvas.fill(panel, theme::panel, theme::panelRadius);
    ui::Form form(ui, panel.inset(24, 22), 160);
    drawForm(form);
    const bool watched = chosenSeating().people(chosenSetup()).empty();
    ui::button(ui, form.rest().cutBottom(50).cutRight(form.rest().width - 172),
               {.label = watched ? "Watch the game"_msg : "Set up your army"_msg,
                .key = "Enter",
                .action = [this] { begin(); },
                .look = ui::Look::Primary});
}

void NewGameScreen::drawForm(ui::Form& form) {
    Profile& profile = app().profile();
    const Setup setup = chosenSetup();
    const Seat bottom = chosenSeating().bottom;
    const auto row = [&](const Message& label, const Option& option, const std::vector<Message>& choices) {
        form.segmented(label, choices, option.in(profile),
                       [&profile, option](int choice) { profile.set(option.setting, choice); });
    };
    const auto note = [&form](const Message& text) {
        form.ui().canvas.text(text, form.rest().cutTop(18, 14).moved({178, 0}),
                              {.size = 15, .color = theme::quiet});
    };
    row("junqi|Game"_msg, modeOption, {labelOf(Mode::Four), labelOf(Mode::Duel)});
    tableOptions.addSightRow(profile, form, setup.mode);
    note(explanationOf(setup.see));
    row("Your seat"_msg, seatOption,
        {labelOf(Seat::South), labelOf(Seat::East), labelOf(Seat::North), labelOf(Seat::West)});
    for (const int places : {0, 2, 3, 1}) {
        if (const Seat seat = seatAfter(bottom, places); setup.isPresent(seat)) {
            row(roleOf(seat, bottom, setup.mode), playerOptions[places],
                {"seat|Person"_msg, labelOf(BotLevel::Easy), labelOf(BotLevel::Normal),
                 labelOf(BotLevel::Hard)});
        }
    }
    note("Easy, Normal and Hard are computer players."_msg);
    tableOptions.addClockRow(profile, form);
    addToggle(app(), form, "Show deductions and odds for hidden pieces"_msg, settings::assist);
}

/// Any deal will do to show who sits where, and who sees what.
void NewGameScreen::drawPreview(ui::Canvas& canvas, Rect area) const {
    const Setup setup = chosenSetup();
    const Seating seating = chosenSeating();
    const Position sample(dynamic_cast<const Setup&>(*setup.deal(1).setup));
    drawStill(canvas, BoardMap(area, seating.bottom),
              sample.view(seating.people(setup).empty() ? Viewer::everything() : Viewer::at(seating.bottom)));
}

void NewGameScreen::begin() {
    const Setup setup = chosenSetup();
    Seating seating = chosenSeating();
    seating.seed = randomSeed();
    arrange(dynamic_cast<const Setup&>(*setup.deal(randomSeed()).setup), seating, seating.people(setup));
}

void NewGameScreen::arrange(const Setup& setup, const Seating& seating, const std::vector<Seat>& waiting) {
    if (waiting.empty()) {
        const Message variant = variantOf(setup.mode, setup.see);
        const Level level{.title = {variant.english(), Translator(Language::Chinese)(variant)},
                          .setup = std::make_shared<Setup>(setup)};
        switchToSession(app(), seatedSession(level, seating, app().places()));
        return;
    }
    const Seat seat = waiting.front();
    const auto next = [=, this](const Layout& layout) {
        Setup further = setup;
        further.setArmy(seat, layout);
        arrange(further, seating, {waiting.begin() + 1, waiting.end()});
    };
    const bool seesPartner =
        setup.mode == Mode::Four && setup.see != See::Own && std::ranges::count(waiting, opposite(seat)) == 0;
    app().open<ArrangeScreen>(
        Arrangement{.seat = seat,
                    .mode = setup.mode,
                    .partner = seesPartner ? std::optional(setup.armyOf(opposite(seat))) : std::nullopt,
                    .curtained = seating.needsCurtain(setup),
                    .followsOthers = seat != seating.people(setup).front(),
                    .done = next});
}

} // namespace lianqi::junqi
