#include "game/app/window_loop.hpp"

#include <future>
#include <utility>

#include "game/app/dialogs.hpp"
#include "game/app/double_click_guard.hpp"
#include "game/app/settings.hpp"
#include "game/platform/folders.hpp"
#include "game/platform/window.hpp"

namespace lianqi {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr double frameTime = 1.0 / 60;
/// SFML cannot wait for an event with a time limit, so the loop polls: often while the player is at work,
/// and seldom once the screen is still.
constexpr double eagerPoll = 0.004;
constexpr double drowsyPoll = 0.04;
constexpr double drowsyAfter = 0.6;

class RealDesktop final : public ui::Desktop {
public:
    void play(ui::Sound sound, int semitones, double volume) override {
        speaker_.play([=] { return ui::synthesize(sound, semitones, volume); });
    }
    std::string clipboard() override { return platform::clipboardText(); }
    void setClipboard(const std::string& text) override { platform::setClipboardText(text); }

private:
    platform::Speaker speaker_;
};

platform::Picture icon() {
    constexpr int side = 128;
    platform::Picture picture(side, side);
    Pen pen(picture, {1, 1});
    ui::paintEmblem(pen, side);
    return picture;
}

void loop(App& app, platform::Window& window) {
    const Clock::time_point start = Clock::now();
    const auto now = [&] { return Seconds(Clock::now() - start).count(); };
    double lastEvent = 0;
    double lastFrame = -frameTime;
    Point size;
    DoubleClickGuard guard;
    while (true) {
        window.setFullScreen(app.profile().get(settings::fullScreen));
        app.update(now());
        while (const std::optional<Event> event = window.poll()) {
            if (guard.admits(*event, app)) {
                app.handle(*event);
            }
            lastEvent = app.now();
        }
        if (std::exchange(size, window.size()) != window.size()) {
            app.handle({Event::Kind::Resize, size});
        }
        if (app.finished()) {
            return;
        }
        if (app.wantsFrame() && app.now() >= lastFrame + frameTime) {
            lastFrame = app.now();
            window.present(app.frame());
        }
        const double poll = now() < lastEvent + drowsyAfter ? eagerPoll : drowsyPoll;
        const double due = std::max(app.wantsFrame() ? 0 : app.ui().nextRedraw(), lastFrame + frameTime);
        app.workers().sleep(Seconds(std::min(poll, due - now())));
    }
}

} // namespace

void runWindow(std::optional<Language> language, const std::function<void(App&)>& start) {
    RealDesktop desktop;
    App app(desktop, {platform::shippedFolder(), platform::userFolder()}, language);
    start(app);
    // Loading fonts takes about as long as opening the window, so they happen side by side.
    std::future<platform::Picture> prepared = std::async(std::launch::async, [&] {
        if (const std::optional<std::string> package = platform::missingFontPackage()) {
            // In English, since it may be the Chinese font that is missing.
            tell(app,
                 Message::verbatim(
                     "A font is missing. Install the package {}, and start again."_msg(*package).english()));
        }
        app.frame();
        return icon();
    });
    platform::Window window(ui::designSize);
    window.setIcon(prepared.get());
    app.spreadBaking();
    loop(app, window);
}

} // namespace lianqi
