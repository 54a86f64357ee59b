#include "game/slide/commands.hpp"

#include <ostream>

#include "engine/slide/notation.hpp"
#include "engine/slide/position.hpp"
#include "game/cli/each_level.hpp"

namespace lianqi::slide {
namespace {

constexpr std::chrono::seconds timeForALine{10};

std::string answerTo(const cli::Call& call, std::string_view line) {
    const Board board = readLine(line);
    Query query = call.query(timeForALine);
    std::optional<Plan> plan = solveAsChosen(board, query);
    if (!plan) {
        plan = solveShortest(board, query.budget);
    }
    if (plan->verdict == Verdict::Unknown) {
        throw Error("no shortest solution was found in time: allow more with --ms"_msg);
    }
    return plan->verdict == Verdict::Solved ? lettersOf(plan->ways) : "unsolvable";
}

std::string_view withoutByteOrderMark(std::string_view text) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        throw Error("not UTF-8: save the file as UTF-8"_msg);
    }
    constexpr std::string_view mark = "\ufeff";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

/// Answers each line that is not blank. A bad one is reported, and the rest go on.
void answerLines(const cli::Call& call, std::string_view text,
                 const std::function<void(const Error&)>& report) {
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        try {
            if (const std::string_view line = trimmed(text.substr(0, end)); !line.empty()) {
                call.out << answerTo(call, line) << '\n';
            }
        } catch (const Error& error) {
            report(error.within("line {}"_msg(number)));
        }
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
}

int solveLines(const cli::Call& call) {
    int status = cli::Success;
    for (const std::string& file : call.files) {
        const auto report = [&](const Error& error) {
            call.out.flush();
            call.err << file << ": " << call.translate(error.message()) << '\n';
            status = cli::Failure;
        };
        try {
            answerLines(call, withoutByteOrderMark(cli::readInput(call, file)), report);
        } catch (const Error& error) {
            report(error);
        }
    }
    return status;
}

} // namespace

void addCommands(cli::Commands& commands) {
    cli::Command& solve = cli::commandNamed(commands, "solve");
    solve.options.push_back(
        cli::choiceOption("heuristic", "Sliding puzzle: how the moves left are estimated", heuristicNames));
    solve.options.push_back({.name = "lines",
                             .help = "Read a square sliding puzzle from each line, like 2 3 4 1 5 x 7 6 8",
                             .excludes = "json"});
    solve.run = [solveLevels = std::move(solve.run)](const cli::Call& call) {
        return call.has("lines") ? solveLines(call) : solveLevels(call);
    };
}

} // namespace lianqi::slide
