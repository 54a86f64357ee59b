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

std::vector<Action> playedOut(Position position, const Seating& seating, const std::stop_token& stop) {
    std::vector<Action> actions;
    while (!position.state().standing().over() && !stop.stop_requested()) {
        const View seen = position.view(position.state().standing().turn);
        BotOptions options = seating.optionsFor(seen);
        options.threads = 1;
        position.play(
            actions.emplace_back(choose(seen, options, Budget::ofTime(skippedThinking, stop)).action));
    }
    return actions;
}

} // namespace

GameScreen::GameScreen(App& app, Session session)
    : PlayScreen(app, std::move(session)),
      seating_(seatingOf(this->session()).value_or(Seating::around(level().as<Setup>().seats().front()))),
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
    resultPutAside_ = hurried_ = skipping_ = drawWasOffered_ = false;
    viewer_ = people_.empty() ? Viewer::everything()
              : curtained_    ? Viewer::spectator()
                              : Viewer::at(people_.front());
    startClock();
    beginTurn();
    if (history().cursor() == 0) {
        const Message help = viewer_.seat
                                 ? "Pick one of your pieces, and then where it goes. F1 shows the rules."_msg
                                 : Message();
        table_.say(level().intro.empty() ? help : app().translator()(level().intro));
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

/// People with nothing to hide from each other take turns at once, even while the last move is being played
/// out.
Viewer GameScreen::nextViewer() const {
    if (standing().over()) {
        // Between rivals at one screen, the result names the winner rather than say "Victory" or "Defeat".
        const auto isRival = [this](Seat seat) { return !standing().areFriends(seat, people_.front()); };
        return std::ranges::any_of(people_, isRival) ? Viewer::everything() : viewer_;
    }
    return curtained_ || seating_.bots[standing().turn] ? viewer_ : Viewer::at(standing().turn);
}

void GameScreen::beginTurn() {
    turnBeganAt_ = app().now();
    turnBegan_ = clock();
    viewer_ = nextViewer();
    table_.refresh();
    hearDrawOffer();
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
        [seen = referee().view(seat), seating = seating_,
         time = hurried_ ? hurriedThinking : usualThinkingTime](const std::stop_token& stop) {
            return choose(seen, seating.optionsFor(seen), Budget::ofTime(time, stop)).action;
        },
        [this](Action action) { decided_ = action; });
}

void GameScreen::update() {
    table_.update();
    if (!paused() && !finished() && !curtainAt_ && !app().hasOverlay()) {
        runTurn();
    }
    PlayScreen::update();
}

/// Five turns spent in another window would lose a game that has a move clock.
void GameScreen::onFocusLost() {
    if (seating_.seconds > 0 && clockRuns() && peopleLeft() > 0) {
        pause();
    }
}

void GameScreen::runTurn() {
    const Seat seat = standing().turn;
    const double waited = app().now() - std::max(turnBeganAt_, table_.stillAt());
    if (seating_.bots[seat]) {
        const double pace = settings::paces[settings::paceIn(app().profile())];
        if (decided_ && (hurried_ ? app().now() >= turnBeganAt_ + theme::quick : waited >= pace)) {
            act(*decided_);
        }
    } else if (awaitsHandOver()) {
        if (!viewer_.seat || (waited >= lastLook && !table_.marks().subject())) {
            dropCurtain();
        }
    } else if (waited >= lastLook && referee().state().legalMoves().empty()) {
        act(Action::pass());
        app().notify("None of your pieces can move, so you pass."_msg);
    } else if (secondsLeft().value_or(1) <= 0) {
        act(Action::pass());
        app().notify("Time ran out, which counts as a pass."_msg);
    }
}

bool GameScreen::awaitsHandOver() const {
    const Seat seat = standing().turn;
    return !standing().over() && !seating_.bots[seat] && viewer_.seat != seat && !curtainAt_;
}

void GameScreen::dropCurtain() {
    stopClock();
    curtainAt_ = app().now();
    viewer_ = Viewer::spectator();
    table_.refresh();
}

void GameScreen::liftCurtain() {
    seating_.bottom = standing().turn;
    curtainAt_.reset();
    viewer_ = Viewer::at(seating_.bottom);
    startClock();
    beginTurn();
    if (!isAskedForDraw()) {
        table_.say(newsOf(table_.view()), theme::gold);
    }
}

std::optional<double> GameScreen::secondsLeft() const {
    if (seating_.seconds == 0 || standing().over() || viewer_.seat != standing().turn) {
        return std::nullopt;
    }
    return seating_.seconds - static_cast<double>(clock() - turnBegan_) / 1000;
}

int GameScreen::peopleLeft() const {
    return static_cast<int>(
        std::ranges::count_if(people_, [this](Seat seat) { return standing().isPlaying(seat); }));
}

void GameScreen::skipToResult() {
    decided_.reset();
    skipping_ = true;
    table_.say("The computer is playing the game out…"_msg);
    const auto playOut = [start = referee(), seating = seating_](const std::stop_token& stop) {
        return playedOut(start, seating, stop);
    };
    thinking_ = app().workers().start(playOut, [this](const std::vector<Action>& actions) {
        for (const Action action : actions) {
            play(actionName(action));
        }
        beginTurn();
    });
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
