// How a game runs: whose turn it is, the bots, the move clock and the hand-over between people.

#include "game/junqi/table/game_screen.hpp"

#include <nlohmann/json.hpp>

#include "game/junqi/settings.hpp"
#include "game/junqi/table/words.hpp"

namespace lianqi::junqi {
namespace {

using namespace std::chrono_literals;

/// How long a bot may think for someone who watches at speed, and for someone who does not watch at all.
constexpr auto hurriedThinking = 60ms;
constexpr auto skippedThinking = 4ms;
/// Seconds to take in a move before the curtain falls, or before a pass that is forced.
constexpr double lastLook = 0.9;

Seat firstSeatOf(const Setup& setup) {
    return *std::ranges::find_if(allSeats, [&](Seat seat) { return setup.isPresent(seat); });
}

} // namespace

GameScreen::GameScreen(App& app, Session session)
    : PlayScreen(app, std::move(session)),
      seating_(seatingOf(this->session()).value_or(Seating::around(firstSeatOf(level().as<Setup>())))),
      people_(seating_.people(level().as<Setup>())),
      curtained_(seating_.needsCurtain(level().as<Setup>())),
      table_(app, *this) {
    if (const auto& own = this->session().own) {
        if (const std::optional<Field> marks = Field(*own).find("marks")) {
            table_.marks().read(*marks);
        }
    }
}

std::shared_ptr<const Json> GameScreen::ownProgress() const {
    Json progress = toJson(seating_);
    progress["marks"] = table_.marks().toJson();
    return std::make_shared<const Json>(std::move(progress));
}

void GameScreen::onJump() {
    resultPutAside_ = hurried_ = skipping_ = false;
    viewer_ = people_.empty() ? Viewer::everything()
              : curtained_    ? Viewer::spectator()
                              : Viewer::at(people_.front());
    startClock();
    beginTurn();
    if (history().cursor() == 0) {
        table_.say(app().translator()(level().intro));
    }
    // An army that has been set up is worth keeping before it has moved.
    if (session().own) {
        save();
    }
}

void GameScreen::act(Action action) {
    play(actionName(action));
    beginTurn();
}

void GameScreen::beginTurn() {
    turnBeganAt_ = app().now();
    turnBegan_ = clock();
    table_.refresh();
    think();
    if (standing().over()) {
        constexpr double linger = 1.2;
        finish(std::max(0.0, table_.stillAt() - app().now()) + linger);
        if (!session().trial) {
            autosave().keepAsReplay(snapshot());
        }
    }
}

void GameScreen::think() {
    thinking_ = {};
    decided_.reset();
    const Seat seat = standing().turn;
    if (standing().over() || !seating_.bots[seat]) {
        return;
    }
    thinking_ = app().workers().start(
        [seen = referee().view(seat), options = seating_.optionsFor(seat, history().cursor()),
         time = hurried_ ? hurriedThinking : usualThinkingTime](const std::stop_token& stop) {
            return choose(seen, options, Budget::ofTime(time, stop)).action;
        },
        [this](Action action) { decided_ = action; });
}

void GameScreen::update() {
    table_.update();
    if (!paused() && !finished() && !curtainAt_ && !app().hasOverlay()) {
        runTurn();
    }
    // Between rivals at one screen, the result names the winner rather than say "Victory" or "Defeat".
    const auto isRival = [this](Seat seat) { return !standing().areFriends(seat, people_.front()); };
    if (finished() && viewer_.seat && app().now() >= table_.stillAt() &&
        std::ranges::any_of(people_, isRival)) {
        viewer_ = Viewer::everything();
        table_.refresh();
    }
    PlayScreen::update();
}

void GameScreen::runTurn() {
    const Seat seat = standing().turn;
    const double waited = app().now() - std::max(turnBeganAt_, table_.stillAt());
    if (seating_.bots[seat]) {
        const double pace = settings::paces[settings::paceIn(app().profile())];
        if (decided_ && (hurried_ ? app().now() >= turnBeganAt_ + theme::quick : waited >= pace)) {
            act(*decided_);
        }
    } else if (viewer_.seat != seat) {
        if (waited >= (curtained_ && viewer_.seat ? lastLook : 0)) {
            handOver();
        }
    } else if (waited >= lastLook && referee().state().legalMoves().empty()) {
        act(Action::pass());
        app().notify("None of your pieces can move, so you pass."_msg);
    } else if (secondsLeft().value_or(1) <= 0) {
        act(Action::pass());
        app().notify("Time ran out, which counts as a pass."_msg);
    }
}

void GameScreen::handOver() {
    if (!curtained_) {
        showTo(standing().turn);
        return;
    }
    stopClock();
    curtainAt_ = app().now();
    viewer_ = Viewer::spectator();
    table_.refresh();
}

void GameScreen::showTo(Seat seat) {
    seating_.bottom = curtained_ ? seat : seating_.bottom;
    curtainAt_.reset();
    viewer_ = Viewer::at(seat);
    startClock();
    beginTurn();
    table_.say(newsOf(table_.view()), theme::gold);
}

std::optional<double> GameScreen::secondsLeft() const {
    if (seating_.seconds == 0 || standing().over() || viewer_.seat != standing().turn) {
        return std::nullopt;
    }
    return seating_.seconds - static_cast<double>(clock() - turnBegan_) / 1000;
}

bool GameScreen::onlyBotsAreLeft() const {
    return std::ranges::none_of(people_, [this](Seat seat) { return standing().isPlaying(seat); });
}

void GameScreen::skipToResult() {
    decided_.reset();
    skipping_ = true;
    table_.say("The computer is playing the game out…"_msg);
    const auto playOut = [start = referee(), seating = seating_,
                          before = history().cursor()](const std::stop_token& stop) {
        Position position = start;
        std::vector<Action> actions;
        while (!position.state().standing().over() && !stop.stop_requested()) {
            const Seat seat = position.state().standing().turn;
            BotOptions options = seating.optionsFor(seat, before + actions.size());
            options.threads = 1;
            actions.push_back(
                choose(position.view(seat), options, Budget::ofTime(skippedThinking, stop)).action);
            position.play(actions.back());
        }
        return actions;
    };
    thinking_ = app().workers().start(playOut, [this](const std::vector<Action>& actions) {
        for (const Action action : actions) {
            play(actionName(action));
        }
        beginTurn();
    });
}

void GameScreen::offerDraw() {
    const Seat offerer = *viewer_.seat;
    for (const Seat seat : allSeats) {
        // A bot goes along with its own partner.
        if (standing().isPlaying(seat) && seating_.bots[seat] && !standing().areFriends(seat, offerer) &&
            !acceptsDraw(referee().view(seat))) {
            table_.say("{} declines the draw."_msg(labelOf(seat)), theme::gold);
            app().play(ui::Sound::Refuse);
            return;
        }
    }
    const auto agree = [this] { act(Action::draw()); };
    const bool alone =
        std::ranges::count_if(people_, [this](Seat seat) { return standing().isPlaying(seat); }) == 1;
    ask(app(), "End the game in a draw?"_msg,
        alone ? "Your opponents accept the offer."_msg
              : "{} offers a draw. Everyone must agree."_msg(labelOf(offerer)),
        {{.label = "Play on"_msg, .key = "Esc"},
         {.label = "Agree to a draw"_msg, .key = "Enter", .action = agree, .look = ui::Look::Primary}});
}

std::optional<Request> GameScreen::request() const {
    const Seat partner = opposite(*viewer_.seat);
    const bool listens =
        standing().mode == Mode::Four && standing().isPlaying(partner) && seating_.bots[partner];
    return listens ? std::optional(seating_.requests[partner]) : std::nullopt;
}

void GameScreen::setRequest(Request request) {
    const Seat partner = opposite(*viewer_.seat);
    seating_.requests[partner] = request;
    if (standing().turn == partner) {
        think();
    }
    save();
}

/// Just before the last thing that the one person at the table chose to do.
std::optional<std::size_t> GameScreen::undoPoint() const {
    const std::vector<Entry>& log = table_.view().log;
    for (std::size_t index = log.size(); people_.size() == 1 && index-- > 0;) {
        const Entry& entry = log[index];
        if (entry.seat == people_.front() &&
            (entry.action.kind != Action::Kind::Pass ||
             !dynamic_cast<const Position&>(*history().after(index)).state().legalMoves().empty())) {
            return index;
        }
    }
    return std::nullopt;
}

void GameScreen::undo() {
    if (const std::optional<std::size_t> point = undoPoint()) {
        seek(*point);
    }
}

} // namespace lianqi::junqi
