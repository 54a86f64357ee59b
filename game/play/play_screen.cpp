#include "game/play/play_screen.hpp"

#include <utility>

#include "engine/level/writing.hpp"
#include "game/game.hpp"

namespace lianqi {
namespace {

/// Seconds between saves of a running clock.
constexpr double saveInterval = 3;

} // namespace

void openSession(App& app, Session session) {
    const Game& game = gameOf(*session.level.setup);
    app.push(game.play(app, std::move(session)));
}

void switchToSession(App& app, Session session) {
    const Game& game = gameOf(*session.level.setup);
    app.replace(game.play(app, std::move(session)));
}

PlayScreen::PlayScreen(App& app, Session session)
    : Screen(app),
      session_(std::move(session)),
      bearings_(session_.source.empty() ? Bearings() : bearingsOf(session_.source, app.places())),
      autosave_(app.scribe(), app.places(), session_),
      watch_(session_.source) {}

void PlayScreen::onShown() {
    if (!std::exchange(begun_, true)) {
        clockHeld_ = session_.clock > 0;
        worthSaving_ = !session_.resumed.empty();
        onJump();
    }
    if (!paused() && std::exchange(clockHeld_, false)) {
        startClock();
    }
}

void PlayScreen::onHidden() {
    clockHeld_ = clockHeld_ || clockRuns();
    stopClock();
    if (worthSaving_) {
        save();
    }
}

void PlayScreen::update() {
    if (worthSaving_ && (!savedAt_ || (clockRuns() && app().now() > *savedAt_ + saveInterval))) {
        save();
    }
    if (watch_.changed(app().now())) {
        reload();
    }
}

void PlayScreen::reload() {
    try {
        Session fresh = loadSession(session_.source, app().places(), session_.deal);
        reloadError_ = {};
        if (fresh.history.moves().empty() &&
            toText(Level{.setup = fresh.level.setup}) == toText(Level{.setup = level().setup})) {
            // Only its words have changed, so the game goes on.
            fresh.level.setup = level().setup;
            session_.level = std::move(fresh.level);
        } else {
            switchToSession(app(), std::move(fresh));
        }
        app().notify("The file changed, so the level was loaded again."_msg);
    } catch (const Error& error) {
        reloadError_ = error.message();
        app().redraw();
    }
}

void PlayScreen::play(std::string_view move) {
    session_.history.play(move);
    startClock();
    session_.times.resize(history().cursor() - 1, session_.times.empty() ? 0 : session_.times.back());
    session_.times.push_back(clock());
    say({});
    // One click can make a thousand moves, so they are saved together at the next update.
    worthSaving_ = !session_.trial;
    savedAt_.reset();
}

void PlayScreen::seek(std::size_t count) {
    if (count > history().moves().size()) {
        return;
    }
    session_.history.seek(count);
    finishedAt_.reset();
    say({});
    app().play(ui::Sound::Tap);
    save();
    onJump();
}

void PlayScreen::turnBackTo(std::size_t count) {
    stopClock();
    if (count < session_.times.size()) {
        session_.clock = session_.times[count];
    }
    startClock();
    seek(count);
}

void PlayScreen::restart() {
    stopClock();
    pausedAt_.reset();
    clockHeld_ = false;
    session_.clock = 0;
    session_.hints = 0;
    session_.history = History(level().setup->start());
    session_.times.clear();
    finishedAt_.reset();
    worthSaving_ = false;
    autosave_.discard();
    say({});
    onJump();
}

void PlayScreen::playAgain() {
    if (session_.source.empty() || !session_.deal) {
        restart();
    } else {
        switchToSession(app(), loadSession(session_.source, app().places()));
    }
}

void PlayScreen::countHint() {
    ++session_.hints;
    startClock();
    save();
}

const Session& PlayScreen::snapshot() {
    if (clockRuns()) {
        stopClock();
        startClock();
    }
    session_.own = ownProgress();
    return session_;
}

void PlayScreen::save() {
    savedAt_ = app().now();
    worthSaving_ = !session_.trial && !finished();
    if (worthSaving_) {
        autosave_.write(snapshot());
    }
}

void PlayScreen::finish(double delay) {
    stopClock();
    clockHeld_ = false;
    worthSaving_ = false;
    finishedAt_ = app().now() + (app().ui().reducedMotion ? 0 : delay);
    app().ui().focus({});
}

Record PlayScreen::keepRecord(const Record& record) {
    if (session_.trial) {
        return {};
    }
    const std::string key = recordKey(level());
    const Record before = app().profile().record(key);
    app().profile().improve(key, record);
    return before;
}

Millis PlayScreen::clock() const {
    return session_.clock + (clockRuns() ? std::llround((app().now() - *clockStartedAt_) * 1000) : 0);
}

void PlayScreen::startClock() {
    if (!clockRuns() && !finished() && !paused()) {
        clockStartedAt_ = app().now();
    }
}

void PlayScreen::stopClock() {
    session_.clock = clock();
    clockStartedAt_.reset();
}

void PlayScreen::pause() {
    if (!paused() && !finished()) {
        pausedAt_ = app().now();
        app().ui().focus({});
        PlayScreen::onHidden();
    }
}

void PlayScreen::resume() {
    pausedAt_.reset();
    app().ui().focus({});
    PlayScreen::onShown();
}

void PlayScreen::say(const Message& text, Tone tone) {
    speech_ = text;
    tone_ = tone;
    spokenAt_ = app().now();
    app().redraw();
}

void PlayScreen::refuse(const Message& why) {
    say(why, Tone::Bad);
    app().play(ui::Sound::Refuse);
}

} // namespace lianqi
