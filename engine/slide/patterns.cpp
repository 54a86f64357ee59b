#include "engine/slide/patterns.hpp"

#include <bit>
#include <mutex>

namespace lianqi::slide {
namespace {

constexpr int maxGroupSize = 5;
constexpr unsigned placeBits = 4;
constexpr unsigned placeMask = (1U << placeBits) - 1;

using Group = std::vector<int>;
/// A bit for each place.
using Places = std::uint32_t;

/// Tiles that live close together get in each other's way most, so they share a group.
std::vector<Group> groupsFor(Shape shape) {
    if (shape == Shape{4, 4}) {
        // Of all splits into three joined groups, this one underestimates least on random boards.
        return {{1, 2, 3, 6, 7}, {5, 9, 10, 13, 14}, {4, 8, 11, 12, 15}};
    }
    const int tiles = shape.cells() - 1;
    std::vector<Group> groups((tiles + maxGroupSize - 1) / maxGroupSize);
    for (int order = 0; order < tiles; ++order) {
        const bool byColumns = shape.width > shape.height;
        const int home = byColumns ? shape.placeOf({order % shape.height, order / shape.height}) : order;
        groups[order * groups.size() / tiles].push_back(home + 1);
    }
    return groups;
}

} // namespace

/// Fills one table by breadth-first search from the goal. As other tiles move for free, the blank is not at
/// one place but anywhere in a region, which is a bit mask. That leaves about a tenth of the states to visit.
class Patterns::Builder {
public:
    Builder(Shape shape, const Group& group, std::span<Entry> table)
        : tileCount_(group.size()), table_(table), seen_(table.size()) {
        for (int place = 0; place < shape.cells(); ++place) {
            for (const Way way : allWays) {
                if (const std::optional<int> next = shape.beside(place, way)) {
                    around_[place] |= 1U << *next;
                }
            }
        }
        width_ = shape.width;
        for (int place = 0; place < shape.cells(); ++place) {
            board_ |= 1U << place;
            westEdge_ |= place % shape.width == 0 ? 1U << place : 0;
        }
        std::uint32_t goal = 0;
        Places taken = 0;
        for (std::size_t member = 0; member < tileCount_; ++member) {
            goal |= (group[member] - 1U) << (placeBits * member);
            taken |= 1U << (group[member] - 1);
        }
        reach(goal, taken, 1U << (shape.cells() - 1), 0);
    }

    void run() {
        for (std::uint16_t moves = 1; !next_.empty(); ++moves) {
            for (const Node& node : std::exchange(next_, {})) {
                expand(node, moves);
            }
        }
    }

private:
    struct Node {
        std::uint32_t index;
        std::uint16_t taken;
        std::uint16_t region;
    };

    void expand(const Node& node, std::uint16_t moves) {
        for (unsigned shift = 0; shift < placeBits * tileCount_; shift += placeBits) {
            const unsigned from = node.index >> shift & placeMask;
            for (Places targets = around_[from] & node.region; targets != 0; targets &= targets - 1) {
                const unsigned to = std::countr_zero(targets);
                const std::uint32_t index = node.index ^ (from ^ to) << shift;
                if ((seen_[index] >> from & 1U) == 0) {
                    reach(index, node.taken ^ 1U << from ^ 1U << to, 1U << from, moves);
                }
            }
        }
    }

    void reach(std::uint32_t index, Places taken, Places blank, std::uint16_t moves) {
        const auto region = static_cast<std::uint16_t>(flood(blank, board_ & ~taken));
        if (Entry& entry = table_[index]; seen_[index] == 0 || entry.moves == moves) {
            entry = {static_cast<std::uint16_t>(entry.bestBlanks | region), moves};
        }
        seen_[index] |= region;
        next_.push_back({index, static_cast<std::uint16_t>(taken), region});
    }

    Places flood(Places region, Places free) const {
        for (Places before = 0; region != before;) {
            before = region;
            region |= (region << 1U & ~westEdge_) | (region & ~westEdge_) >> 1U | region << width_ |
                      region >> width_;
            region &= free;
        }
        return region;
    }

    std::size_t tileCount_;
    std::span<Entry> table_;
    std::vector<std::uint16_t> seen_;
    std::vector<Node> next_;
    std::array<Places, maxPlaces> around_{};
    Places board_ = 0;
    Places westEdge_ = 0;
    int width_ = 0;
};

Patterns::Patterns(Shape shape) {
    const std::vector<Group> groups = groupsFor(shape);
    std::uint32_t start = 0;
    std::uint32_t shift = 0;
    for (const Group& group : groups) {
        const std::uint32_t size = 1U << (placeBits * group.size());
        const std::uint32_t indexShift = shift;
        for (const int tile : group) {
            views_[0].slots[tile] = {start, size - 1, indexShift, shift};
            shift += placeBits;
        }
        start += size;
        leaders_.push_back(group.front());
    }

    entries_.resize(start);
    for (const Group& group : groups) {
        const Slot& slot = views_[0].slots[group.front()];
        Builder(shape, group, std::span(entries_).subspan(slot.tableStart, slot.indexMask + 1)).run();
    }

    for (int place = 0; place < shape.cells(); ++place) {
        const Cell cell = shape.cellOf(place);
        const int turned = shape.width == shape.height ? shape.placeOf({cell.column, cell.row}) : place;
        views_[0].places[place] = static_cast<std::uint8_t>(place);
        views_[1].places[place] = static_cast<std::uint8_t>(turned);
        if (place + 1 < shape.cells()) {
            views_[1].slots[place + 1] = views_[0].slots[turned + 1];
        }
    }
}

const Patterns& Patterns::shared(Shape shape) {
    struct Lazy {
        std::once_flag built;
        std::optional<Patterns> patterns;
    };
    static std::array<std::array<Lazy, maxSide + 1>, maxSide + 1> all;
    Lazy& lazy = all.at(shape.height).at(shape.width);
    std::call_once(lazy.built, [&] { lazy.patterns.emplace(shape); });
    return *lazy.patterns;
}

Patterns::Estimate Patterns::of(const Board& board) const {
    Estimate estimate;
    for (int side = 0; side < 2; ++side) {
        const View& view = views_[side];
        for (int place = 0; place < board.shape().cells(); ++place) {
            if (place != board.blank()) {
                estimate.places[side] |= std::uint64_t{view.places[place]}
                                         << view.slots[board.at(place)].shift;
            }
        }
        for (const int tile : leaders_) {
            estimate.sums[side] +=
                movesOf(views_[0].slots[tile], estimate.places[side], view.places[board.blank()]);
        }
    }
    return estimate;
}

} // namespace lianqi::slide
