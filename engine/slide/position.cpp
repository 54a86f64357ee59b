#include "engine/slide/position.hpp"

#include <nlohmann/json.hpp>

#include "engine/slide/notation.hpp"

namespace lianqi::slide {

std::unique_ptr<lianqi::Position> Position::clone() const {
    return std::make_unique<Position>(*this);
}

std::string Position::play(std::string_view move) {
    const Way way = readWay(move);
    if (!board_.move(way)) {
        throw Error(
            "the blank, at {}, would leave the board"_msg(cellName(board_.shape().cellOf(board_.blank()))));
    }
    return {letterOf(way)};
}

std::string Position::status() const {
    return board_.solved() ? "won" : "playing";
}

void Position::describe(Json& answer, const Query& /*query*/) const {
    answer["board"] = rowsOf({board_.shape(), board_});
}

std::string Position::diagram(const Query& /*query*/) const {
    std::string text;
    for (const std::string& row : rowsOf({board_.shape(), board_}, 2)) {
        text += row + '\n';
    }
    return text;
}

Json Position::legalMoves() const {
    Json moves = Json::array();
    for (const Way way : allWays) {
        if (board_.shape().beside(board_.blank(), way)) {
            moves.push_back({{"move", std::string{letterOf(way)}}});
        }
    }
    return moves;
}

Solution Position::solve(Query& query) const {
    std::optional<Plan> plan = solveAsChosen(board_, query);
    if (!plan) {
        plan = slide::solve(board_, query.budget);
    }
    if (plan->verdict == Verdict::Impossible) {
        return {.verdict = Verdict::Impossible, .reason = whyUnsolvable()};
    }
    Solution solution{plan->verdict, {}, std::ssize(plan->ways), plan->optimal};
    solution.moves.reserve(plan->ways.size());
    for (const Way way : plan->ways) {
        solution.moves.push_back({letterOf(way)});
    }
    return solution;
}

std::optional<Plan> solveAsChosen(const Board& board, Query& query) {
    const auto name = query.choice("heuristic");
    if (!name && !query.choice("algorithm") && !query.choice("weight")) {
        return std::nullopt;
    }
    const Heuristic heuristic = name ? static_cast<Heuristic>(lookUp(*name, heuristicNames, "heuristic"_msg))
                                     : bestHeuristic(board.shape());
    return solveWith(board, heuristic, search::strategyOf(query), query.budget);
}

Message whyUnsolvable() {
    return "This board is unsolvable, as its inversions have the wrong parity: swap any two tiles"_msg;
}

} // namespace lianqi::slide
