#include "engine/link/position.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/level/grid.hpp"
#include "engine/link/advice.hpp"
#include "engine/link/connector.hpp"
#include "engine/link/refusal.hpp"
#include "engine/link/solver.hpp"

namespace lianqi::link {
namespace {

/// The kinds after "shuffle:", without spaces and in upper case.
std::string readKinds(std::string_view typed) {
    std::string kinds = withoutSpaces(typed);
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        if (kinds[i] >= 'a' && kinds[i] <= 'z') {
            kinds[i] = kindSymbols[kinds[i] - 'a'];
        }
        if (kindSymbols.find(kinds[i]) == std::string_view::npos) {
            throw Error("{} is not a kind of tile: use A to Z and 0 to 9"_msg(
                inQuotes(firstCharacter(std::string_view(kinds).substr(i)))));
        }
    }
    return kinds;
}

void checkSameTiles(const Board& board, const std::vector<Cell>& cells, std::string_view kinds) {
    if (kinds.size() != cells.size()) {
        throw Error("the shuffle gives {} tiles, but the board has {}"_msg(kinds.size(), cells.size()));
    }
    std::array<int, kindCount> given{};
    std::array<int, kindCount> held{};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        ++given[kindOf(kinds[i])];
        ++held[kindOf(board.at(cells[i]))];
    }
    for (int kind = 0; kind < kindCount; ++kind) {
        if (given[kind] != held[kind]) {
            throw Error("the shuffle gives {} of kind {}, but the board has {}"_msg(
                given[kind], kindSymbols[kind], held[kind]));
        }
    }
}

} // namespace

std::unique_ptr<lianqi::Position> Position::clone() const {
    return std::make_unique<Position>(*this);
}

std::string Position::play(std::string_view move) {
    const std::size_t colon = move.find(':');
    if (folded(move.substr(0, colon)) + ':' == shufflePrefix) {
        return shuffle(colon == std::string_view::npos ? "" : move.substr(colon + 1));
    }
    const Pair pair = pairOf(move);
    if (const std::optional<Refusal> refusal = refusalOf(board_, pair)) {
        throw Error(refusal->message());
    }
    board_.remove(pair);
    return moveName(pair);
}

std::string Position::shuffle(std::string_view typed) {
    if (board_.tileCount() == 0) {
        throw Error("no tiles are left to shuffle"_msg);
    }
    if (shufflesLeft_ == 0) {
        throw Error("no shuffles are left: the level's \"shuffles\" sets how many there are"_msg);
    }
    const std::string kinds = readKinds(typed);
    const std::vector<Cell> cells = board_.tileCells();
    checkSameTiles(board_, cells, kinds);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        board_.put(cells[i], kinds[i]);
    }
    if (shufflesLeft_) {
        --*shufflesLeft_;
    }
    return std::string(shufflePrefix) + kinds;
}

std::string Position::status() const {
    return board_.tileCount() == 0 ? "won" : hasOpenPair(board_) ? "playing" : "stuck";
}

void Position::describe(Json& answer, const Query& /*query*/) const {
    answer["board"] = board_.rows();
}

std::string Position::diagram(const Query& /*query*/) const {
    return labelledRows(board_.rows());
}

Json Position::legalMoves() const {
    std::vector<Pair> pairs = openPairs(board_);
    std::ranges::sort(pairs);
    Json moves = Json::array();
    for (const Pair pair : pairs) {
        moves.push_back({{"move", moveName(pair)}, {"path", connect(board_, pair)->path()}});
    }
    return moves;
}

Solution Position::solve(Query& query) const {
    const Outcome outcome = link::solve(board_, query.budget);
    return {outcome.verdict, moveNames(outcome.plan), std::ssize(outcome.plan)};
}

Hint Position::hint(Query& query) const {
    const Advice advice = advise(History(clone()), {}, query.budget);
    return {advice.move ? std::optional(moveName(*advice.move)) : std::nullopt, advice.reason()};
}

Pair pairOf(std::string_view move) {
    const auto [first, second] = parsePair(move);
    return {first, second};
}

} // namespace lianqi::link
