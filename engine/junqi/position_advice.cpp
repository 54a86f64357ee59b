#include "engine/core/text.hpp"
#include "engine/junqi/bot/bot.hpp"
#include "engine/junqi/position.hpp"
#include "engine/junqi/puzzle/solver.hpp"

namespace lianqi::junqi {

Solution Position::solve(Query& query) const {
    if (!isPuzzle()) {
        throw Error("only a puzzle can be solved: for a game, ask for a hint"_msg);
    }
    const PuzzleSolution found = solvePuzzle(state_, query.budget);
    Solution solution{.verdict = found.verdict, .cost = std::ssize(found.moves), .optimal = found.optimal};
    for (const Move move : found.moves) {
        solution.moves.push_back(moveName(move));
    }
    return solution;
}

Hint Position::hint(Query& query) const {
    if (isPuzzle()) {
        return lianqi::Position::hint(query);
    }
    if (state_.standing().over()) {
        return {.reason = "the game is already over"_msg};
    }
    BotOptions options{.seed = query.seed, .threads = everyCore};
    if (const auto level = query.choice("bot")) {
        options.level = static_cast<BotLevel>(lookUp(*level, botLevelNames, "value"_msg));
    }
    const Choice choice = choose(view(state_.standing().turn), options, query.budget);
    return {actionName(choice.action), choice.reason};
}

} // namespace lianqi::junqi
