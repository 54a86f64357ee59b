#include <ostream>

#include <fmt/format.h>

#include "engine/junqi/odds/fitting.hpp"
#include "game/cli/each_level.hpp"
#include "game/junqi/commands.hpp"

namespace lianqi::junqi {
namespace {

/// One game in this many is kept aside to test on.
constexpr int heldOutShare = 5;

int fitOdds(const cli::Call& call) {
    std::vector<Lesson> lessons;
    std::vector<Lesson> exams;
    int games = 0;
    int studied = 0;
    const int status = cli::forEachLevel(call, [&](const std::string&, const Level& game) {
        if (++games % heldOutShare != 0) {
            std::vector<Lesson> more = lessonsOf(game, games);
            studied += more.empty() ? 0 : 1;
            std::ranges::move(more, std::back_inserter(lessons));
        } else if (std::optional<Lesson> exam = examOf(game)) {
            exams.push_back(std::move(*exam));
        }
    });
    if (lessons.empty() || exams.empty()) {
        throw Error(
            "too few games: give many Junqi replays, each played from an opening for over 100 moves"_msg);
    }
    const Weights weights = fit(lessons);
    call.out << weightsText(weights);
    const auto bits = [&](const Weights& tried) { return fmt::format("{:.3f}", bitsOf(exams, tried)); };
    call.err << call.translate("Fitted on {} positions from {} games."_msg(lessons.size(), studied)) << '\n'
             << call.translate(
                    "Bits a piece on {} other games: {} by the rules, {} as built in, {} as fitted."_msg(
                        exams.size(), bits(evenWeights()), bits(fittedWeights()), bits(weights)))
             << '\n';
    return status;
}

} // namespace

cli::Command fitCommand() {
    return {"fit",
            "Fit the weights behind the Junqi odds to replays, and print them",
            cli::Command::Files::OneOrMore,
            {},
            fitOdds};
}

} // namespace lianqi::junqi
