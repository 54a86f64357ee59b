#include "engine/link/pairing_search.hpp"

#include <optional>

#include "engine/link/census.hpp"
#include "engine/link/members.hpp"
#include "engine/link/reach.hpp"

// Without gravity, taking tiles away never closes a line. So order does not matter, only who pairs with whom:
// an open pair is either matched at once or never, and those are the two branches of the search. A kind that
// can be cleared outright, and a tile with one partner left, need no branch at all.
//
// Among walls most tiles have few partners, so a pair is also ruled out if the rest of its kind could not
// then pair up.
//
// A branch is cut off if the board cannot be cleared even by cheating, where a tile may go as soon as it can
// reach the cell of any partner, though that partner has gone already. Michiel de Bondt's solver for mahjong
// solitaire prunes in the same way.

namespace lianqi::link {
namespace {

/// A tile with more partners than this is not worth testing for ones that it cannot have.
constexpr int fewPartners = 6;

/// Two tiles of a kind.
struct Couple {
    int kind;
    int one;
    int other;
};

struct State {
    Board board;
    std::array<Members, kindCount> left{};
    /// For each tile, those that it may still pair with.
    std::vector<Members> partners;
    /// What was `left` of each kind when its partners were last narrowed.
    std::array<Members, kindCount> narrowed{};
    Plan plan;
};

class PairingSearch {
public:
    PairingSearch(const Board& board, Random& random, Budget& budget)
        : random_(random), budget_(budget), cells_(board.tileCells()) {
        random.shuffle(cells_);
        std::ranges::stable_sort(cells_, {}, [&](Cell cell) { return kindOf(board.at(cell)); });
        State start{board};
        const Census census(board);
        const Board walls = board.wallsAlone();
        for (int kind = 0; kind < kindCount; ++kind) {
            const int count = census.count(kindSymbols[kind]);
            firstOfKind_[kind] = static_cast<int>(start.partners.size());
            start.left[kind] = count == 0 ? 0 : ~Members{0} >> (maxMembers - count);
            start.partners.resize(start.partners.size() + count);
            for (int one = 0; one < count; ++one) {
                for (int other = 0; other < one; ++other) {
                    if (linked(walls, cellsOf({kind, one, other}))) {
                        start.partners[tileOf(kind, one)] |= only(other);
                        start.partners[tileOf(kind, other)] |= only(one);
                    }
                }
            }
        }
        open_.push_back(std::move(start));
    }

    Outcome run(std::uint64_t nodes) {
        const std::uint64_t start = budget_.spent();
        while (!open_.empty()) {
            if (budget_.spent() - start > nodes ||
                !budget_.spend(4 + cells_.size() * cells_.size() / 4'000)) {
                return {};
            }
            State& state = open_.back();
            playSafeMoves(state);
            if (state.board.tileCount() == 0) {
                return {Verdict::Solved, std::move(state.plan)};
            }
            if (narrowPartners(state) && clearsByCheating(state)) {
                branch();
            } else {
                open_.pop_back();
            }
        }
        return {Verdict::Impossible};
    }

private:
    int tileOf(int kind, int member) const { return firstOfKind_[kind] + member; }
    Pair cellsOf(Couple couple) const {
        return {cells_[tileOf(couple.kind, couple.one)], cells_[tileOf(couple.kind, couple.other)]};
    }

    /// The first of `candidates` that a line joins to `member`.
    std::optional<Couple> reachable(const Board& board, int kind, int member, Members candidates) const {
        const Reach reach = reachOf(board, cells_[tileOf(kind, member)]);
        for (; candidates != 0; candidates &= candidates - 1) {
            const int other = std::countr_zero(candidates);
            if (linked(board, reach, reachOf(board, cells_[tileOf(kind, other)]))) {
                return Couple{kind, member, other};
            }
        }
        return std::nullopt;
    }

    Members partnersOf(const State& state, int kind, int member) const {
        return state.partners[tileOf(kind, member)] & state.left[kind];
    }

    /// An open couple whose first tile has at most `choice` partners left.
    std::optional<Couple> openCouple(const State& state, int kind, int choice = maxMembers) const {
        for (Members rest = state.left[kind]; rest != 0; rest &= rest - 1) {
            const int member = std::countr_zero(rest);
            const Members partners = partnersOf(state, kind, member);
            if (std::popcount(partners) <= choice) {
                if (const auto couple = reachable(state.board, kind, member, partners)) {
                    return couple;
                }
            }
        }
        return std::nullopt;
    }

    void match(State& state, Couple couple) const {
        state.plan.push_back(cellsOf(couple).ordered());
        state.board.remove(state.plan.back());
        state.left[couple.kind] ^= only(couple.one) | only(couple.other);
    }

    void forbid(State& state, Couple couple) const {
        const auto part = [&](int one, int other) {
            state.partners[tileOf(couple.kind, one)] &= ~only(other);
            state.partners[tileOf(couple.kind, other)] &= ~only(one);
        };
        part(couple.one, couple.other);
        state.narrowed[couple.kind] = 0;
        // Of four tiles, the other two could only pair if these did.
        const Members rest = state.left[couple.kind] ^ only(couple.one) ^ only(couple.other);
        if (std::popcount(rest) == 2) {
            part(std::countr_zero(rest), std::countr_zero(rest & (rest - 1)));
        }
    }

    bool clearKind(State& state, int kind) const {
        const Members left = state.left[kind];
        const std::size_t played = state.plan.size();
        while (const auto couple = openCouple(state, kind)) {
            match(state, *couple);
        }
        if (state.left[kind] == 0) {
            return true;
        }
        for (; state.plan.size() > played; state.plan.pop_back()) {
            state.board.putBack(state.plan.back(), kindSymbols[kind], kindSymbols[kind], {});
        }
        state.left[kind] = left;
        return false;
    }

    void playSafeMoves(State& state) const {
        for (int before = 0; before != state.board.tileCount();) {
            before = state.board.tileCount();
            for (int kind = 0; kind < kindCount; ++kind) {
                if (const auto forced = clearKind(state, kind) ? std::nullopt : openCouple(state, kind, 1)) {
                    match(state, *forced);
                }
            }
        }
    }

    /// False if some kind cannot pair up at all.
    bool narrowPartners(State& state) const {
        for (int kind = 0; kind < kindCount; ++kind) {
            const Members left = state.left[kind];
            const auto partners = std::span(state.partners).subspan(firstOfKind_[kind]);
            if (state.narrowed[kind] == left) {
                continue;
            }
            if (!mayPairUp(left, partners)) {
                return false;
            }
            forEachMember(left, [&](int one) {
                const Members others = partners[one] & left;
                forEachMember(std::popcount(others) <= fewPartners ? others : 0, [&](int other) {
                    if (!mayPairUp(left ^ only(one) ^ only(other), partners)) {
                        forbid(state, {kind, one, other});
                    }
                });
            });
            state.narrowed[kind] = left;
        }
        return true;
    }

    bool clearsByCheating(const State& state) const {
        Board board = state.board;
        std::array<Members, kindCount> left = state.left;
        for (int before = 0; before != board.tileCount();) {
            before = board.tileCount();
            for (int kind = 0; kind < kindCount; ++kind) {
                for (Members rest = left[kind]; rest != 0; rest &= (rest - 1) & left[kind]) {
                    const int member = std::countr_zero(rest);
                    if (const auto couple = reachable(board, kind, member, partnersOf(state, kind, member))) {
                        board.remove(cellsOf(*couple));
                        left[kind] &= ~(only(couple->one) | only(couple->other));
                    }
                }
            }
        }
        return board.tileCount() == 0;
    }

    /// For a state that clears by cheating, and so has an open couple.
    void branch() {
        std::optional<Couple> couple;
        for (int kind = random_.below(kindCount); !couple; kind = (kind + 1) % kindCount) {
            couple = openCouple(open_.back(), kind);
        }
        State matched = open_.back();
        match(matched, *couple);
        forbid(open_.back(), *couple);
        open_.push_back(std::move(matched));
    }

    Random& random_;
    Budget& budget_;
    /// Each tile's cell, kind by kind.
    std::vector<Cell> cells_;
    std::array<int, kindCount> firstOfKind_{};
    std::vector<State> open_;
};

} // namespace

bool suitsPairingSearch(const Board& board) {
    const Census census(board);
    return board.gravity() == Gravity::None &&
           std::ranges::all_of(kindSymbols, [&](char symbol) { return census.count(symbol) <= maxMembers; });
}

Outcome pairingSearch(const Board& board, std::uint64_t nodes, Random& random, Budget& budget) {
    return PairingSearch(board, random, budget).run(nodes);
}

} // namespace lianqi::link
