#include "engine/link/tracked_board.hpp"

namespace lianqi::link {

TrackedBoard::TrackedBoard(const Board& board)
    : board_(board), cells_(board.tileCells()), tileAt_(Board::indexOf({board.height(), 0})) {
    played_.reserve(cells_.size() / 2);
    for (Tile tile = 0; tile < std::ssize(cells_); ++tile) {
        tileAt_[Board::indexOf(cells_[tile])] = static_cast<std::int16_t>(tile);
        std::vector<Tile>& ofKind = byKind_[kindOf(board.at(cells_[tile]))];
        ofKind.reserve(cells_.size() / kindCount + 2);
        ofKind.push_back(tile);
    }
    board_.settle(&slides_);
    follow();
}

void TrackedBoard::remove(Pair pair) {
    for (const Cell cell : {pair.first, pair.second}) {
        std::vector<Tile>& ofKind = byKind_[kindOf(board_.at(cell))];
        *std::ranges::find(ofKind, tileAt(cell)) = ofKind.back();
        ofKind.pop_back();
    }
    played_.push_back(pair.ordered());
    board_.remove(pair, &slides_);
    follow();
}

void TrackedBoard::swapKinds(Tile one, Tile other) {
    const char first = board_.at(cellOf(one));
    const char second = board_.at(cellOf(other));
    std::iter_swap(std::ranges::find(byKind_[kindOf(first)], one),
                   std::ranges::find(byKind_[kindOf(second)], other));
    board_.put(cellOf(one), second);
    board_.put(cellOf(other), first);
}

std::uint64_t TrackedBoard::playUntilStuck(Random& random) {
    std::uint64_t looked = 0;
    int kind = random.below(kindCount);
    for (int idle = 0; idle < kindCount && board_.tileCount() > 0; kind = (kind + 1) % kindCount) {
        const std::optional<Pair> pair =
            byKind_[kind].empty() ? std::nullopt : findPair(byKind_[kind], random);
        looked += byKind_[kind].size();
        idle = pair ? 0 : idle + 1;
        if (pair) {
            remove(*pair);
        }
    }
    return looked;
}

void TrackedBoard::follow() {
    for (const Slide& slide : slides_) {
        const Tile tile = tileAt(slide.from);
        tileAt_[Board::indexOf(slide.to)] = static_cast<std::int16_t>(tile);
        cells_[tile] = slide.to;
    }
    slides_.clear();
}

std::optional<Pair> TrackedBoard::findPair(const std::vector<Tile>& tiles, Random& random) {
    const int count = static_cast<int>(tiles.size());
    tried_.clear();
    for (int next = random.below(count); std::ssize(tried_) < count;
         next = next + 1 == count ? 0 : next + 1) {
        const Reach reach = reachOf(board_, cellOf(tiles[next]));
        for (const Reach& other : tried_) {
            if (linked(board_, other, reach)) {
                return Pair{other.cell(), reach.cell()};
            }
        }
        tried_.push_back(reach);
    }
    return std::nullopt;
}

} // namespace lianqi::link
