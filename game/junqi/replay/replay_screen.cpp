#include "game/junqi/replay/replay_screen.hpp"

#include "game/junqi/junqi_game.hpp"
#include "game/junqi/settings.hpp"
#include "game/junqi/table/panels.hpp"
#include "game/junqi/table/words.hpp"
#include "game/play/play_screen.hpp"
#include "game/screens/help_screen.hpp"

namespace lianqi::junqi {

ReplayScreen::ReplayScreen(App& app, Session session)
    : Screen(app),
      session_(std::move(session)),
      seating_(seatingOf(session_)),
      viewers_{Viewer::everything()},
      board_(app) {
    const auto& setup = session_.level.as<Setup>();
    const View end = session_.history.as<Position>().view(Viewer::everything());
    entries_ = end.log;
    outcome_ = end.standing.over() ? verdictOf(end) : "Unfinished"_msg;
    for (const Seat seat : setup.seats()) {
        viewers_.push_back(Viewer::at(seat));
    }
    bottom_ = seating_ ? seating_->bottom : *viewers_[1].seat;
    graph_ = {
        .upper = bottom_, .lower = seatAfter(bottom_, setup.mode == Mode::Duel ? 2 : 1), .key = uniqueName()};
    graphTask_ =
        app.workers().start([start = Position(setup), entries = entries_, seat = bottom_](
                                const std::stop_token& stop) { return swingOf(start, entries, seat, stop); },
                            [this](std::vector<double> swing) { graph_.swing = std::move(swing); });
    seek(0);
}

void ReplayScreen::seek(std::size_t count) {
    session_.history.seek(std::min(count, entries_.size()));
    board_.show(session_.history.as<Position>().view(viewers_[viewer_]));
    inspector_.forget();
}

void ReplayScreen::goTo(std::size_t count) {
    playing_ = false;
    seek(count);
}

void ReplayScreen::goToFight(int direction) {
    for (std::size_t count = cursor() + direction; count > 0 && count <= entries_.size();
         count += direction) {
        if (entries_[count - 1].defender) {
            // From just before it, so that the fight is played out.
            goTo(count - 1);
            goTo(count);
            return;
        }
    }
}

void ReplayScreen::togglePlaying() {
    playing_ = !playing_;
    if (playing_ && cursor() == entries_.size()) {
        seek(0);
    }
}

void ReplayScreen::update() {
    board_.update();
    const double pace = settings::paces[settings::paceIn(app().profile())];
    if (playing_ && !app().hasOverlay() && app().now() >= board_.stillAt() + pace / 2) {
        seek(cursor() + 1);
        playing_ = cursor() < entries_.size();
    }
}

void ReplayScreen::choosePlayOn() {
    playing_ = false;
    const auto chooseLevel = [this](Seat seat) {
        Buttons levels;
        for (const BotLevel level : {BotLevel::Easy, BotLevel::Normal, BotLevel::Hard}) {
            levels.push_back({.label = labelOf(level),
                              .key = std::to_string(levels.size() + 1),
                              .action = [=, this] { playOn(seat, level); }});
        }
        showMenu(app(), "How strong a computer?"_msg, levels);
    };
    Buttons seats;
    for (const Seat seat : allSeats) {
        if (board_.view().standing.isPlaying(seat)) {
            seats.push_back({.label = labelOf(seat), .key = std::to_string(seats.size() + 1), .action = [=] {
                                 chooseLevel(seat);
                             }});
        }
    }
    showMenu(app(), "Play on in which seat?"_msg, seats);
}

void ReplayScreen::playOn(Seat seat, BotLevel level) {
    Level branch = session_.level;
    branch.id.clear();
    branch.moves.assign(session_.history.played().begin(), session_.history.played().end());
    openSession(app(), seatedSession(branch, Seating::around(seat, level), app().places()));
}

void ReplayScreen::draw(ui::Ui& ui) {
    const Corners corners(ui.canvas.bounds(), bottom_);
    const View& view = board_.view();
    const bool assist = app().profile().get(settings::assist);
    ui::header(ui, "Replay · {}"_msg(variantOf(view.standing.mode, view.see)),
               "Move {} of {}"_msg(cursor(), entries_.size()), backButton(app()), corners.headingWidth());
    offerHelp(app(), &game());
    drawSeatCards(ui, corners, view,
                  [this](Seat seat) { return seating_ ? seating_->playerAt(seat) : Message(); });

    const Route pointed =
        log_.draw(ui, corners.topRight, view, entries_, [this](std::size_t count) { goTo(count); });
    const auto tags = [&](PieceId piece) {
        return Tags{assist ? inspector_.deductionOn(view, piece, app().translator().language()) : Message()};
    };
    board_.draw(ui, corners.map, {.tags = tags, .lit = pointed});
    inspector_.draw(ui.canvas, corners.topLeft, view, board_.pointed(), assist,
                    "sentences|{} {}"_msg("Point at a piece to see what is known of it."_msg,
                                          "Shift and the arrows point too."_msg));

    Rect lower = corners.bottomLeft;
    drawLosses(ui.canvas, lower.cutBottom(80, 8), view, bottom_);
    const auto length = static_cast<double>(entries_.size());
    graph_.draw(ui, drawPanel(ui.canvas, lower, "How the game swung"_msg).inset(0, 4),
                static_cast<double>(cursor()) / std::max(length, 1.0),
                [this, length](double part) { goTo(std::llround(part * length)); });
    ui.canvas.text(outcome_, lower.inset(16, 10).cutTop(24), {.size = 15, .align = Align::Right});
    drawControls(ui, corners);
}

void ReplayScreen::drawControls(ui::Ui& ui, const Corners& corners) {
    const auto step = [this](const Message& label, const char* key, ui::Icon icon, std::size_t count,
                             bool enabled) {
        return ui::Button{.label = label,
                          .key = key,
                          .action = [=, this] { goTo(count); },
                          .enabled = enabled,
                          .icon = icon};
    };
    const bool begun = cursor() > 0;
    const bool ended = cursor() == entries_.size();
    const Buttons transport{
        step("To the start"_msg, "Home", ui::Icon::First, 0, begun),
        step("One move back"_msg, "Left", ui::Icon::Back, cursor() - 1, begun),
        {.label = playing_ ? "replay|Pause"_msg : "replay|Play"_msg,
         .key = "Space",
         .action = [this] { togglePlaying(); },
         .look = ui::Look::Primary,
         .icon = playing_ ? ui::Icon::Pause : ui::Icon::Play,
         .id = "Play"},
        step("One move on"_msg, "Right", ui::Icon::Forward, cursor() + 1, !ended),
        step("To the end"_msg, "End", ui::Icon::Last, entries_.size(), !ended),
    };
    Rect area = corners.bottomRight;
    drawViewers(ui, area.cutTop(theme::buttonHeight + 28));
    area.cutLeft(corners.cardOf(bottom_).width, theme::gap);
    buttonGrid(ui, area, 1,
               Buttons{{.label = "Play on from here"_msg,
                        .key = "P",
                        .action = [this] { choosePlayOn(); },
                        .enabled = !board_.view().standing.over()}});
    buttonGrid(
        ui, area, 2,
        Buttons{
            {.label = "Previous fight"_msg,
             .key = "[",
             .action = [this] { goToFight(-1); },
             .enabled = begun},
            {.label = "Next fight"_msg, .key = "]", .action = [this] { goToFight(1); }, .enabled = !ended}});
    buttonGrid(ui, area, static_cast<int>(transport.size()), transport);
}

void ReplayScreen::drawViewers(ui::Ui& ui, Rect rect) {
    std::vector<Message> labels;
    labels.reserve(viewers_.size());
    for (const Viewer viewer : viewers_) {
        labels.push_back(viewer.seat ? labelOf(*viewer.seat) : "viewer|All"_msg);
    }
    const auto choose = [this](int index) {
        viewer_ = index;
        bottom_ = viewers_[index].seat.value_or(bottom_);
        seek(cursor());
    };
    drawChoices(ui, rect, "See it as"_msg, "V", labels, viewer_, choose);
}

} // namespace lianqi::junqi
