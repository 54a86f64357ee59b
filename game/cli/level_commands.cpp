#include "game/cli/level_commands.hpp"

#include <array>
#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "engine/core/playable.hpp"
#include "engine/level/json_text.hpp"
#include "engine/search/strategy.hpp"
#include "game/cli/each_level.hpp"

namespace lianqi::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto solveTime = 10s;
constexpr auto hintTime = 1s;
constexpr std::array<std::string_view, 3> verdictNames{"solved", "impossible", "unknown"};

std::string joined(const std::vector<std::string>& words) {
    return fmt::format("{}", fmt::join(words, " "));
}

Message withReason(const Message& verdict, const Solution& solution) {
    return solution.reason.empty() ? verdict : "{}. {}"_msg(verdict, solution.reason);
}

std::vector<std::string> solutionOf(const Call& call, const Position& start) {
    Query query = call.query(solveTime);
    Solution solution = start.solve(query);
    if (solution.verdict == Verdict::Impossible) {
        throw Error(withReason("the level is impossible: it cannot be won from its start"_msg, solution));
    }
    if (solution.verdict == Verdict::Unknown) {
        throw Error("no way to win was found in time: allow more with --ms"_msg);
    }
    checkPlayable(solution);
    return std::move(solution.moves);
}

int check(const Call& call) {
    return answerEach(call, [&](const Level& level, const History& history) {
        const bool shown = level.setup->needsDeal() || history.position().status() == "won";
        if (history.position().isPuzzle() && !shown) {
            solutionOf(call, *history.after(0));
        }
        return Answer{[](Json& line) { line["ok"] = true; }, [&] { return call.translate("ok"_msg); }};
    });
}

int show(const Call& call) {
    return answerEach(call, [&](const Level&, const History& history) {
        const Position& position = history.position();
        return Answer{[&](Json& line) {
                          line["status"] = position.status();
                          position.describe(line, call.query(hintTime));
                      },
                      [&] { return position.status() + '\n' + position.diagram(call.query(hintTime)); }};
    });
}

std::string listed(const Call& call, const Json& moves) {
    std::string text = call.translate(counted(std::ssize(moves), "{} move"_msg, "{} moves"_msg));
    for (const Json& move : moves) {
        text += '\n';
        for (const Json& detail : move) {
            text += "  ";
            text += detail.is_array()    ? joined(detail.get<std::vector<std::string>>())
                    : detail.is_string() ? detail.get<std::string>()
                                         : compactJson(detail);
        }
    }
    return text;
}

int moves(const Call& call) {
    return answerEach(call, [&](const Level&, const History& history) {
        return Answer{[&](Json& line) { line["moves"] = history.position().legalMoves(); },
                      [&] { return listed(call, history.position().legalMoves()); }};
    });
}

Message summary(const Solution& solution) {
    if (solution.verdict != Verdict::Solved) {
        return solution.verdict == Verdict::Impossible ? withReason("impossible"_msg, solution)
                                                       : "unknown: the budget was spent"_msg;
    }
    const Message outcome = solution.optimal ? "solved, cost {}"_msg(solution.cost)
                                             : "solved, cost {} (a cheaper one may exist)"_msg(solution.cost);
    return solution.moves.empty() ? outcome : "{}: {}"_msg(outcome, joined(solution.moves));
}

int solve(const Call& call) {
    return answerEach(call, [&](const Level&, const History& history) {
        Query query = call.query(solveTime);
        const auto start = Budget::Clock::now();
        const Solution solution = history.position().solve(query);
        const auto micros = (Budget::Clock::now() - start) / 1us;
        const std::uint64_t nodes = query.budget.spent();
        const auto keys = [=, &call](Json& line) {
            line["result"] = verdictNames[static_cast<int>(solution.verdict)];
            if (!solution.reason.empty()) {
                line["reason"] = call.translate(solution.reason);
            }
            if (solution.verdict == Verdict::Solved) {
                line["moves"] = solution.moves;
                line["cost"] = solution.cost;
                if (!solution.optimal) {
                    line["optimal"] = false;
                }
            }
            line["nodes"] = nodes;
            line["micros"] = micros;
        };
        const auto plain = [=, &call] {
            return call.translate(summary(solution)) + '\n' +
                   call.translate("{} nodes in {} µs"_msg(nodes, micros));
        };
        return Answer{keys, plain};
    });
}

int hint(const Call& call) {
    return answerEach(call, [&](const Level&, const History& history) {
        Query query = call.query(hintTime);
        const Hint hint = history.position().hint(query);
        const std::string reason = call.translate(hint.reason);
        const auto keys = [=](Json& line) {
            line["move"] = hint.move ? Json(*hint.move) : Json();
            if (!reason.empty()) {
                line["reason"] = reason;
            }
        };
        return Answer{keys, [=] {
                          return hint.move && !reason.empty() ? *hint.move + "  " + reason
                                                              : hint.move.value_or(reason);
                      }};
    });
}

Level dealOf(const Call& call, const Level& level, Seed seed) {
    const bool solved = call.has("solved");
    const Deal deal = level.setup->needsDeal() ? level.setup->deal(seed) : Deal{level.setup};
    Level result = withDeal(level, deal);
    if (solved) {
        result.moves = deal.solution ? *deal.solution : solutionOf(call, *deal.setup->start());
        result.progress.reset();
    }
    return result;
}

int deal(const Call& call) {
    return forEachLevel(call, [&](const std::string&, const Level& level) {
        if (!level.moves.empty()) {
            replay(level);
        }
        for (long long i = 0; i < call.number("count").value_or(1) && call.out; ++i) {
            call.out << compactJson(toJson(dealOf(call, level, seedFor(call, level) + i))) << '\n';
        }
    });
}

int convert(const Call& call) {
    return forEachLevel(call, [&](const std::string&, const Level& level) {
        if (!level.moves.empty()) {
            replay(level);
        }
        const Json file = toJson(call.has("seed") ? dealt(level, seedFor(call, level)) : level);
        call.out << (call.has("json") ? compactJson(file) + '\n' : tidyJson(file));
    });
}

} // namespace

Commands levelCommands() {
    const Option json = jsonOption();
    const Option seed = seedOption();
    const Option ms = numberOption("ms", "Milliseconds to search for each file", 0, 86'400'000);
    Option nodes = numberOption("nodes", "Search this many nodes instead, which repeats exactly", 1, maxSeed);
    nodes.excludes = ms.name;
    const Option count = numberOption("count", "How many deals, with seeds counting up", 1, 100'000'000);
    const Option solved{"solved", "Add moves that win each deal"};
    const Option algorithm = choiceOption(
        "algorithm", "Sliding puzzle and March: the search; astar by default", search::algorithmNames);
    const Option weight{"weight", "What astar multiplies its estimate by; above 1 it may miss the best",
                        Option::Kind::Decimal, 0, search::maxWeight / search::fullWeight};
    const std::vector solving{json, seed, ms, nodes, algorithm, weight};

    constexpr auto files = Command::Files::OneOrMore;
    return {
        {"check", "Check that levels are well formed and can be won", files, {json, ms}, check},
        {"show", "Show the position reached", files, {json, seed}, show},
        {"moves", "List every legal move", files, {json, seed}, moves},
        {"solve", "Find a way to win, or prove that there is none", files, solving, solve},
        {"hint", "Give the move that the Hint button gives", files, {json, seed, ms, nodes}, hint},
        {"deal", "Print levels with everything dealt", files, {json, seed, count, solved, ms}, deal},
        {"convert", "Print a level or a QQ file as tidy JSON", files, {json, seed}, convert},
    };
}

} // namespace lianqi::cli
