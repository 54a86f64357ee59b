#include "game/editor/editor_screen.hpp"

#include "game/editor/level_form.hpp"
#include "game/editor/open_editor.hpp"
#include "game/language/capitals.hpp"
#include "game/play/play_screen.hpp"
#include "game/screens/help_screen.hpp"
#include "game/screens/start_level.hpp"

namespace lianqi {

EditorScreen::EditorScreen(App& app, Level level, Path file, std::string bytes)
    : Screen(app),
      editor_(app, std::move(level)),
      file_(editor_, std::move(file), std::move(bytes)),
      judge_(app) {
    follow();
}

/// Brings the verdict and the tools in step with the draft, which a reload may even turn into another game.
void EditorScreen::follow() {
    judge_.consider(draft().level());
    editor_.faultyCells = judge_.finding().faultyCells;
    if (const Game* game = &gameOf(*draft().level().setup); game != game_) {
        game_ = game;
        tools_ = game->editorTools(editor_);
    }
}

void EditorScreen::update() {
    file_.update();
    judge_.consider(draft().level());
    judge_.update();
}

void EditorScreen::draw(ui::Ui& ui) {
    follow();
    Rect body = ui.canvas.bounds().inset(theme::margin, 18);
    body.cutTop(70);
    const Rect panel = body.cutLeft(330, 18);
    const Rect strip = body.cutBottom(56, 8);
    // Before the tools, which may have a use of their own for it.
    ui.shortcut("Esc", [this] { leave(); });
    tools_->drawBoard(ui, body);
    drawPanel(ui, panel);
    editor_.viewport.controls(ui, Rect(body).cutBottom(34));
    drawFinding(ui, strip);
    drawTop(ui);
    ui::errorBanner(ui.canvas, file_.error());
}

void EditorScreen::leave() {
    file_.confirmClosing([this] { app().back(); });
}

void EditorScreen::drawTop(ui::Ui& ui) {
    const ui::Button back{.label = "Back"_msg, .action = [this] { leave(); }};
    const Message name =
        !draft().level().title.empty() ? app().translator()(draft().level().title) : "Untitled"_msg;
    const Message place =
        file_.path().empty() ? "Editor"_msg : Message::verbatim(file_.path().filename().string());
    Rect strip =
        ui::header(ui, file_.modified() ? "{} · {}"_msg("Not saved"_msg, place) : place, name, back, 300)
            .inset(0, 4);

    const Buttons files{
        {.label = "New"_msg, .key = "Ctrl+N", .action = [this] { offerNew(); }, .icon = ui::Icon::File},
        {.label = "Open"_msg, .key = "Ctrl+O", .action = [this] { offerOpen(); }, .icon = ui::Icon::Folder},
        {.label = "Copy to the clipboard"_msg,
         .key = "Ctrl+C",
         .action = [this] { copyLevel(app(), draft().level()); },
         .icon = ui::Icon::Copy},
        {.label = "Undo"_msg,
         .key = "Ctrl+Z",
         .action = [this] { editor_.draft.undo(); },
         .enabled = draft().canUndo(),
         .icon = ui::Icon::Undo},
        {.label = "Redo"_msg,
         .key = "Ctrl+Y",
         .action = [this] { editor_.draft.redo(); },
         .enabled = draft().canRedo(),
         .icon = ui::Icon::Redo},
    };
    const Buttons main{
        {.label = "Save"_msg, .key = "Ctrl+S", .action = [this] { file_.save(); }},
        {.label = "Save as"_msg, .key = "Ctrl+Shift+S", .action = [this] { file_.saveAs(); }},
        {.label = "Play-test"_msg,
         .key = "F5",
         .action = [this] { playTest(false); },
         .look = ui::Look::Primary},
    };
    ui::iconRow(ui, strip.cutLeft(250, theme::gap), files, Align::Left);
    ui::buttonRow(ui, strip, main, Align::Right);
    if (draft().canRedo()) {
        ui.shortcut("Ctrl+Shift+Z", files.back().action);
    }
    offerHelp(app(), game_, HelpScreen::Start::AtTheEditor);
}

void EditorScreen::drawPanel(ui::Ui& ui, Rect rect) {
    ui.canvas.fill(rect, theme::panel, theme::panelRadius);
    rect = rect.inset(16);
    const std::array pages{"page|Draw"_msg, "Rules"_msg, "page|About"_msg};
    ui::segmented(ui, rect.cutTop(theme::buttonHeight, 14), pages, page_, [this](int page) { page_ = page; });
    for (int page = 0; page < std::ssize(pages); ++page) {
        ui.shortcut("Ctrl+" + std::to_string(page + 1), [this, &ui, page] {
            page_ = page;
            ui.focus({});
        });
    }
    ui.startFocusHere();
    ui::Form form(ui, rect, page_ == 2 ? 62 : 84, 40);
    if (page_ == 0) {
        tools_->drawPalette(form);
    } else if (page_ == 1) {
        tools_->drawRules(form);
    } else {
        drawLevelForm(editor_, form);
    }
}

void EditorScreen::drawFinding(ui::Ui& ui, Rect strip) {
    const Finding& finding = judge_.finding();
    constexpr std::array<std::pair<ui::Icon, Color>, 4> looks{{{ui::Icon::More, theme::quiet},
                                                               {ui::Icon::Check, theme::mint},
                                                               {ui::Icon::Warning, theme::coral},
                                                               {ui::Icon::Help, theme::gold}}};
    // What a blank level lacks is a first step, not a mistake.
    const bool blank = finding.kind == Finding::Kind::Bad && file_.path().empty() && !draft().canUndo();
    const auto [icon, color] =
        blank ? std::pair(ui::Icon::Brush, theme::quiet) : looks[static_cast<int>(finding.kind)];
    ui.canvas.fill(strip, theme::well, theme::panelRadius);
    strip = strip.inset(8);
    ui::drawIcon(ui.canvas, icon, strip.cutLeft(40, 6).center(), 26, {color});
    if (!finding.solution.empty()) {
        const Buttons watch{
            {.label = "Watch the solution"_msg, .key = "F6", .action = [this] { playTest(true); }}};
        strip.cutRight(ui::buttonRow(ui, strip, watch, Align::Right).width, theme::gap);
    }
    ui.canvas.text(capitalised(app().translator(), finding.text), strip,
                   {.size = 17, .color = color.lighter(0.25), .lines = 2});
}

void EditorScreen::playTest(bool watchSolution) {
    Level level = draft().level();
    if (const std::vector<Fault> faults = faultsOf(level); !faults.empty()) {
        throw Error(capitalised(app().translator(), faults.front().cause));
    }
    if (watchSolution) {
        level.moves.clear();
        level.progress.reset();
    }
    const Finding& finding = judge_.finding();
    Session session = beginSession(std::move(level), app().places(),
                                   watchSolution ? std::optional(finding.seed) : std::nullopt);
    session.trial = true;
    session.showSolution = watchSolution;
    if (!finding.solution.empty() && (!session.deal || watchSolution)) {
        session.solution = finding.solution;
    }
    openSession(app(), std::move(session));
}

void EditorScreen::switchTo(const std::function<std::unique_ptr<Screen>()>& make) {
    file_.confirmClosing([this, make] { app().replace(make()); });
}

void EditorScreen::offerNew() {
    chooseGame(app(),
               [this](const Game& game) { switchTo([this, &game] { return editorOnBlank(app(), game); }); });
}

void EditorScreen::offerOpen() {
    const auto open = [this](const Path& file) {
        switchTo([this, file] { return editorOnFile(app(), file); });
    };
    chooseFile(app(), file_.path().empty() ? app().places().myLevels() : file_.path().parent_path(), open);
}

} // namespace lianqi
