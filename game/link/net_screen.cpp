#include "game/link/net_screen.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/link/connector.hpp"
#include "engine/link/dealer.hpp"

namespace lianqi::link {
namespace {

using namespace std::chrono_literals;

constexpr std::array laneColors{rgb(0xf08a4b), rgb(0xb08be8), rgb(0xe8c14a), rgb(0x5aa9f0)};

long long secondsUntil(net::Time wait) {
    return std::chrono::ceil<std::chrono::seconds>(wait).count();
}

/// To a tenth of a second, since races are close.
Message standingOf(const Lane& lane) {
    if (lane.time) {
        const auto tenths = *lane.time / 100ms;
        return Message::verbatim(
            fmt::format("{}.{}", ui::minutesAndSeconds(tenths / 10).english(), tenths % 10));
    }
    return lane.gaveUp ? "Gave up"_msg : "pairs|{} left"_msg(lane.tilesLeft / 2);
}

} // namespace

void drawLaneEmblem(ui::Canvas& canvas, Point center, double size, int lane) {
    canvas.disc(center, size / 2, laneColors[lane]);
    canvas.text(ui::grouped(lane + 1), Rect::around(center, {size, size}),
                {.size = std::round(size * 0.58), .color = theme::ink, .bold = true, .align = Align::Center});
}

RaceScreen::RaceScreen(App& app, net::Visit& visit)
    : TableScreen(app, visit),
      racer_(visit.guest()),
      board_(app, {.board = [this]() -> const Board& { return board(); },
                   .touched = [] {},
                   .matched = [this](Pair pair) { match(pair); },
                   .refused =
                       [this](const Refusal& refusal) {
                           const bool mild = refusal.cause == Refusal::Cause::DifferentKinds;
                           say(sentenceFor(refusal), mild ? theme::ivory : theme::coral.lighter(0.2));
                       }}) {
    shuffleIfStuck();
}

bool RaceScreen::running() const {
    return !race().over() && !racer_.gaveUp() && race().lanes()[race().lane()].running() &&
           board().tileCount() > 0;
}

/// Several bots are told apart by their lanes.
Message RaceScreen::nameOf(int lane) const {
    if (lane == race().lane()) {
        return "role|You"_msg;
    }
    return room().chairs[lane].presence == net::Presence::Empty ? "Computer {}"_msg(lane + 1)
                                                                : room().nameOf(lane);
}

void RaceScreen::say(const Message& text, Color color) {
    speech_ = text;
    speechColor_ = color;
    app().redraw();
}

void RaceScreen::match(Pair pair) {
    if (!running()) {
        return;
    }
    const Board before = board();
    racer_.play(moveName(pair));
    board_.showMatch(before, pair, 0);
    matchedAt_ = app().now();
    say({}, theme::ivory);
    // The pitch climbs an octave from the first pair to the last.
    app().play(ui::Sound::Match, 12 * (setup().tileCount() - board().tileCount()) / setup().tileCount());
    shuffleIfStuck();
}

void RaceScreen::shuffleIfStuck() {
    shuffling_ = {};
    shuffle_.reset();
    if (board().tileCount() == 0 || hasOpenPair(board())) {
        return;
    }
    shuffling_ = app().workers().start(
        [stuck = board(), seed = net::secretSeed()](const std::stop_token&) {
            return winnableShuffle(stuck, seed);
        },
        [this](const std::optional<Shuffle>& shuffle) { shuffle_ = shuffle ? shuffle->move : ""; });
}

/// A shuffle waits for the start, if the deal itself has no match.
void RaceScreen::takeShuffle() {
    if (!shuffle_ || clock() < 0ms) {
        return;
    }
    if (shuffle_->empty()) {
        racer_.giveUp();
        say("No match is left, and the walls allow no shuffle."_msg, theme::coral.lighter(0.2));
    } else {
        racer_.play(*shuffle_);
        board_.showShuffle();
        app().play(ui::Sound::Shuffle);
        say("No match was left, so the tiles were shuffled."_msg, theme::ivory);
    }
    shuffle_.reset();
}

void RaceScreen::follow() {
    if (racer_.reconcile()) {
        board_.reset();
        shuffleIfStuck();
        app().redraw();
    }
    takeShuffle();
    const int leader = ranking(race().lanes()).front();
    if (race().lanes()[leader].time && !std::exchange(winnerTold_, true)) {
        say(leader == race().lane() ? "Cleared!"_msg : "{} has cleared the board!"_msg(nameOf(leader)),
            theme::gold);
        app().play(leader == race().lane() ? ui::Sound::Win : ui::Sound::Lose);
    }
    if (const long long second = std::max(0LL, secondsUntil(-clock()));
        std::exchange(lastSecond_, second) != second) {
        app().play(second > 0 ? ui::Sound::Tick : ui::Sound::Turn);
        app().redraw();
    }
}

void RaceScreen::drawTable(ui::Ui& ui) {
    Rect strip = drawHeader(ui, "Lianliankan"_msg, "Race"_msg, 130);
    drawClock(ui, strip.cutRight(110, theme::gap));
    const int count = static_cast<int>(race().lanes().size());
    const Rect lanes = Rect::around(strip.center(), {std::min(strip.width, count * 330.0), 62});
    for (int lane = 0; lane < count; ++lane) {
        drawLane(ui, lanes.column(lane, count, 10), lane);
    }

    Rect area = ui.canvas.bounds().inset(theme::margin / 2, 18);
    area.cutTop(lanes.bottom() - area.y + 6);
    Rect footer = area.cutBottom(theme::buttonHeight, 6).inset(theme::margin / 2, 0);
    Rect words = area.cutBottom(44).inset(theme::margin / 2, 2);
    if (clock() < 0ms) {
        drawCountdown(ui, area);
    } else {
        ui.canvas.faded(running() || board().tileCount() == 0 ? 1 : 0.5, [&] {
            board_.draw(ui, area, Rect(footer).cutRight(200), app().shared<Themes>().suiting(setup()));
        });
    }
    if (board().tileCount() == 0 && !race().over()) {
        ui.canvas.faded(ui.progress(stillAt(), theme::gentle), [&] {
            ui.canvas.text("Cleared!"_msg, area.moved({0, -70}),
                           {.size = 54, .color = theme::gold, .bold = true, .align = Align::Center});
            ui.canvas.text("The others are still racing."_msg, area.moved({0, 50}),
                           {.size = 20, .color = theme::quiet, .align = Align::Center});
        });
    }
    drawGravitySign(ui.canvas, Rect(footer).cutLeft(260), setup().gravity);
    ui.canvas.text(speech_, words, {.size = 17, .color = speechColor_, .align = Align::Center});

    const auto confirm = [this] {
        ask(app(), "Give up this race?"_msg, "You can watch the others finish."_msg,
            {cancelButton(),
             {.label = "Give up"_msg,
              .key = "Enter",
              .action = [this] { racer_.giveUp(); },
              .look = ui::Look::Danger}});
    };
    Buttons buttons = tableButtons();
    buttons.insert(buttons.begin(), {.label = "Give up"_msg,
                                     .key = "G",
                                     .action = confirm,
                                     .enabled = running() && visit().guest().playing()});
    ui::buttonRow(ui, footer, buttons);
}

void RaceScreen::drawLane(ui::Ui& ui, Rect rect, int lane) const {
    const bool own = lane == race().lane();
    Lane shown = race().lanes()[lane];
    shown.tilesLeft = own && !race().over() ? board().tileCount() : shown.tilesLeft;
    ui.canvas.fill(rect, own ? theme::panelLit : theme::panel, 14);
    if (shown.time) {
        ui.canvas.outline(rect, lane == ranking(race().lanes()).front() ? theme::gold : theme::mint, 14, 2);
    }
    ui.canvas.faded(shown.gaveUp ? 0.5 : 1, [&] {
        rect = rect.inset(12, 9);
        ui::progressBar(ui.canvas, rect.cutBottom(8, 8), 1 - 1.0 * shown.tilesLeft / setup().tileCount(),
                        laneColors[lane]);
        drawLaneEmblem(ui.canvas, rect.cutLeft(22, 8).center(), 22, lane);
        rect.cutRight(ui.canvas.text(standingOf(shown), rect, {.size = 16, .align = Align::Right}).x, 8);
        ui.canvas.text(own ? "role|You"_msg : room().nameOf(lane), rect, {.size = 16, .bold = own});
    });
}

void RaceScreen::drawClock(ui::Ui& ui, Rect rect) const {
    const net::Time now = clock();
    const std::optional<net::Time> closing = race().over() ? std::nullopt : race().closesAt();
    if (closing) {
        ui::figure(ui.canvas, rect, "Ends in"_msg,
                   ui::minutesAndSeconds(std::max(0LL, secondsUntil(*closing - now))), theme::coral);
    } else {
        ui::figure(ui.canvas, rect, "Time"_msg, ui::minutesAndSeconds(std::max(now, 0ms) / 1s), theme::ivory);
    }
    if (!race().over()) {
        const net::Time sinceTick = (now + countdownTime + (closing ? 1s - *closing % 1s : 0ms)) % 1s;
        ui.redrawAt(ui.now() + std::chrono::duration<double>(1s - sinceTick).count() + 0.005);
    }
}

/// The tiles lie face down, so that nobody has a head start.
void RaceScreen::drawCountdown(ui::Ui& ui, Rect area) {
    Rows rows = board().rows();
    for (std::string& row : rows) {
        std::ranges::replace_if(row, isTile, undealtSymbol);
    }
    ui.canvas.faded(0.35, [&] {
        BoardView(ui.canvas, app().shared<Themes>().suiting(setup()),
                  BoardView::fit(area, board().width(), board().height(), 92), board().width(),
                  board().height())
            .drawAll(rows);
    });
    ui.canvas.disc(area.center(), 96, theme::sheet);
    ui.canvas.text(ui::grouped(secondsUntil(-clock())), area,
                   {.size = 110, .color = theme::gold, .bold = true, .align = Align::Center});
}

Result RaceScreen::result() {
    const std::vector<int> order = ranking(race().lanes());
    const bool cleared = race().lanes()[order.front()].time.has_value();
    Result result{
        .title = !cleared                         ? "Nobody cleared the board."_msg
                 : order.front() == race().lane() ? "Victory!"_msg
                                                  : "{} wins"_msg(nameOf(order.front())),
        .remark = !cleared ? Message()
                           : "Your place: {} of {}"_msg(
                                 std::ranges::find(order, race().lane()) - order.begin() + 1, order.size())};
    for (const int lane : order) {
        result.figures.emplace_back(nameOf(lane), standingOf(race().lanes()[lane]));
    }
    return result;
}

} // namespace lianqi::link
