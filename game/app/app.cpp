#include "game/app/app.hpp"

#include "game/app/dialogs.hpp"
#include "game/app/settings.hpp"
#include "game/platform/locale.hpp"
#include "game/ui/motion.hpp"

namespace lianqi {
namespace {

Language chosenLanguage(const Profile& profile) {
    const std::string name = folded(profile.get(settings::language));
    return name == "zh" ? Language::Chinese : name == "en" ? Language::English : platform::systemLanguage();
}

} // namespace

App::App(ui::Desktop& desktop, Places places, std::optional<Language> language)
    : places_(std::move(places)),
      scribe_([this](const Message& trouble) {
          workers_.post(
              [this, trouble] { notify("{}. You can play on, but this is not saved."_msg(trouble)); });
      }),
      profile_(places_.profile(), scribe_, [this](const Message& trouble) { reportLater(trouble); }),
      translator_(language ? *language : chosenLanguage(profile_)),
      ui_(translator_, desktop) {}

App::~App() {
    if (!finished()) {
        top().onHidden();
    }
    // A screen may refer to one under it.
    retired_.clear();
    while (!screens_.empty()) {
        screens_.pop_back();
    }
}

void App::handle(const Event& event) {
    if (finished()) {
        return;
    }
    switch (event.kind) {
    case Event::Kind::Resize:
        pixels_ = event.at;
        guarded([] {});
        break;
    case Event::Kind::Expose:
        redraw();
        break;
    case Event::Kind::FocusLost:
        guarded([&] { top().onFocusLost(); });
        break;
    case Event::Kind::Close:
        guarded([&] { quit(); });
        break;
    default:
        // Several events can come between two frames, and each must meet the screen as the last one left it.
        if (undeclared_) {
            compose();
        }
        const bool wasStale = stale_;
        bool changed = true;
        guarded([&] { changed = ui_.handle(event); });
        stale_ = wasStale || changed;
        undeclared_ = changed;
    }
}

void App::update(double now) {
    now_ = now;
    for (const Workers::Delivery& delivery : workers_.collect()) {
        guarded(delivery);
    }
    if (!finished()) {
        try {
            top().update();
        } catch (const Error& error) {
            tell(*this, error.message());
        }
        retired_.clear();
        undeclared_ = undeclared_ || stale_;
    }
}

void App::guarded(const Callback& run) {
    try {
        run();
    } catch (const Error& error) {
        play(ui::Sound::Refuse);
        tell(*this, error.message());
    }
    retired_.clear();
    stale_ = undeclared_ = true;
}

void App::reportLater(const Message& trouble) {
    workers_.post([this, trouble] { tell(*this, trouble); });
}

const platform::Scene& App::frame() {
    compose();
    stale_ = false;
    return ui_.canvas.scene();
}

void App::compose() {
    undeclared_ = false;
    ui_.reducedMotion = profile_.get(settings::reducedMotion);
    ui_.begin(pixels_, now_);
    ui_.canvas.table();
    const double arrived = ui_.progress(shownAt_, theme::quick);
    if (spreadsBaking_ && arrived < 1) {
        ui_.canvas.limitBaking(std::chrono::milliseconds(3));
    }
    ui_.canvas.faded(0.3 + 0.7 * ui::easeOut(arrived), [&] { top().draw(ui_); });
    if (hasOverlay()) {
        overlays_.back().first(ui_, overlays_.back().second);
    }
    ui_.shortcut("F11", [this] { profile_.set(settings::fullScreen, !profile_.get(settings::fullScreen)); });
    ui_.shortcut("Ctrl+Q", [this] { quit(); });
    ui_.shortcut("Ctrl+M", [this] {
        profile_.set(settings::muted, !profile_.get(settings::muted));
        notify(profile_.get(settings::muted) ? "Sound is off"_msg : "Sound is on"_msg);
    });
    drawNotice();
    ui_.end();
}

void App::drawNotice() {
    constexpr double secondsPerByte = 0.04;
    constexpr double maxWidth = 760;
    const double end = noticeAt_ + 2 + secondsPerByte * static_cast<double>(translator_(notice_).size());
    const double opacity = ui_.progress(noticeAt_, theme::quick) - ui_.progress(end, theme::gentle);
    if (opacity <= 0) {
        return;
    }
    ui::Canvas& canvas = ui_.canvas;
    const ui::TextStyle style{.color = theme::ink, .align = Align::Center, .lines = 3};
    const Point size = canvas.measure(notice_, style, maxWidth) + Point{40, 22};
    // Over the header, where it hides no part of a board.
    const Rect box = Rect::around({canvas.bounds().center().x, 20 + size.y / 2}, size);
    // A click puts it away, and never reaches a button that it hides.
    ui_.add(
        {.id = "notice", .area = box, .activate = [this] { noticeAt_ = ui::longAgo; }, .focusable = false});
    canvas.faded(opacity, [&] {
        canvas.glow(box.moved({0, 4}), theme::black.faded(0.35), 14, 18);
        canvas.fill(box, theme::ivory, 14);
        canvas.text(notice_, Rect::around(box.center(), {maxWidth, size.y}), style);
    });
}

void App::push(std::unique_ptr<Screen> screen) {
    const bool first = finished();
    if (!first) {
        top().onHidden();
        noticeAt_ = ui::longAgo;
    }
    screens_.push_back(std::move(screen));
    reveal();
    shownAt_ = first ? ui::longAgo : now_;
}

void App::replace(std::unique_ptr<Screen> screen) {
    retireTop();
    screens_.push_back(std::move(screen));
    reveal();
}

void App::back() {
    retireTop();
    if (!finished()) {
        reveal();
    }
}

void App::retireTop() {
    top().onHidden();
    retired_.push_back(std::move(screens_.back()));
    screens_.pop_back();
}

void App::reveal() {
    overlays_.clear();
    ui_.focus({});
    shownAt_ = now_;
    stale_ = undeclared_ = true;
    top().onShown();
}

/// Asks each screen in turn, from the top down.
void App::quitFrom(std::size_t depth) {
    if (depth > 0) {
        screens_[depth - 1]->confirmLeaving([this, depth] { quitFrom(depth - 1); });
        return;
    }
    top().onHidden();
    while (!finished()) {
        retired_.push_back(std::move(screens_.back()));
        screens_.pop_back();
    }
}

void App::showOverlay(Overlay overlay) {
    overlays_.emplace_back(std::move(overlay), now_);
    ui_.focus({});
    stale_ = undeclared_ = true;
}

void App::closeOverlay() {
    if (hasOverlay()) {
        overlays_.pop_back();
        ui_.focus({});
        stale_ = undeclared_ = true;
    }
}

void App::notify(const Message& text) {
    notice_ = text;
    noticeAt_ = now_;
    redraw();
}

void App::play(ui::Sound sound, int semitones) {
    const int volume = profile_.get(settings::volume, 0, settings::maxVolume);
    if (volume > 0 && !profile_.get(settings::muted)) {
        ui_.desktop.play(sound, semitones, 1.0 * volume / settings::maxVolume);
    }
}

void App::setLanguage(Language language) {
    translator_ = Translator(language);
    profile_.set(settings::language, language == Language::Chinese ? "zh" : "en");
}

} // namespace lianqi
