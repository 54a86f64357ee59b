#include "game/junqi/opening/arrange_screen.hpp"

#include <nlohmann/json.hpp>

#include "engine/junqi/qq_files.hpp"
#include "engine/level/json_text.hpp"
#include "game/app/app.hpp"
#include "game/platform/disk.hpp"
#include "game/platform/folders.hpp"
#include "game/play/session.hpp"
#include "game/screens/file_browser.hpp"

namespace lianqi::junqi {
namespace {

/// As the text of a layout file.
const Setting<std::string> lastLayout{"junqi-layout"};

Layout dealtLayout() {
    Random random(randomSeed());
    return randomLayout(random);
}

/// For each piece of `next`, the place of an equal piece of `before` that has left it.
std::array<Place, placeCount> originsOf(const Layout& next, Layout before) {
    std::array<Place, placeCount> origins{};
    for (Place place = 0; place < placeCount; ++place) {
        origins[place] = place;
    }
    const Layout original = before;
    for (Place place = 0; place < placeCount; ++place) {
        for (Place from = 0; from < placeCount && next.places[place] != original.places[place]; ++from) {
            if (before.places[from] == next.places[place] && original.places[from] != next.places[from]) {
                origins[place] = from;
                before.places[from].reset();
                break;
            }
        }
    }
    return origins;
}

} // namespace

Layout recalledLayout(const Profile& profile) {
    try {
        return readLayoutFile(profile.get(lastLayout)).layout;
    } catch (const Error&) {
        return dealtLayout(); // There has been no game yet.
    }
}

ArrangeScreen::ArrangeScreen(App& app, Arrangement arrangement)
    : Screen(app),
      arrangement_(std::move(arrangement)),
      layouts_{arrangement_.start       ? *arrangement_.start
               : arrangement_.curtained ? dealtLayout()
                                        : recalledLayout(app.profile())},
      shelf_(listLayouts(app.places())),
      origins_(originsOf(layout(), layout())),
      curtainAt_(arrangement_.curtained ? std::optional(app.now()) : std::nullopt) {}

void ArrangeScreen::change(const Layout& next) {
    putDown();
    if (next != layout()) {
        origins_ = originsOf(next, layout());
        changedAt_ = app().now();
        layouts_.push_back(next);
        app().play(ui::Sound::Step);
    }
}

void ArrangeScreen::undo() {
    const std::size_t kept = layouts_.size() - 1;
    change(Layout(layouts_[kept - 1]));
    layouts_.resize(kept);
}

void ArrangeScreen::pick(Station station) {
    if (stations[station].zone != arrangement_.seat) {
        refuse("your army starts in its own zone"_msg);
        return;
    }
    const Place place = placeOf(station);
    if (!held_ && layout().places[place]) {
        held_ = place;
        refusal_ = {};
        app().play(ui::Sound::Select);
    } else if (held_ == place) {
        putDown();
    } else if (const Message why =
                   held_ ? layout().swapRefusal(*held_, place) : placementRefusal(Rank::Marshal, place);
               !why.empty()) {
        refuse(why);
    } else {
        Layout next = layout();
        std::swap(next.places[*held_], next.places[place]);
        change(next);
    }
}

void ArrangeScreen::putDown() {
    held_.reset();
    refusal_ = {};
}

void ArrangeScreen::refuse(const Message& why) {
    refusal_ = why;
    refusedAt_ = app().now();
    app().play(ui::Sound::Refuse);
}

void ArrangeScreen::onHidden() {
    if (!arrangement_.curtained) {
        app().profile().set(lastLayout, compactJson(toJson(NamedLayout{{}, layout()})));
    }
}

void ArrangeScreen::finish() {
    app().back();
    arrangement_.done(layout());
}

ui::Button ArrangeScreen::leaveButton() {
    ui::Button leave = backButton(app());
    if (arrangement_.followsOthers || (arrangement_.curtained && layouts_.size() > 1)) {
        leave.action = [this] {
            ask(app(), "Leave the set-up?"_msg, "The armies that have been set up will be lost."_msg,
                {cancelButton(),
                 {.label = "Leave"_msg,
                  .key = "Enter",
                  .action = [this] { app().back(); },
                  .look = ui::Look::Danger}});
        };
    }
    return leave;
}

Buttons ArrangeScreen::buttons() {
    return {
        {.label = "layout|Random"_msg, .key = "R", .action = [this] { change(dealtLayout()); }},
        {.label = "layout|Mirror"_msg, .key = "M", .action = [this] { change(layout().mirrored()); }},
        {.label = "Undo"_msg, .key = "Ctrl+Z", .action = [this] { undo(); }, .enabled = layouts_.size() > 1},
        keepButton(),
        {.label = "Open .jql…"_msg, .key = "Ctrl+O", .action = [this] { openFile(); }},
        {.label = "Save as .jql…"_msg, .key = "Ctrl+E", .action = [this] { exportFile(); }},
        {.label = "Ready"_msg, .key = "S", .action = [this] { finish(); }, .look = ui::Look::Primary},
    };
}

/// Saves the layout, or deletes it if it is one that the player has saved.
ui::Button ArrangeScreen::keepButton() {
    const auto own = std::ranges::find_if(
        shelf_, [this](const ShelvedLayout& shelved) { return shelved.isOwn && shelved.layout == layout(); });
    if (own != shelf_.end()) {
        const auto remove = [this, file = own->file] {
            app().notify("It was moved to {}"_msg(moveInto(app().places().bin(), file).string()));
            shelf_ = listLayouts(app().places());
        };
        return {.label = "Delete layout"_msg, .key = "Del", .action = remove, .look = ui::Look::Danger};
    }
    const auto keep = [this](const std::string& title) {
        keepLayout(app().places(), title, layout());
        shelf_ = listLayouts(app().places());
        scroller_.scrollTo(0);
    };
    return {.label = "Keep layout…"_msg, .key = "Ctrl+S", .action = [this, keep] {
                const auto kept = std::ranges::count(shelf_, true, &ShelvedLayout::isOwn);
                prompt(app(), "Name this layout"_msg, app().translator()("My layout {}"_msg(kept + 1)), keep);
            }};
}

void ArrangeScreen::openFile() {
    browse(app(), {"Open a layout"_msg, platform::homeFolder(), {".jql", ".json"}},
           [this](const Path& file) { change(loadLayout(file).layout); });
}

void ArrangeScreen::exportFile() {
    browse(app(), {"Save for QQ Games"_msg, platform::homeFolder(), {".jql"}, "layout"},
           [this](const Path& file) {
               platform::writeAtomically(file, writeJql(layout()));
               app().notify("The layout is in {}"_msg(file.string()));
           });
}

} // namespace lianqi::junqi
