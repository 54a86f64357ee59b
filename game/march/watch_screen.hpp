#pragma once

#include "engine/march/route.hpp"
#include "game/app/app.hpp"
#include "game/march/map_view.hpp"
#include "game/screens/search_table.hpp"
#include "game/ui/viewport.hpp"

namespace lianqi::march {

/// Plays a search step by step, beside what each of the five searches makes of the same map.
class WatchScreen final : public Screen {
public:
    /// The map needs a start and an end.
    WatchScreen(App& app, std::shared_ptr<const Map> map);

    void draw(ui::Ui& ui) override;
    void update() override;

private:
    static constexpr int searches = search::algorithmNames.size();

    search::Strategy strategyOf(int index) const;
    /// Runs the whole searches in the background, the chosen one first. One at a time, as each needs a record
    /// for every cell.
    void measureNext();
    void choose(int index);
    void setWeight(int tenths);
    void rewind();
    void seek(double steps);
    void togglePlay();
    void catchUp();
    /// Taking the goal, or finding that nothing is left, is a step too. Zero until it is known.
    int totalSteps() const;
    /// The step that the player has gone to, which a long search takes some frames to reach.
    int place() const;

    void drawMap(ui::Ui& ui, Rect area);
    void drawPanel(ui::Ui& ui, Rect rest);
    void drawTransport(ui::Ui& ui, Rect strip);
    Message state() const;

    std::shared_ptr<const Map> map_;
    ui::Viewport viewport_;
    std::array<SearchReport, searches> reports_;
    Task task_;
    int chosen_ = static_cast<int>(search::Algorithm::AStar);
    int weightTenths_ = 10;

    /// A search cannot step back, so going back starts it again and catches up.
    std::optional<RouteSearch> search_;
    int steps_ = 0;
    double wantedSteps_ = 0;
    bool playing_ = true;
    int speed_ = 1;
    double updatedAt_;

    std::optional<Cell> inspected_;
    bool byKeyboard_ = false;
    bool revealsInspected_ = false;
};

ui::Button watchButton(App& app, std::shared_ptr<const Map> map);

} // namespace lianqi::march
