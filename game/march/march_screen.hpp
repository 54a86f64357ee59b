#pragma once

#include "game/march/map_view.hpp"
#include "game/play/puzzle_screen.hpp"
#include "game/ui/viewport.hpp"

namespace lianqi::march {

/// The player draws a route by dragging, by clicking or with the keys. Going back along it rubs it out.
class MarchScreen final : public PuzzleScreen {
public:
    MarchScreen(App& app, Session session);

private:
    void drawPlay(ui::Ui& ui) override;
    long long cost() const override;
    /// S lies among the keys that step.
    std::string showKey() const override { return "M"; }
    Message costLabel() const override { return "Cost"_msg; }
    double animate(const lianqi::Position& before, const std::string& move) override;
    void reset() override;

    bool handlePointer(const Event& event, const MapView& view);
    void declareKeys(ui::Ui& ui);
    void step(Cell direction);
    void walkTo(Cell cell);
    /// The neighbour that lies a given way on screen, if this grid has one.
    std::optional<Cell> toward(Cell direction) const;

    void drawMap(ui::Ui& ui, const MapView& view, bool pointedAt);
    void drawChoices(ui::Ui& ui, const MapView& view) const;
    bool drawAim(ui::Ui& ui, const MapView& view, Cell aim) const;

    std::shared_ptr<const Map> map_;
    ui::Viewport viewport_;
    /// From the start to where the march stands.
    std::vector<Cell> route_;
    /// How many steps along it the marcher is drawn, and was when the last move was made.
    double shown_ = 0;
    double shownBefore_ = 0;
    double movedAt_ = ui::longAgo;
    std::optional<Cell> hovered_;
    bool drawing_ = false;
    bool byKeyboard_ = false;
    /// In the next frame.
    bool revealsMarcher_ = false;
};

} // namespace lianqi::march
