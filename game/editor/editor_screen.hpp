#pragma once

#include "game/editor/draft_file.hpp"
#include "game/editor/judge.hpp"
#include "game/game.hpp"

namespace lianqi {

/// The one editor frame: files, undo, the verdict and play-testing, round a game's own tools.
class EditorScreen final : public Screen {
public:
    /// `bytes` are what `file` holds. Without a file, the first save asks for one.
    EditorScreen(App& app, Level level, Path file = {}, std::string bytes = {});

    void draw(ui::Ui& ui) override;
    void update() override;
    void confirmLeaving(const Callback& leave) override { file_.confirmClosing(leave); }

    const Draft& draft() const { return editor_.draft; }
    void recoveredFrom(const Path& copy) { file_.recoveredFrom(copy); }

private:
    void follow();
    void leave();
    void drawTop(ui::Ui& ui);
    void drawPanel(ui::Ui& ui, Rect rect);
    void drawFinding(ui::Ui& ui, Rect strip);
    void offerNew();
    void offerOpen();
    void switchTo(const std::function<std::unique_ptr<Screen>()>& make);
    void playTest(bool watchSolution);

    Editor editor_;
    DraftFile file_;
    Judge judge_;
    const Game* game_ = nullptr;
    std::unique_ptr<EditorTools> tools_;
    int page_ = 0;
};

} // namespace lianqi
