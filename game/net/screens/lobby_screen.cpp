#include "game/net/screens/lobby_screen.hpp"

#include "game/net/screens/stage.hpp"
#include "game/screens/help_screen.hpp"
#include "game/ui/motion.hpp"

namespace lianqi::net {
namespace {

constexpr double bubbleSeconds = 4;

long long chairsWith(const Room& room, Presence presence) {
    return std::ranges::count(room.chairs, presence, &Chair::presence);
}

} // namespace

LobbyScreen::LobbyScreen(App& app, TablePlan plan, const Path& autosave)
    : Screen(app), visit_(app, std::move(plan), autosave, listener()) {}

LobbyScreen::LobbyScreen(App& app, const Invitation& invitation, OnRefusal refused)
    : Screen(app), visit_(app, invitation, listener()), refused_(std::move(refused)) {}

Visit::Listener LobbyScreen::listener() {
    return {.changed = [this] { follow(); }, .toLobby = [this] { uncover(); }, .leave = [this] { close(); }};
}

void LobbyScreen::uncover() {
    while (&app().top() != this) {
        app().back();
    }
}

void LobbyScreen::close() {
    uncover();
    app().back();
}

void LobbyScreen::follow() {
    const Guest& guest = visit_.guest();
    const std::shared_ptr<Follower>& game = guest.game();
    // A rejoin brings the same game again, which its screen takes in its stride.
    const bool isNew = game != shown_ && (!shown_ || (!game->over() && (shown_->over() || !showingGame_)));
    shown_ = game;
    if (isNew) {
        uncover();
        app().push(visit_.stage().play(app(), visit_));
        showingGame_ = true;
    }
    // A result stays in view, even when the table has closed behind it.
    if (!guest.ending().empty() && !(showingGame_ && game->over())) {
        uncover();
    }
}

void LobbyScreen::update() {
    Guest& guest = visit_.guest();
    if (!guest.ending().empty()) {
        close();
        return refused_ && !guest.room()
                   ? refused_(guest.ending())
                   : tellWhy(app(),
                             guest.room() ? "You are no longer at the table"_msg : "You could not join"_msg,
                             guest.ending());
    }
    for (const Guest::Remark& remark : guest.takeRemarks()) {
        bubbles_[remark.seat] = {remark.phrase, app().now()};
        app().play(ui::Sound::Hint);
        app().redraw();
    }
    const auto present = guest.room() ? chairsWith(visit_.room(), Presence::Here) : 0;
    if (std::exchange(present_, present) < present) {
        app().play(ui::Sound::Turn);
    }
}

void LobbyScreen::draw(ui::Ui& ui) {
    const ui::Button back{.label = "Leave"_msg, .key = "Esc", .action = [this] { visit_.leave(); }};
    if (!visit_.guest().room()) {
        ui::header(ui, {}, "Play with friends"_msg, back);
        ui.canvas.text("Calling {}…"_msg(visit_.invitations().front().endpoint.name()), ui.canvas.bounds(),
                       {.size = 24, .color = theme::quiet, .align = Align::Center});
        return;
    }
    const Room& room = visit_.room();
    offerHelp(app(), &visit_.game());
    ui::header(ui, visit_.game().title(), visit_.stage().summary(room), back, 900);
    Rect page = Rect::around(ui.canvas.bounds().center() + Point{0, 32}, {1208, 676});
    Rect side = page.cutRight(620, 24);
    visit_.stage().drawPicture(app(), page, visit_);
    drawInvitation(ui, side.cutTop(132, 20));
    for (int chair = 0; chair < std::ssize(room.chairs); ++chair) {
        drawChair(ui, side.cutTop(88, theme::gap), chair);
    }
    ui::buttonRow(ui, side.cutBottom(50, theme::gap), buttons(), Align::Right);
    ui.canvas.text(advice(), side.cutBottom(48),
                   {.size = 17,
                    .color = visit_.guest().connected() ? theme::quiet : theme::coral,
                    .align = Align::Right,
                    .lines = 2});
}

void LobbyScreen::drawInvitation(ui::Ui& ui, Rect rect) {
    const std::vector<Invitation>& all = visit_.invitations();
    const Invitation& invitation = all[address_];
    ui.canvas.fill(rect, theme::well, theme::panelRadius);
    rect = rect.inset(22, 16);
    Rect strip = rect.cutBottom(38, 4);
    Buttons ways{
        {.label = "invitation|Copy"_msg, .key = "C", .action = [this, &ui, text = invitation.text()] {
             ui.desktop.setClipboard(text);
             app().notify("Copied. A friend can paste it under Join."_msg);
         }}};
    if (all.size() > 1) {
        ways.insert(ways.begin(),
                    {.label = "Other address"_msg, .key = "O", .action = [this, count = all.size()] {
                         address_ = (address_ + 1) % count;
                     }});
    }
    strip.cutRight(ui::buttonRow(ui, strip, ways, Align::Right).width, theme::gap);
    ui.canvas.text(invitation.endpoint.address == platform::loopbackAddress
                       ? "This address works only on this computer."_msg
                       : "Pass both on to your friends."_msg,
                   strip, {.size = 15, .color = theme::quiet});
    const Message code = Message::verbatim(invitation.code.substr(0, 3) + ' ' + invitation.code.substr(3));
    ui::figure(ui.canvas, rect.cutRight(160, theme::gap), "Room code"_msg, code, theme::gold);
    ui.canvas.text("Address"_msg, rect.cutTop(20), {.size = 15, .color = theme::quiet});
    ui.canvas.text(Message::verbatim(invitation.endpoint.name()), rect, {.size = 27, .bold = true});
}

std::optional<ui::Button> LobbyScreen::buttonFor(int index) {
    const Room& room = visit_.room();
    const std::string number = std::to_string(index + 1);
    if (index == room.you) {
        return ui::Button{.label = "Your name…"_msg, .key = "N", .action = [this] { rename(); }};
    }
    if (room.phase != Phase::Lobby) {
        return std::nullopt;
    }
    if (room.chairs[index].presence == Presence::Empty) {
        return ui::Button{.label = "Sit here"_msg,
                          .key = number,
                          .action = [this, index] { visit_.guest().sit(index); },
                          .id = "Sit " + number};
    }
    if (!room.mine().owner) {
        return std::nullopt;
    }
    return ui::Button{.label = "guest|Remove"_msg,
                      .action = [this, index] { visit_.guest().remove(index); },
                      .id = "Remove " + number,
                      .alignLeft = true};
}

void LobbyScreen::drawChair(ui::Ui& ui, Rect rect, int index) {
    const Room& room = visit_.room();
    const Chair& chair = room.chairs[index];
    const bool taken = chair.presence != Presence::Empty;
    ui.canvas.fill(rect, taken ? theme::panel : theme::panel.faded(0.45), theme::panelRadius);
    if (index == room.you) {
        ui.canvas.outline(rect, theme::mint, theme::panelRadius, 2);
    }
    rect = rect.inset(22, 16);
    visit_.stage().drawEmblem(ui.canvas, rect.cutLeft(36, 18).center(), room, index);
    const Rect buttonPlace = rect.cutRight(156, theme::gap).inset(0, 6);
    if (const std::optional<ui::Button> button = buttonFor(index)) {
        ui::button(ui, buttonPlace, *button);
    }
    const Point sign = rect.cutRight(110).center();
    if (taken && chair.presence != Presence::Here) {
        ui::badge(ui.canvas, sign, "guest|Away"_msg, theme::coral, 15);
    } else if (chair.owner) {
        ui::badge(ui.canvas, sign, "guest|Host"_msg, theme::panelLit, 15);
    } else if (chair.ready) {
        ui::badge(ui.canvas, sign, "guest|Ready"_msg, theme::mint, 15);
    }
    ui.canvas.text(taken ? room.nameOf(index) : playerAt(room, index), rect.cutTop(32),
                   {.size = 21, .color = taken ? theme::ivory : theme::quiet, .bold = taken});
    const Bubble& bubble = bubbles_[index];
    if (ui.now() < bubble.at + bubbleSeconds) {
        ui.redrawAt(bubble.at + bubbleSeconds);
        ui.canvas.text(
            "“{}”"_msg(bubble.phrase), rect,
            {.size = 16, .color = theme::gold.faded(ui::easeOut(ui.progress(bubble.at, theme::quick)))});
    } else {
        ui.canvas.text(visit_.stage().roleOf(room, index), rect, {.size = 15, .color = theme::quiet});
    }
}

Buttons LobbyScreen::buttons() {
    const Room& room = visit_.room();
    const bool connected = visit_.guest().connected();
    Buttons all = room.phase == Phase::Lobby ? visit_.stage().preparations(app(), visit_) : Buttons();
    all.insert(all.begin(), visit_.sayButton());
    if (room.mine().owner) {
        all.push_back({.label = room.phase == Phase::Resuming ? "Resume"_msg : "Start"_msg,
                       .key = "Enter",
                       .action = [this] { visit_.guest().start(); },
                       .look = ui::Look::Primary,
                       .enabled = connected && room.mayStart()});
    } else if (room.phase == Phase::Lobby) {
        const bool ready = room.mine().ready;
        all.push_back({.label = ready ? "Not ready"_msg : "I'm ready"_msg,
                       .key = "Enter",
                       .action = [this, ready] { visit_.guest().setReady(!ready); },
                       .look = ready ? ui::Look::Plain : ui::Look::Primary,
                       .enabled = connected,
                       .id = "Ready"});
    }
    return all;
}

Message LobbyScreen::advice() const {
    const Room& room = visit_.room();
    if (!visit_.guest().connected()) {
        return "The connection has dropped. Calling again…"_msg;
    }
    if (!room.mine().owner) {
        return room.mine().ready || room.phase != Phase::Lobby
                   ? "Waiting for the game to start."_msg
                   : "Take a seat, and say when you are ready."_msg;
    }
    if (room.phase == Phase::Resuming) {
        return chairsWith(room, Presence::Away) + chairsWith(room, Presence::StandIn) == 0
                   ? "Everyone is ready."_msg
                   : "The computer will play for anyone who has not come back."_msg;
    }
    const bool full = chairsWith(room, Presence::Empty) == 0;
    return !room.mayStart() ? "Waiting until everyone is ready."_msg
           : full           ? "Everyone is ready."_msg
                            : "The computer will play the empty seats."_msg;
}

void LobbyScreen::rename() {
    prompt(app(), "Your name"_msg, visit_.room().mine().name, [this](const std::string& name) {
        app().profile().set(playerName, cleanName(name));
        visit_.guest().rename(name);
    });
}

} // namespace lianqi::net
