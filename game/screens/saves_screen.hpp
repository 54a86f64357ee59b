#pragma once

#include "game/screens/shelf_screen.hpp"

namespace lianqi {

/// The games in hand, and the replays of finished ones.
class SavesScreen final : public ShelfScreen {
public:
    enum class Part { Saves, Replays };

    explicit SavesScreen(App& app, Part part = Part::Saves);

private:
    std::vector<Shelf> list() override;
    Buttons actions() override;
    Buttons choicesFor(const Path& file) override;
    void drawDetails(ui::Ui& ui, Rect rect, const Preview& preview) override;

    /// Where a file was last opened from.
    Path folder_;
};

} // namespace lianqi
