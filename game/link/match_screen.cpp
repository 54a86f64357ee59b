#include "game/link/match_screen.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "engine/link/connector.hpp"
#include "engine/link/dealer.hpp"
#include "game/link/settings.hpp"

namespace lianqi::link {
namespace {

constexpr std::chrono::milliseconds thinkingTime{2'000};
/// The countdown is heard for its last seconds.
constexpr Millis ticksFrom = 10'000;
constexpr double showPace = 0.6;

} // namespace

MatchScreen::MatchScreen(App& app, Session session)
    : PlayScreen(app, std::move(session)),
      board_(app, {.board = [this]() -> const Board& { return position().board(); },
                   .touched =
                       [this] {
                           showNextAt_.reset();
                           startClock();
                       },
                   .matched = [this](Pair pair) { match(pair); },
                   .refused =
                       [this](const Refusal& refusal) {
                           const bool mild = refusal.cause == Refusal::Cause::DifferentKinds;
                           say(sentenceFor(refusal), mild ? Tone::Plain : Tone::Bad);
                       }}),
      plan_(planOf(this->session().solution.value_or(std::vector<std::string>()))) {
    if (const auto& own = this->session().own) {
        if (const auto plan = Field(*own).find("plan")) {
            plan_ = planOf(plan->texts(maxMoves));
        }
        const auto relaxed = Field(*own).find("relaxed");
        relaxed_ = relaxed && relaxed->boolean();
    }
    if (this->session().showSolution) {
        relaxed_ = true;
        showNextAt_ = app.now() + showPace;
    }
}

std::shared_ptr<const Json> MatchScreen::ownProgress() const {
    return std::make_shared<const Json>(Json{{"relaxed", relaxed_}, {"plan", moveNames(plan_)}});
}

Tally MatchScreen::standing() const {
    Tally result = tally(setup(), history().played(), session().times, session().hints, clock());
    if (relaxed_) {
        result.timeLeft.reset();
        result.timedOut = false;
    }
    return result;
}

int MatchScreen::stars() const {
    return level().stars.value_or(defaultStars(setup())).earnedBy(standing().score, StarMeasure::HighScore);
}

std::optional<int> MatchScreen::hintsLeft() const {
    return setup().hints ? std::optional(std::max(0, *setup().hints - session().hints)) : std::nullopt;
}

void MatchScreen::onShown() {
    relaxed_ = relaxed_ || app().profile().get(settings::relaxed);
    PlayScreen::onShown();
}

void MatchScreen::onFocusLost() {
    if (clockRuns()) {
        pause();
    }
}

void MatchScreen::update() {
    if (showNextAt_ && app().now() >= *showNextAt_ && !finished() && !paused()) {
        showNextAt_ = app().now() + showPace;
        match(plan_[history().cursor()]);
    }
    if (clockRuns() && setup().seconds && !relaxed_) {
        const Tally now = standing();
        if (now.timedOut) {
            thinking_ = {};
            save(); // The player may yet go on without the clock.
            finish(0);
            app().play(ui::Sound::Lose);
            app().redraw();
        } else if (*now.timeLeft < ticksFrom &&
                   std::exchange(lastTick_, *now.timeLeft / 1000) != *now.timeLeft / 1000) {
            app().play(ui::Sound::Tick);
        }
    }
    PlayScreen::update();
}

void MatchScreen::match(Pair pair) {
    const Board before = position().board();
    play(moveName(pair));
    const Tally now = standing();
    board_.showMatch(before, pair, now.lastPoints);
    matchedAt_ = app().now();
    // A combo climbs the pentatonic scale.
    constexpr std::array scale{0, 2, 4, 7, 9, 12};
    app().play(ui::Sound::Match, scale[std::clamp<int>(now.combo, 1, scale.size()) - 1]);
    judge();
    if (finished()) {
        recordBefore_ = keepRecord({.stars = stars(), .score = now.score, .millis = clock()});
        autosave().discard();
        app().play(ui::Sound::Win);
    }
}

void MatchScreen::onJump() {
    if (!history().undone().empty()) {
        showNextAt_.reset();
    }
    board_.reset();
    judge();
}

void MatchScreen::judge() {
    thinking_ = {};
    deadEnd_.reset();
    openPairs_ = openPairs(position().board()).size();
    if (position().board().tileCount() == 0) {
        finish(BoardMotion::matchTime + 0.2);
    } else if (openPairs_ == 0) {
        deadEnd_ = Advice{Verdict::Impossible};
        consult(false);
    }
}

void MatchScreen::hint() {
    if (!board_.showsHint() && !thinking_.running()) {
        say("Thinking…"_msg);
        consult(true);
    }
}

void MatchScreen::consult(bool asked) {
    showNextAt_.reset();
    const auto think = [game = history(), plan = plan_](const std::stop_token& stop) {
        Budget budget = Budget::ofTime(thinkingTime, stop);
        return advise(game, plan, budget);
    };
    thinking_ = app().workers().start(think, [this, asked](const Advice& advice) {
        plan_ = advice.plan.empty() ? plan_ : advice.plan;
        if (advice.move) {
            board_.showHint(*advice.move);
            say(advice.reason());
        } else {
            deadEnd_ = advice;
            say({});
        }
        app().play(advice.move ? ui::Sound::Hint : ui::Sound::Repulse);
        if (asked && advice.verdict != Verdict::Unknown) {
            countHint();
        }
    });
}

void MatchScreen::shuffle() {
    showNextAt_.reset();
    const auto deal = [board = position().board(), seed = randomSeed()](const std::stop_token&) {
        return winnableShuffle(board, seed);
    };
    thinking_ = app().workers().start(deal, [this](const std::optional<Shuffle>& shuffled) {
        if (!shuffled) {
            judge();
            app().notify("The walls leave no shuffle that can be won. Undo instead."_msg);
            return;
        }
        plan_ = shuffled->plan;
        play(shuffled->move);
        board_.showShuffle();
        app().play(ui::Sound::Shuffle);
        judge();
    });
}

/// The clock goes back too, or the seconds won by the matches undone would be owed.
void MatchScreen::rewind() {
    turnBackTo(*deadEnd_->rewindTo);
    say("From here the board can still be won."_msg, Tone::Good);
}

void MatchScreen::restart() {
    showNextAt_.reset();
    relaxed_ = app().profile().get(settings::relaxed);
    plan_ = session().solution ? planOf(*session().solution) : plan_;
    PlayScreen::restart();
}

void MatchScreen::playAgain() {
    autosave().discard();
    PlayScreen::playAgain();
}

} // namespace lianqi::link
