#include "tests/game/harness.hpp"

#include "game/play/play_screen.hpp"
#include "game/screens/home_screen.hpp"

namespace lianqi::test {

Harness::Harness(Language language) : language_(language) {
    relaunch();
}

void Harness::relaunch() {
    app_.reset();
    app_.emplace(desktop, Places{sourceFolder(), scratch.path() / "lianqi"}, language_);
    app_->open<HomeScreen>();
    app_->update(now_);
}

Path Harness::play(std::string_view json, std::optional<Seed> seed) {
    Path file = scratch.write("level.json", json);
    openSession(app(), loadSession(file, app().places(), seed));
    return file;
}

const ui::Control* Harness::find(std::string_view id) {
    app().frame();
    return app().ui().find(id);
}

Rect Harness::areaOf(std::string_view id) {
    const ui::Control* control = find(id);
    if (control == nullptr) {
        throw std::logic_error("no control \"" + std::string(id) + "\" on a screen that shows:\n" + texts());
    }
    return control->area;
}

void Harness::send(Event event) {
    if (event.kind != Event::Kind::Resize) {
        event.at = event.at * app().ui().canvas.scale();
    }
    app().handle(event);
}

void Harness::click(std::string_view id, MouseButton button) {
    clickAt(areaOf(id).center(), button);
}

void Harness::clickAt(Point at, MouseButton button) {
    send({Event::Kind::Press, at, button});
    send({Event::Kind::Release, at, button});
}

void Harness::drag(Point from, Point to) {
    send({Event::Kind::Press, from});
    send({Event::Kind::Move, to});
    send({Event::Kind::Release, to});
}

void Harness::key(const std::string& name) {
    send({.kind = Event::Kind::Key, .text = name});
}

void Harness::type(const std::string& text) {
    send({.kind = Event::Kind::Text, .text = text});
}

void Harness::wait(double seconds) {
    now_ += seconds;
    app().update(now_);
}

void Harness::settle() {
    while (!app().finished()) {
        app().update(now_);
        app().scribe().flush();
        app().frame();
        if (!app().workers().busy()) {
            return;
        }
        app().workers().sleep(std::chrono::milliseconds(2));
    }
}

std::string Harness::texts() {
    app().frame();
    std::string all;
    for (const std::string& text : app().ui().canvas.texts()) {
        all += text + '\n';
    }
    return all;
}

} // namespace lianqi::test
