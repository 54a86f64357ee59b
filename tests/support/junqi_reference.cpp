#include "tests/support/junqi_reference.hpp"

#include <algorithm>
#include <deque>
#include <sstream>
#include <unordered_set>

namespace lianqi::test {
namespace {

using junqi::Rank;

/// A cell of south's, turned about i9 to another seat.
Cell turned(Cell cell, int turns) {
    return turns == 0 ? cell : turned({16 - cell.column, cell.row}, turns - 1);
}

std::vector<Cell> cellsOf(const std::string& names, int turns) {
    std::vector<Cell> cells;
    std::istringstream words(names);
    for (std::string name; words >> name;) {
        cells.push_back(turned(parseCell(name), turns));
    }
    return cells;
}

std::string keyOf(const junqi::State& state) {
    std::string key;
    for (const junqi::Station station : state.occupancy().all()) {
        key += static_cast<char>(station);
        key += static_cast<char>(static_cast<int>(state.rankAt(station)) * 2 +
                                 state.occupancy().teamAt(station));
    }
    return key;
}

} // namespace

SlowJunqi::SlowJunqi() {
    for (int turns = 0; turns < 4; ++turns) {
        addZone(turns);
        addLine("g12 h12 i12 j12 k12", turns);
        addLine("g16 h16 i16 j16 k16", turns);
        addLine("g16 g15 g14 g13 g12 g11 g9 g7 g6 g5 g4 g3 g2", turns);
        addLine("i12 i11 i9 i7 i6", turns);
        addLine("k16 k15 k14 k13 k12 l11 m11 n11 o11 p11", turns);
    }
}

void SlowJunqi::addZone(int turns) {
    std::ranges::copy(cellsOf("h13 j13 i14 h15 j15", turns), std::inserter(camps_, camps_.end()));
    std::ranges::copy(cellsOf("h17 j17", turns), std::inserter(headquarters_, headquarters_.end()));
    const auto place = [turns](int index) { return turned({11 + index / 5, 6 + index % 5}, turns); };
    for (int first = 0; first < 30; ++first) {
        for (int second = 0; second < 30; ++second) {
            const Cell one = place(first);
            const Cell other = place(second);
            const int rows = std::abs(one.row - other.row);
            const int columns = std::abs(one.column - other.column);
            const bool camp = camps_.contains(one) || camps_.contains(other);
            if (rows + columns == 1 || (rows == 1 && columns == 1 && camp)) {
                neighbours_[one].insert(other);
            }
        }
    }
}

void SlowJunqi::addLine(const std::string& names, int turns) {
    const std::vector<Cell> forwards = cellsOf(names, turns);
    for (const std::vector<Cell>& line : {forwards, std::vector(forwards.rbegin(), forwards.rend())}) {
        lines_.insert(line);
        for (std::size_t stop = 1; stop < line.size(); ++stop) {
            neighbours_[line[stop - 1]].insert(line[stop]);
            rails_[line[stop - 1]].insert(line[stop]);
        }
    }
}

SlowJunqi::Pieces SlowJunqi::piecesOf(const junqi::State& state) {
    Pieces pieces;
    for (junqi::Station station = 0; station < junqi::stationCount; ++station) {
        if (const auto piece = state.at(station)) {
            pieces.emplace(junqi::stations[station].cell, *piece);
        }
    }
    return pieces;
}

SlowJunqi::Targets SlowJunqi::rides(const Pieces& pieces, Cell from) const {
    Targets reached;
    for (const std::vector<Cell>& line : lines_) {
        const auto start = std::ranges::find(line, from);
        for (auto stop = start; stop != line.end() && ++stop != line.end();) {
            reached[*stop] = static_cast<int>(stop - start);
            if (pieces.contains(*stop)) {
                break;
            }
        }
    }
    return reached;
}

SlowJunqi::Targets SlowJunqi::engineerRides(const Pieces& pieces, Cell from) const {
    Targets reached{{from, 0}};
    for (std::deque queue{from}; rails_.contains(from) && !queue.empty(); queue.pop_front()) {
        for (const Cell next : rails_.at(queue.front())) {
            if (reached.emplace(next, reached[queue.front()] + 1).second && !pieces.contains(next)) {
                queue.push_back(next);
            }
        }
    }
    return reached;
}

SlowJunqi::Targets SlowJunqi::targets(const Pieces& pieces, junqi::Mode mode, Cell from) const {
    const junqi::Piece mover = pieces.at(from);
    if (mover.rank == Rank::Mine || mover.rank == Rank::Flag || headquarters_.contains(from)) {
        return {};
    }
    Targets reached = mover.rank == Rank::Engineer ? engineerRides(pieces, from) : rides(pieces, from);
    for (const Cell next : neighbours_.at(from)) {
        reached[next] = 1;
    }
    std::erase_if(reached, [&](const auto& target) {
        const auto other = pieces.find(target.first);
        return other != pieces.end() &&
               (camps_.contains(target.first) || other->second.seat == mover.seat ||
                (mode != junqi::Mode::Duel && other->second.seat == opposite(mover.seat)));
    });
    return reached;
}

std::set<std::pair<Cell, Cell>> SlowJunqi::moves(const Pieces& pieces, junqi::Mode mode,
                                                 junqi::Seat seat) const {
    std::set<std::pair<Cell, Cell>> found;
    for (const auto& [from, piece] : pieces) {
        for (const auto& [to, steps] : piece.seat == seat ? targets(pieces, mode, from) : Targets()) {
            found.emplace(from, to);
        }
    }
    return found;
}

bool SlowJunqi::isOpenRoute(const Pieces& pieces, const std::vector<Cell>& route) const {
    const auto& links = route.size() == 2 ? neighbours_ : rails_;
    for (std::size_t stop = 1; stop < route.size(); ++stop) {
        const Cell last = route[stop - 1];
        if (!links.contains(last) || !links.at(last).contains(route[stop]) ||
            (stop > 1 && pieces.contains(last))) {
            return false;
        }
    }
    return route.size() >= 2;
}

bool SlowJunqi::isOnOneLine(const std::vector<Cell>& route) const {
    return std::ranges::any_of(lines_,
                               [&](const auto& line) { return !std::ranges::search(line, route).empty(); });
}

std::optional<int> fewestJunqiMoves(const junqi::State& puzzle) {
    std::unordered_set seen{keyOf(puzzle)};
    for (std::deque queue{std::pair{puzzle, 0}}; !queue.empty(); queue.pop_front()) {
        const auto& [state, moves] = queue.front();
        if (state.standing().status == junqi::Status::Won) {
            return moves;
        }
        for (const junqi::Move move : state.legalMoves()) {
            junqi::State next = state;
            next.play(move);
            if (seen.insert(keyOf(next)).second) {
                queue.emplace_back(next, moves + 1);
            }
        }
    }
    return std::nullopt;
}

long long countJunqiSequences(const junqi::State& state, int depth) {
    if (depth == 1) {
        return state.legalMoves().size();
    }
    long long count = 0;
    for (const junqi::Move move : state.legalMoves()) {
        junqi::State next = state;
        next.play(move);
        count += countJunqiSequences(next, depth - 1);
    }
    return count;
}

} // namespace lianqi::test
