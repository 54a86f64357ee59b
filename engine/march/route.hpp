#pragma once

#include <vector>

#include "engine/march/map.hpp"
#include "engine/search/best_first.hpp"

namespace lianqi::march {

/// A map as the search sees it. The map must outlive it.
class RouteSpace {
public:
    using State = Cell;

    RouteSpace(const Map& map, Cell goal) : map_(&map), goal_(goal) {}

    std::size_t size() const { return map_->indexCount(); }
    std::size_t indexOf(Cell cell) const { return map_->indexOf(cell); }
    bool isGoal(Cell cell) const { return cell == goal_; }
    int estimate(Cell cell) const { return map_->openCost(cell, goal_); }
    Cell before(Cell cell, int way) const { return cell + waysFrom(map_->grid(), cell.row)[way ^ 1]; }
    void forEachStep(Cell cell, auto&& visit) const { map_->forEachStep(cell, visit); }

private:
    const Map* map_;
    Cell goal_;
};

using RouteSearch = search::BestFirst<RouteSpace>;

struct Route {
    Verdict verdict = Verdict::Unknown;
    /// The cells entered, so without the first.
    std::vector<Cell> cells;
    int cost = 0;
};

Route findRoute(const Map& map, Cell from, Cell to, Budget& budget, search::Strategy strategy = {});

/// From start to end, with no limit.
Route findRoute(const Map& map, search::Strategy strategy = {});

/// The cells entered on the straightest way to `to`, whatever they cost. It stops at the end, and where walls
/// leave no step that comes closer.
std::vector<Cell> beeline(const Map& map, Cell from, Cell to);

/// A change to a route: back to where it stood after `keptSteps`, and on from there through `cells`.
struct Leg {
    std::size_t keptSteps = 0;
    std::vector<Cell> cells;
    /// Less than zero if it rubs out more than it adds.
    int addedCost = 0;
};

/// Takes `route`, which includes its start, to `aim` by the beeline, and rubs out any loop that this closes.
Leg legTo(const Map& map, std::span<const Cell> route, Cell aim);

} // namespace lianqi::march

namespace lianqi::search {
extern template class BestFirst<march::RouteSpace>;
} // namespace lianqi::search
