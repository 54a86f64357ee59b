#include "game/net/screens/friends_screen.hpp"

#include "game/net/screens/lobby_screen.hpp"
#include "game/net/screens/stage.hpp"
#include "game/screens/help_screen.hpp"

namespace lianqi::net {
namespace {

constexpr Setting<int> gameChoice{"net-game"};
constexpr Setting<int> skillChoice{"net-bots", 1};
const Setting<std::string> listenAddress{"net-listen", std::string(platform::everyAddress)};
const Setting<std::string> listenPort{"net-port", std::to_string(usualPort)};
const Setting<std::string> lastAddress{"net-address"};
const Setting<std::string> lastCode{"net-code"};

std::vector<const Game*> networkGames() {
    std::vector<const Game*> games;
    std::ranges::copy_if(allGames(), std::back_inserter(games),
                         [](const Game* game) { return game->stage() != nullptr; });
    return games;
}

int chosenGame(const Profile& profile) {
    return profile.get(gameChoice, 0, static_cast<int>(networkGames().size()) - 1);
}

Skill chosenSkill(const Profile& profile) {
    return static_cast<Skill>(profile.get(skillChoice, 0, skillNames.size() - 1));
}

Callback explained(App& app, const Message& title, const Callback& attempt) {
    return [&app, title, attempt] {
        try {
            attempt();
        } catch (const Error& error) {
            app.play(ui::Sound::Refuse);
            tellWhy(app, title, error.message());
        }
    };
}

ui::Form panel(ui::Ui& ui, Rect rect, const Message& title, const Message& text, double labelWidth) {
    ui.canvas.fill(rect, theme::panel, theme::panelRadius);
    rect = rect.inset(26, 22);
    ui.canvas.text(title, rect.cutTop(38), {.size = 27, .bold = true});
    ui.canvas.text(text, rect.cutTop(28, 16), {.size = 16, .color = theme::quiet});
    return {ui, rect, labelWidth};
}

} // namespace

FriendsScreen::FriendsScreen(App& app) : Screen(app), addresses_(platform::localAddresses()) {
    addresses_.emplace(addresses_.begin(), platform::everyAddress);
    addresses_.emplace_back(platform::loopbackAddress);
    // An address that has gone stays chosen, so that the table never opens more widely than was asked.
    if (const std::string chosen = app.profile().get(listenAddress);
        std::ranges::count(addresses_, chosen) == 0) {
        addresses_.push_back(chosen);
    }
    port_.setText(app.profile().get(listenPort));
    address_.setText(app.profile().get(lastAddress));
    code_.setText(app.profile().get(lastCode));
}

void FriendsScreen::onShown() {
    name_.setText(app().profile().get(playerName));
    saves_ = newestFirst(tablesFolder(app().places()));
}

void FriendsScreen::draw(ui::Ui& ui) {
    ui::header(ui, "On one local network, or over a VPN"_msg, "Play with friends"_msg, backButton(app()));
    offerHelp(app(), nullptr);
    ui.startFocusHere();
    Rect page = Rect::around(ui.canvas.bounds().center() + Point{0, 32}, {1208, 676});
    Rect side = page.cutRight(500, 24);

    ui::Form you =
        panel(ui, side.cutTop(172, 24), "Your name"_msg, "Your friends will see it at the table."_msg, 0);
    name_.show(ui, "name", you.rest().cutTop(theme::buttonHeight), "No account is needed"_msg,
               [this](const std::string& name) { app().profile().set(playerName, cleanName(name)); });
    ui::Form joining = panel(ui, side, "Join"_msg, "Type or paste what the host has passed on."_msg, 120);
    drawJoining(joining);
    ui::Form hosting =
        panel(ui, page, "Host"_msg, "The game runs on this computer, and friends join it."_msg, 150);
    drawHosting(hosting);
}

void FriendsScreen::drawHosting(ui::Form& form) {
    Profile& profile = app().profile();
    const std::vector<const Game*> games = networkGames();
    std::vector<Message> titles(games.size());
    std::ranges::transform(games, titles.begin(), &Game::title);
    form.segmented("table|Game"_msg, titles, chosenGame(profile),
                   [&profile](int game) { profile.set(gameChoice, game); });
    games[chosenGame(profile)]->stage()->addOptions(app(), form);
    form.segmented(
        "player|Computer"_msg, std::array{labelOf(Skill::Easy), labelOf(Skill::Normal), labelOf(Skill::Hard)},
        static_cast<int>(chosenSkill(profile)), [&profile](int skill) { profile.set(skillChoice, skill); });
    form.rest().cutTop(14);
    drawListening(form);

    const Message failure = "The table could not be opened"_msg;
    Buttons buttons{{.label = "Open a table"_msg,
                     .key = "H",
                     .action = explained(app(), failure, [this] { host(); }),
                     .look = ui::Look::Primary}};
    if (!saves_.empty()) {
        const Path save = saves_.front();
        const auto discard = [this, save] {
            app().notify("It was moved to {}"_msg(moveInto(app().places().bin(), save).string()));
            onShown();
        };
        buttons.insert(buttons.begin(),
                       {{.label = "Resume your last table"_msg,
                         .key = "R",
                         .action = explained(app(), failure, [this, save] { resume(save); })},
                        {.label = "Discard it"_msg, .action = discard, .look = ui::Look::Danger}});
    }
    ui::buttonRow(form.ui(), form.rest().cutBottom(50), buttons, Align::Right);
}

void FriendsScreen::drawListening(ui::Form& form) {
    std::vector<Message> labels(addresses_.size());
    std::ranges::transform(addresses_, labels.begin(), [](const std::string& address) {
        return address == platform::everyAddress      ? "All my networks"_msg
               : address == platform::loopbackAddress ? "This computer only"_msg
                                                      : Message::verbatim(address);
    });
    const auto chosen =
        std::ranges::find(addresses_, app().profile().get(listenAddress)) - addresses_.begin();
    form.cycle("Open to"_msg, labels, static_cast<int>(chosen),
               [this](int index) { app().profile().set(listenAddress, addresses_[index]); });
    port_.show(form.ui(), "port", form.row("Port"_msg).cutLeft(160), "Any free one"_msg,
               [this](const std::string& port) { app().profile().set(listenPort, port); });
}

void FriendsScreen::drawJoining(ui::Form& form) {
    ui::Ui& ui = form.ui();
    address_.show(ui, "address", form.row("Address"_msg),
                  Message::verbatim("192.168.1.20:" + std::to_string(usualPort)),
                  [this](const std::string& text) {
                      // Six digits may yet become an address, so only the mark splits what is being typed.
                      if (const TypedInvitation typed = splitInvitation(text); typed.address && typed.code) {
                          fillIn(typed);
                      }
                  });
    code_.show(ui, "code", form.row("Room code"_msg), "Six digits"_msg);
    form.rest().cutTop(14);
    ui.canvas.text(
        "If you drop out of a game, join again with the same address and code. Your seat is kept for you."_msg,
        form.rest(), {.size = 16, .color = theme::quiet, .lines = 3, .atTop = true});
    ui::buttonRow(ui, form.rest().cutBottom(50),
                  Buttons{{.label = "invitation|Paste"_msg, .key = "Ctrl+V", .action = [this] { paste(); }},
                          {.label = "Join"_msg,
                           .key = "Enter",
                           .action = explained(app(), "You could not join"_msg, [this] { join(); }),
                           .look = ui::Look::Primary}},
                  Align::Right);
}

void FriendsScreen::paste() {
    const std::string text(trimmed(app().ui().desktop.clipboard()));
    if (text.empty() || text.size() > longestInvitation || text.find('\n') != std::string::npos) {
        return app().notify("That is not an invitation."_msg);
    }
    fillIn(splitInvitation(text));
}

void FriendsScreen::fillIn(const TypedInvitation& typed) {
    address_.setText(typed.address.value_or(address_.text()));
    code_.setText(typed.code.value_or(code_.text()));
    app().ui().focus("code");
}

Endpoint FriendsScreen::listening() const {
    return {app().profile().get(listenAddress),
            trimmed(port_.text()).empty() ? std::uint16_t{0} : parsePort(port_.text())};
}

void FriendsScreen::host() {
    const Profile& profile = app().profile();
    TablePlan plan{.terms = networkGames()[chosenGame(profile)]->stage()->terms(app()),
                   .invitation = {listening(), newCode()},
                   .owner = newToken()};
    plan.terms.bots.skill = chosenSkill(profile);
    plan.holders = {{plan.owner, cleanName(profile.get(playerName))}};
    app().open<LobbyScreen>(plan, newTableSave(tablesFolder(app().places())));
}

/// At its old address and port, which is where its guests will call.
void FriendsScreen::resume(const Path& save) {
    const std::optional<TablePlan> plan = readTableSave(readLevel(readFile(save), rulebook()));
    if (!plan || plan->owner.empty()) {
        throw Error("{} is not the autosave of a table in the window"_msg(save.string()));
    }
    app().open<LobbyScreen>(*plan, save);
}

void FriendsScreen::join() {
    if (const bool noAddress = trimmed(address_.text()).empty(); noAddress || trimmed(code_.text()).empty()) {
        app().ui().focus(noAddress ? "address" : "code");
        return app().notify(noAddress ? "Type the host's address first."_msg : "Now type the room code."_msg);
    }
    const Invitation invitation{parseEndpoint(address_.text()), parseCode(code_.text())};
    app().profile().set(lastAddress, invitation.endpoint.name());
    app().profile().set(lastCode, invitation.code);
    app().open<LobbyScreen>(invitation);
}

} // namespace lianqi::net
