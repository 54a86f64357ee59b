#include "game/link/free_play_screen.hpp"
#include "game/link/help_pages.hpp"
#include "game/link/match_screen.hpp"
#include "game/screens/start_level.hpp"
#include "game/ui/motion.hpp"

namespace lianqi::link {
namespace {

constexpr Millis second = 1'000;

Message withCount(const Message& label, std::optional<int> left) {
    return left ? "{} ×{}"_msg(label, *left) : label;
}

} // namespace

void MatchScreen::drawPlay(ui::Ui& ui) {
    const Tally tally = standing();
    Rect strip = drawHeader(ui, 310);
    ui::figure(ui.canvas, strip.cutRight(120), "Score"_msg, ui::grouped(tally.score), theme::ivory);
    if (tally.combo > 1) {
        const double swell = 3 * (1 - ui::easeOut(ui.progress(matchedAt_, theme::gentle)));
        ui::badge(ui.canvas, {strip.right() - 60, strip.center().y}, "Combo ×{}"_msg(tally.combo),
                  theme::gold, 17 + std::round(swell));
    }
    drawClock(ui, Rect::around({ui.canvas.bounds().center().x + 20, strip.center().y}, {500, 30}), tally);

    Rect area = ui.canvas.bounds().inset(theme::margin / 2, 0);
    area.cutTop(strip.bottom() + 4);
    area.cutBottom(area.bottom() - footer(ui).y + 6);
    Rect words = area.cutBottom(48).inset(theme::margin / 2, 2);
    if (levelNumber() == 1) {
        drawTurnRule(app(), area.cutRight(400, 40).inset(20, 40), 2);
    }
    drawGravitySign(ui.canvas, words.cutLeft(200, theme::gap), setup().gravity);
    const Rect zoom = words.cutRight(200, theme::gap).inset(0, 4);
    if (!paused()) {
        board_.draw(ui, area, zoom, app().shared<Themes>().suiting(setup()));
    }
    drawFooter(ui);
    if (deadEnd_) {
        drawDeadEnd(ui, words.inset(0, -3));
    } else {
        drawSpeech(ui, words);
    }
    if (finished()) {
        ui.cover();
    }
}

void MatchScreen::drawClock(ui::Ui& ui, Rect rect, const Tally& tally) const {
    if (clockRuns() && tally.combo > 1) {
        ui.redrawAt(ui.now() + static_cast<double>(tally.comboLapsesAt - clock() + 1) / second);
    }
    if (relaxed_) {
        return;
    }
    if (clockRuns()) {
        const Millis wait = tally.timeLeft ? *tally.timeLeft % second : second - clock() % second;
        ui.redrawAt(ui.now() + static_cast<double>(wait + 1) / second);
    }
    if (!tally.timeLeft) {
        ui.canvas.text(ui::minutesAndSeconds(clock() / second), rect.moved({-20, 0}),
                       {.size = 21, .color = theme::quiet, .align = Align::Center});
        return;
    }
    const Millis seconds = (*tally.timeLeft + second - 1) / second;
    const double part = static_cast<double>(seconds) / *setup().seconds;
    const Color color = seconds <= 10 || part < 0.12 ? theme::coral : theme::mint;
    ui.canvas.text(ui::minutesAndSeconds(seconds), rect.cutRight(66, 14), {.size = 21});
    ui::progressBar(ui.canvas, rect.inset(0, 9), part, color);
}

ui::Button MatchScreen::shuffleButton() {
    return {.label = withCount("Shuffle"_msg, position().shufflesLeft()),
            .key = "S",
            .action = [this] { shuffle(); },
            .enabled = position().shufflesLeft() != 0,
            .id = "Shuffle"};
}

void MatchScreen::drawFooter(ui::Ui& ui) {
    Rect strip = footer(ui);
    const ui::TextStyle aside{.size = 16, .color = theme::quiet};
    const Message pairs =
        counted(position().board().tileCount() / 2, "{} pair left"_msg, "{} pairs left"_msg);
    ui.canvas.text("{} · {}"_msg(pairs, "{} open"_msg(openPairs_)), strip.cutLeft(200, theme::gap), aside);
    const Rect right = strip.cutRight(200, theme::gap);
    if (session().deal) {
        ui.canvas.text(
            optionsOf(session()) ? app().translator()(level().title) : "Deal {}"_msg(*session().deal), right,
            {.size = 16, .color = theme::quiet, .align = Align::Right});
    }
    const ui::Button hintButton{.label = withCount("Hint"_msg, hintsLeft()),
                                .key = "H",
                                .action = [this] { hint(); },
                                .look = ui::Look::Primary,
                                .enabled = hintsLeft() != 0 && !deadEnd_,
                                .id = "Hint"};
    ui::buttonRow(ui, strip, Buttons{hintButton, shuffleButton(), undoButton(), redoButton(), menuButton()});
    ui.shortcut(restartButton().key, restartButton().action);
}

void MatchScreen::drawDeadEnd(ui::Ui& ui, Rect strip) {
    ui.canvas.fill(strip, theme::tableDark.faded(0.9), theme::radius + 4);
    ui.canvas.outline(strip, theme::coral, theme::radius + 4, 2);
    strip = strip.inset(6);
    Buttons ways{restartButton()};
    if (deadEnd_->rewindTo) {
        const auto moves = static_cast<long long>(history().cursor() - *deadEnd_->rewindTo);
        ways = {{.label = counted(moves, "Rewind {} move"_msg, "Rewind {} moves"_msg),
                 .key = "R",
                 .action = [this] { rewind(); },
                 .look = ui::Look::Primary,
                 .id = "Rewind"}};
    }
    if (shuffleButton().enabled) {
        ways.push_back(shuffleButton());
    }
    strip.cutRight(ui::buttonRow(ui, strip, ways, Align::Right).width);
    ui.canvas.text(openPairs_ == 0 ? "No match is left."_msg : "This board can no longer be won."_msg,
                   strip.inset(14, 0), {.bold = true});
}

/// A free game's title is its code, which the footer shows.
Message MatchScreen::heading() const {
    return optionsOf(session()) ? "Free play"_msg : PlayScreen::heading();
}

Buttons MatchScreen::menu() {
    Buttons choices = PlayScreen::menu();
    const auto copyBoard = [this] {
        Level board = level();
        board.id.clear();
        copyLevel(app(), board);
    };
    choices.insert(choices.end() - 1, {.label = "Copy this board"_msg, .key = "B", .action = copyBoard});
    if (const std::optional<FreePlay> options = optionsOf(session())) {
        const auto copyCode = [this, options] {
            app().ui().desktop.setClipboard(dealCode(*options));
            app().notify("Copied {}. A friend can enter it under Free play."_msg(dealCode(*options)));
        };
        choices.insert(choices.end() - 1,
                       {.label = "Copy the deal's code"_msg, .key = "C", .action = copyCode});
    }
    return choices;
}

std::optional<Result> MatchScreen::result() {
    const Tally tally = standing();
    if (position().board().tileCount() > 0) {
        const auto relax = [this] {
            relaxed_ = true;
            seek(history().cursor());
        };
        Result lost{
            .title = "Time is up"_msg,
            .remark = counted(position().board().tileCount() / 2, "{} pair left"_msg, "{} pairs left"_msg),
            .buttons = resultButtons(false)};
        lost.buttons.back().key = "R"; // Not Enter, which the player may be pressing on a tile.
        lost.buttons.back().look = ui::Look::Plain;
        lost.buttons.push_back(
            {.label = "Go on without the clock"_msg, .key = "G", .action = relax, .look = ui::Look::Primary});
        return lost;
    }
    const Stars thresholds = level().stars.value_or(defaultStars(setup()));
    const long long best = recordBefore_.score.value_or(tally.score);
    Result won{.title = "Cleared!"_msg,
               .stars = stars(),
               .remark = tally.score > best ? "A new best!"_msg
                         : stars() < 3      ? "The next star takes {} points. Match quickly, for combos."_msg(
                                             ui::grouped(stars() == 1 ? thresholds.two : thresholds.three))
                                       : Message(),
               .figures = {{"Score"_msg, ui::grouped(tally.score)},
                           {"Your best"_msg, ui::grouped(std::max<long long>(best, tally.score))},
                           {"Longest combo"_msg, ui::grouped(tally.bestCombo)},
                           {"Time"_msg, ui::minutesAndSeconds(clock() / second)}},
               .buttons = resultButtons(true)};
    if (const std::optional<FreePlay> options = optionsOf(session())) {
        won.buttons.push_back(
            {.label = "New deal"_msg, .key = "N", .action = [this, next = *options]() mutable {
                 next.number = randomSeed();
                 switchToSession(app(), freeSession(next, app().places()));
             }});
    }
    return won;
}

} // namespace lianqi::link
