#pragma once

#include <typeindex>

#include "game/app/screen.hpp"
#include "game/app/workers.hpp"
#include "game/profile/places.hpp"
#include "game/profile/profile.hpp"

namespace lianqi {

/// The whole program behind the window: events and the time go in, and scenes come out. It needs no display.
/// An Error thrown by any callback of a screen is shown to the player.
class App {
public:
    /// Draws a sheet over the screen, and gets the time when it appeared.
    using Overlay = std::function<void(ui::Ui&, double shownAt)>;

    /// Without a `language`, it is the profile's, or else the system's.
    App(ui::Desktop& desktop, Places places, std::optional<Language> language = {});
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// For the frame loop. Times are in seconds.
    void handle(const Event& event);
    void update(double now);
    bool wantsFrame() const { return stale_ || now_ >= ui_.nextRedraw(); }
    const platform::Scene& frame();
    /// From now on, a screen that is fading in may take a few frames to bake its pictures, and so keeps
    /// moving.
    void spreadBaking() { spreadsBaking_ = true; }
    bool finished() const { return screens_.empty(); }

    /// A screen's constructor takes the App first.
    template <class Kind, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
    }
    void push(std::unique_ptr<Screen> screen);
    /// Both leave the old screen alive until its callback has returned.
    void replace(std::unique_ptr<Screen> screen);
    void back();
    Screen& top() const { return *screens_.back(); }

    void showOverlay(Overlay overlay);
    void closeOverlay();
    bool hasOverlay() const { return !overlays_.empty(); }
    /// A few words that fade by themselves.
    void notify(const Message& text);
    void play(ui::Sound sound, int semitones = 0);
    void redraw() { stale_ = true; }
    void quit() { quitFrom(screens_.size()); }

    double now() const { return now_; }
    ui::Ui& ui() { return ui_; }
    const Places& places() const { return places_; }
    Profile& profile() { return profile_; }
    Scribe& scribe() { return scribe_; }
    Workers& workers() { return workers_; }
    const Translator& translator() const { return translator_; }
    void setLanguage(Language language);

    /// The one object of a kind that screens share, such as a cache. Its constructor takes the App.
    template <class Kind>
    Kind& shared() {
        std::shared_ptr<void>& object = shared_[typeid(Kind)];
        if (!object) {
            object = std::make_shared<Kind>(*this);
        }
        return *static_cast<Kind*>(object.get());
    }

private:
    void guarded(const Callback& run);
    void reportLater(const Message& trouble);
    void compose();
    void drawNotice();
    void retireTop();
    void reveal();
    void quitFrom(std::size_t depth);

    Places places_;
    Workers workers_;
    Scribe scribe_;
    Profile profile_;
    Translator translator_;
    ui::Ui ui_;
    std::map<std::type_index, std::shared_ptr<void>> shared_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> retired_;
    std::vector<std::pair<Overlay, double>> overlays_;
    Message notice_;
    double noticeAt_ = ui::longAgo;
    double shownAt_ = ui::longAgo;
    Point pixels_ = ui::designSize;
    double now_ = 0;
    /// The picture is out of date; the controls are.
    bool stale_ = true;
    bool undeclared_ = true;
    bool spreadsBaking_ = false;
};

} // namespace lianqi
