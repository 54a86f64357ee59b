#pragma once

#include <map>
#include <set>

#include "engine/junqi/state.hpp"

namespace lianqi::test {

/// The Junqi board and its moves, taken word for word from the rules. It shares no table with the engine.
class SlowJunqi {
public:
    using Pieces = std::map<Cell, junqi::Piece>;
    /// Each cell that a piece may go to, with the steps of a shortest route.
    using Targets = std::map<Cell, int>;

    SlowJunqi();

    static Pieces piecesOf(const junqi::State& state);

    Targets targets(const Pieces& pieces, junqi::Mode mode, Cell from) const;
    std::set<std::pair<Cell, Cell>> moves(const Pieces& pieces, junqi::Mode mode, junqi::Seat seat) const;

    /// Whether the route is one step, or runs over the railway through empty stations.
    bool isOpenRoute(const Pieces& pieces, const std::vector<Cell>& route) const;
    bool isOnOneLine(const std::vector<Cell>& route) const;

private:
    void addZone(int turns);
    void addLine(const std::string& names, int turns);
    Targets rides(const Pieces& pieces, Cell from) const;
    Targets engineerRides(const Pieces& pieces, Cell from) const;

    std::map<Cell, std::set<Cell>> neighbours_;
    std::map<Cell, std::set<Cell>> rails_;
    /// Each line in both directions.
    std::set<std::vector<Cell>> lines_;
    std::set<Cell> camps_;
    std::set<Cell> headquarters_;
};

/// A puzzle's fewest moves by plain breadth-first search; none if it cannot be won.
std::optional<int> fewestJunqiMoves(const junqi::State& puzzle);

/// How many sequences of `depth` moves there are.
long long countJunqiSequences(const junqi::State& state, int depth);

} // namespace lianqi::test
