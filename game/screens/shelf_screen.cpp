#include "game/screens/shelf_screen.hpp"

#include "game/editor/open_editor.hpp"
#include "game/play/library.hpp"
#include "game/screens/help_screen.hpp"
#include "game/screens/start_level.hpp"

namespace lianqi {
namespace {

constexpr double sidebarWidth = 250;
constexpr double cardHeight = 216;
constexpr double leastCardWidth = 220;

} // namespace

ShelfScreen::ShelfScreen(App& app, const Game* game, Message title)
    : Screen(app), game_(game), title_(std::move(title)), previews_(app) {}

void ShelfScreen::refresh() {
    app().scribe().flush();
    saves_ = newestFirst(app().places().saves());
    shelves_ = list();
    chosen_ = std::min(chosen_, static_cast<int>(shelves_.size()) - 1);
    previews_.refresh();
}

void ShelfScreen::update() {
    // A menu that is open refers to the shelves as they were.
    if (app().now() < nextLook_ || app().hasOverlay()) {
        return;
    }
    nextLook_ = app().now() + 1;
    if (previews_.refresh() || outdated()) {
        refresh();
        app().redraw();
    }
}

void ShelfScreen::choose(int shelf) {
    chosen_ = shelf;
    cardScroller_.scrollTo(0);
}

void ShelfScreen::draw(ui::Ui& ui) {
    const Rect strip =
        ui::header(ui, game_ == nullptr ? Message() : game_->title(), title_, backButton(app()), 300);
    offerHelp(app(), game_);
    Rect body = ui.canvas.bounds().inset(theme::margin, 28);
    body.cutTop(70);
    const Rect sidebar = body.cutLeft(sidebarWidth, 28);

    const Shelf& shelf = shelves_[chosen_];
    if (!shelf.error.empty()) {
        ui.canvas.text(shelf.error, body.cutTop(48, 6), {.size = 16, .color = theme::coral, .lines = 2});
    }
    if (shelf.files.empty()) {
        ui.canvas.text(shelf.whenEmpty, body.inset(140),
                       {.size = 20, .color = theme::quiet, .align = Align::Center, .lines = 6});
    }
    const int count = static_cast<int>(shelf.files.size());
    // A short shelf gets larger cards, in three rows.
    const int columns = std::clamp((count + 2) / 3, 3, static_cast<int>(body.width / leastCardWidth));
    cardScroller_.grid(ui, "cards", body, count, columns, cardHeight, theme::gap,
                       [&](int index, Rect rect) { drawCard(ui, rect, index); });
    drawShelves(ui, sidebar);
    ui::buttonRow(ui, strip.inset(0, 4), actions(), Align::Right);
    previews_.loadWanted();
}

void ShelfScreen::drawShelves(ui::Ui& ui, Rect area) {
    shelfScroller_.grid(
        ui, "shelves", area, static_cast<int>(shelves_.size()), 1, 64, 8, [&](int index, Rect rect) {
            ui::card(
                ui, "shelf " + std::to_string(index + 1), rect, [this, index] { choose(index); },
                index == chosen_);
            rect = rect.inset(16, 8);
            ui.canvas.text(shelves_[index].title, rect.cutTop(28), {.size = 19, .bold = index == chosen_});
            ui.canvas.text(shelves_[index].note, rect, {.size = 14, .color = theme::quiet});
        });
}

void ShelfScreen::drawCard(ui::Ui& ui, Rect rect, int index) {
    const Shelf& shelf = shelves_[chosen_];
    const Path file = shelf.files[index];
    const std::string id = file.stem().string();
    if (index == shelf.next.value_or(0)) {
        ui.startFocusHere();
    }
    const ui::Feel feel = ui::card(
        ui, id, rect, [this, file] { open(file); }, index == shelf.next);
    if (index == shelf.next) {
        ui.shortcut("Enter", [this, file] { open(file); });
    }
    const Preview* preview = previews_.find(file);
    if (preview == nullptr) {
        return;
    }
    rect = rect.inset(12, 10);
    Rect details = rect.cutBottom(26);
    const Message title = preview->title(app().translator());
    ui.canvas.text(shelf.firstNumber > 0 ? "numbered|{}  {}"_msg(shelf.firstNumber + index, title) : title,
                   rect.cutBottom(28, 4), {.bold = true});
    preview->draw(app(), rect);

    const auto offer = [this, file, title] { showMenu(app(), title, choicesFor(file)); };
    const Rect more = details.cutRight(30).inset(-4);
    if (ui.add({.id = id + " more", .area = more, .activate = offer, .focusable = false}).hovered ||
        feel.focused) {
        ui.canvas.fill(more, theme::panelLit, theme::radius);
        ui.tooltip(more, "{} ({})"_msg("More"_msg, "M"));
        ui.shortcut("M", offer);
    }
    ui::drawIcon(ui.canvas, ui::Icon::More, more.center(), 20, {theme::quiet});
    if (preview->session) {
        drawDetails(ui, details, *preview);
    }
}

/// A draft that cannot be played yet opens in the editor, which shows why.
void ShelfScreen::open(const Path& file) {
    if (faultsOf(readDraftFile(file)).empty()) {
        startLevel(app(), file);
    } else {
        app().push(editorOnFile(app(), file));
    }
}

void ShelfScreen::drawDetails(ui::Ui& ui, Rect rect, const Preview& preview) {
    const std::string& key = preview.session->level.id;
    const Record record = app().profile().record(key);
    ui::drawStars(ui.canvas, rect.cutLeft(62, 8).center(), 19, record.stars);
    const std::optional<long long> best = record.score ? record.score : record.cost;
    if (!saveOf(key, saves_).empty()) {
        ui.canvas.text("In progress"_msg, rect, {.size = 14, .color = theme::mint});
    } else if (best) {
        ui.canvas.text(
            "{} · {}"_msg(ui::grouped(*best), ui::minutesAndSeconds(record.millis.value_or(0) / 1000)), rect,
            {.size = 14, .color = theme::quiet});
    }
}

ui::Button ShelfScreen::editCopyButton(const Path& file) {
    return {.label = "Edit a copy"_msg, .key = "C", .action = [this, file] {
                app().push(editorOnCopy(app(), readDraftFile(file)));
            }};
}

ui::Button ShelfScreen::copyButton(const Path& file) {
    return {.label = "Copy to the clipboard"_msg, .key = "Ctrl+C", .action = [this, file] {
                copyLevel(app(), readDraftFile(file));
            }};
}

} // namespace lianqi
