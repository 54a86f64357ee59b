#pragma once

#include "game/app/app.hpp"
#include "game/editor/draft.hpp"
#include "game/ui/field_set.hpp"
#include "game/ui/viewport.hpp"

namespace lianqi {

/// What the editor's frame gives to a game's tools.
class Editor {
public:
    Editor(App& owner, Level level) : app(owner), draft(std::move(level)) {}

    App& app;
    Draft draft;
    /// The frame draws its zoom buttons; the tools place the board with it, and pass it their events.
    ui::Viewport viewport;
    ui::FieldSet fields;

    template <class Own>
    const Own& setup() const {
        return draft.level().as<Own>();
    }

    /// Lets `change` alter a copy of the game's own set-up, which becomes the draft's.
    template <class Own>
    void edit(const std::function<void(Own&)>& change, std::string_view gesture = {}) {
        const auto own = std::make_shared<Own>(setup<Own>());
        change(*own);
        Level level = draft.level();
        level.setup = own;
        draft.change(std::move(level), gesture);
    }

    /// The cells to mark as at fault.
    std::vector<Cell> faultyCells;
};

/// One game's part of the editor. It keeps no part of the level, which undo and reloading replace.
class EditorTools {
public:
    virtual ~EditorTools() = default;

    virtual void drawBoard(ui::Ui& ui, Rect area) = 0;
    /// The panel's first two pages: what to draw with, and the game's own keys.
    virtual void drawPalette(ui::Form& form) = 0;
    virtual void drawRules(ui::Form& form) = 0;
};

} // namespace lianqi
