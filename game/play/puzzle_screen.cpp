#include "game/play/puzzle_screen.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace lianqi {
namespace {

using namespace std::chrono_literals;

auto solving(std::shared_ptr<const Position> position, std::chrono::milliseconds time) {
    return [position = std::move(position), time](const std::stop_token& stop) {
        Query query{Budget::ofTime(time, stop)};
        return position->solve(query);
    };
}

} // namespace

PuzzleScreen::PuzzleScreen(App& app, Session session)
    : PlayScreen(app, std::move(session)), showAtStart_(this->session().showSolution) {
    if (const auto& own = this->session().own) {
        const std::optional<Field> shown = Field(*own).find("shown");
        wasShown_ = shown && shown->boolean();
    }
    // A file that already holds the whole way, such as a solver's, is not the player's win.
    wasShown_ = wasShown_ || (this->session().resumed.empty() && history().position().status() == "won");
    parTask_ = app.workers().start(solving(history().after(0), 20s), [this](Solution solution) {
        par_ = std::move(solution);
        if (par_->verdict == Verdict::Impossible) {
            say("This level cannot be won."_msg, Tone::Bad);
        }
        if (finished()) {
            award();
        }
    });
}

std::shared_ptr<const Json> PuzzleScreen::ownProgress() const {
    return std::make_shared<const Json>(Json{{"shown", wasShown_}});
}

long long PuzzleScreen::cost() const {
    return static_cast<long long>(history().cursor());
}

bool PuzzleScreen::attempt(std::string_view move) {
    showNextAt_.reset();
    try {
        advance(move);
        return true;
    } catch (const Error& error) {
        refuse(error.message());
        return false;
    }
}

void PuzzleScreen::advance(std::string_view move) {
    const std::unique_ptr<Position> before = history().position().clone();
    play(move);
    const std::string& played = history().played().back();
    if (!plan_.empty() && plan_.back() == played) {
        plan_.pop_back();
        hinted_.reset();
    } else {
        forgetAdvice();
    }
    const double duration = animate(*before, played);
    // A first move of the player's own begins a fresh try.
    wasShown_ = showNextAt_ || (wasShown_ && history().cursor() > 1);
    if (wasShown_ && !session().trial) {
        say("The way was shown, so this try earns no stars. Restart to play for them."_msg);
    }
    if (showNextAt_) {
        showNextAt_ = plan_.empty() ? std::nullopt : std::optional(app().now() + duration + 0.12);
    }
    judge(duration + 0.3);
}

void PuzzleScreen::judge(double delay) {
    const std::string status = history().position().status();
    if (status == "won") {
        finish(delay);
        autosave().discard();
        recordBefore_.reset();
        award();
        app().play(ui::Sound::Win);
    } else if (status == "stuck") {
        say("No move is left. Undo, or restart."_msg, Tone::Bad);
    }
}

void PuzzleScreen::onJump() {
    forgetAdvice();
    reset();
    judge(0);
}

void PuzzleScreen::forgetAdvice() {
    planTask_ = {};
    plan_.clear();
    hinted_.reset();
    showNextAt_.reset();
}

void PuzzleScreen::update() {
    if (std::exchange(showAtStart_, false)) {
        plan_.assign(session().solution->rbegin(), session().solution->rend());
        wasShown_ = true;
        showNextAt_ = app().now() + 0.6;
    }
    if (showNextAt_ && app().now() >= *showNextAt_ && !paused()) {
        advance(std::string(plan_.back()));
    }
    PlayScreen::update();
}

void PuzzleScreen::withPlan(const Callback& use) {
    if (!plan_.empty()) {
        use();
        return;
    }
    say("Thinking…"_msg);
    planTask_ = app().workers().start(solving(history().position().clone(), 10s),
                                      [this, use](const Solution& solution) {
                                          if (solution.verdict == Verdict::Solved) {
                                              plan_.assign(solution.moves.rbegin(), solution.moves.rend());
                                              say({});
                                              use();
                                          } else {
                                              refuse(solution.verdict == Verdict::Impossible
                                                         ? "It cannot be won from here. Undo, or restart."_msg
                                                         : "No way to win was found in time."_msg);
                                          }
                                      });
}

ui::Button PuzzleScreen::hintButton() {
    const auto give = [this] {
        if (!hinted_) {
            countHint();
        }
        hinted_ = plan_.back();
        app().play(ui::Sound::Hint);
    };
    return {.label = "Hint"_msg,
            .key = "H",
            .action = [this, give] { withPlan(give); },
            .look = ui::Look::Primary,
            .enabled = !finished()};
}

ui::Button PuzzleScreen::showButton() {
    if (showNextAt_) {
        return {.label = "Stop"_msg,
                .key = showKey(),
                .action = [this] { showNextAt_.reset(); },
                .look = ui::Look::Chosen,
                .id = "Show me"};
    }
    const auto show = [this] {
        wasShown_ = true;
        showNextAt_ = app().now();
    };
    return {.label = "Show me"_msg,
            .key = showKey(),
            .action = [this, show] { withPlan(show); },
            .enabled = !finished()};
}

int PuzzleScreen::stars() const {
    if (level().stars) {
        return level().stars->earnedBy(cost(), StarMeasure::LowCost);
    }
    if (!par_ || par_->verdict != Verdict::Solved) {
        return 1;
    }
    const auto par = static_cast<int>(par_->cost);
    return Stars{par + std::max(2, par / 3), par}.earnedBy(cost(), StarMeasure::LowCost);
}

/// Called again if the par arrives after the win.
void PuzzleScreen::award() {
    if (!wasShown_) {
        const Record before = keepRecord({.stars = stars(), .cost = cost(), .millis = clock()});
        recordBefore_ = recordBefore_.value_or(before);
    }
}

std::optional<Result> PuzzleScreen::result() {
    Result result{.title = "Solved!"_msg,
                  .figures = {{costLabel(), ui::grouped(cost())}},
                  .buttons = resultButtons(!wasShown_)};
    const bool hasPar = par_ && par_->verdict == Verdict::Solved;
    if (hasPar) {
        result.figures.emplace_back(par_->optimal ? "Par"_msg : "Target"_msg, ui::grouped(par_->cost));
    }
    if (wasShown_) {
        result.title = "That is the way"_msg;
        result.remark = "Now try it yourself, for the stars."_msg;
        return result;
    }
    const std::optional<long long> best = recordBefore_->cost;
    result.stars = stars();
    result.remark = hasPar && par_->optimal && cost() == par_->cost ? "It cannot be done better."_msg
                    : best && cost() < *best                        ? "A new best!"_msg
                    : hasPar && cost() > par_->cost                 ? "There is a better way."_msg
                                                                    : Message();
    result.figures.emplace_back("Your best"_msg, ui::grouped(std::min(cost(), best.value_or(cost()))));
    result.figures.emplace_back("Time"_msg, ui::minutesAndSeconds(clock() / 1000));
    return result;
}

void PuzzleScreen::drawCost(ui::Ui& ui, Rect strip) {
    const bool hasPar = par_ && par_->verdict == Verdict::Solved;
    const Message par = hasPar ? ui::grouped(par_->cost) : Message::verbatim(par_ ? "–" : "…");
    ui::figure(ui.canvas, strip.cutRight(110), hasPar && !par_->optimal ? "Target"_msg : "Par"_msg, par,
               theme::quiet);
    ui::figure(ui.canvas, strip.cutRight(110), costLabel(), ui::grouped(cost()), theme::ivory);
}

Rect PuzzleScreen::drawFrame(ui::Ui& ui) {
    const Rect strip = drawHeader(ui);
    drawCost(ui, strip);
    Rect rest = footer(ui);
    ui::buttonRow(
        ui, rest,
        Buttons{hintButton(), showButton(), undoButton(), redoButton(), restartButton(), menuButton()});
    rest = {rest.x, strip.bottom() + theme::gap, rest.width, rest.y - strip.bottom() - theme::gap};
    drawSpeech(ui, rest.cutBottom(56).inset(100, 0));
    return rest;
}

} // namespace lianqi
