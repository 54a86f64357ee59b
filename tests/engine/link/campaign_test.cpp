#include <algorithm>
#include <set>
#include <utility>

#include <doctest/doctest.h>

#include "engine/level/pack.hpp"
#include "engine/link/challenge.hpp"
#include "engine/link/connector.hpp"
#include "engine/link/score.hpp"
#include "engine/link/solver.hpp"
#include "tests/support/files.hpp"
#include "tests/support/link_reference.hpp"
#include "tests/support/link_samples.hpp"

namespace lianqi::link {
namespace {

struct Stage {
    int chapter;
    Level level;
    Challenge challenge;

    const Setup& setup() const { return level.as<Setup>(); }
    bool isTeaser() const { return !setup().needsDeal() && challenge.winRate < 1; }
};

std::vector<Stage> readCampaign() {
    std::vector<Stage> stages;
    int chapter = 0;
    for (const Pack& pack : readPacks(test::sourceFolder() / "levels" / "link")) {
        REQUIRE_FALSE(pack.error.has_value());
        REQUIRE((pack.levels.empty() || (!pack.title.en.empty() && !pack.title.zh.empty())));
        for (const Path& file : pack.levels) {
            INFO(file.string());
            const Level level = sample::levelOf(readFile(file));
            Budget budget;
            const int games = level.setup->needsDeal() ? 150 : 3'000;
            stages.push_back({chapter, level, measureChallenge(level.as<Setup>(), budget, games).value()});
        }
        chapter += pack.levels.empty() ? 0 : 1;
    }
    return stages;
}

const std::vector<Stage>& campaign() {
    static const std::vector<Stage> stages = readCampaign();
    return stages;
}

Outcome solved(const Board& board) {
    Budget budget = Budget::ofNodes(100'000);
    return solve(board, budget);
}

TEST_CASE("link campaign: there are sixty levels or more, in both languages, with every gravity") {
    std::set<std::string> ids;
    std::set<Gravity> gravities;
    for (const Stage& stage : campaign()) {
        INFO(stage.level.id);
        CHECK(stage.level.id.starts_with("link-"));
        CHECK(ids.insert(stage.level.id).second);
        for (const Localized& text : {stage.level.title, stage.level.intro}) {
            CHECK((!text.en.empty() && !text.zh.empty()));
        }
        // A shape that slid before the first move would not be the picture that its title names.
        CHECK(stage.setup().board().rows() == stage.setup().rows);
        gravities.insert(stage.setup().gravity);
    }
    CHECK(ids.size() >= 60);
    CHECK(gravities.size() == gravityNames.size());
}

TEST_CASE("link campaign: every level can be won, with three stars at four seconds a match") {
    for (const Stage& stage : campaign()) {
        INFO(stage.level.id);
        const Deal deal = stage.setup().needsDeal() ? stage.setup().deal(1) : Deal{stage.level.setup};
        const auto& setup = dynamic_cast<const Setup&>(*deal.setup);
        const Plan plan = deal.solution ? planOf(*deal.solution) : solved(setup.board()).plan;
        REQUIRE(reference::wins(setup.rows, setup.gravity, plan));

        const std::vector<Millis> times = sample::steadyTimes(plan.size(), 4'000);
        const int score = tally(setup, moveNames(plan), times, 0, times.back()).score;
        CHECK(stage.level.stars.value().earnedBy(score, StarMeasure::HighScore) == 3);
    }
}

TEST_CASE("link campaign: the clock allows for a slow eye, and more where pairs are scarce") {
    for (const Stage& stage : campaign()) {
        INFO(stage.level.id);
        const std::vector<std::string> moves(stage.setup().tileCount() / 2, "a1-b1");
        const auto pace = static_cast<Millis>(4'000 + 300 * stage.challenge.tilesPerPair);
        const std::vector<Millis> times = sample::steadyTimes(moves.size(), pace);
        CHECK_FALSE(tally(stage.setup(), moves, times, 0, times.back()).timedOut);
        CHECK(stage.setup().seconds.has_value() == (stage.chapter > 0 && !stage.isTeaser()));
    }
}

TEST_CASE("link campaign: dealt levels grow harder within each chapter, and from chapter to chapter") {
    std::vector<std::vector<double>> chapters(campaign().back().chapter + 1);
    for (const Stage& stage : campaign()) {
        if (stage.setup().needsDeal()) {
            INFO(stage.level.id);
            std::vector<double>& ratings = chapters[stage.chapter];
            // A rating is a sample's, so neighbours may be a little out of order.
            CHECK((ratings.empty() || stage.challenge.rating() > 0.85 * std::ranges::max(ratings)));
            ratings.push_back(stage.challenge.rating());
        }
    }
    for (std::size_t chapter = 1; chapter < chapters.size(); ++chapter) {
        INFO(chapter);
        CHECK(chapters[chapter].back() > 1.3 * chapters[chapter].front());
        CHECK(chapters[chapter].front() > chapters[chapter - 1].front());
        CHECK(chapters[chapter].back() > chapters[chapter - 1].back());
    }
}

TEST_CASE("link campaign: each brain-teaser has a losing first match, and is won less often than the last") {
    double lastWinRate = 1;
    for (const Stage& stage : campaign()) {
        if (stage.isTeaser()) {
            INFO(stage.level.id);
            CHECK(std::ranges::any_of(openPairs(stage.setup().board()), [&](Pair pair) {
                Board board = stage.setup().board();
                board.remove(pair);
                return solved(board).verdict == Verdict::Impossible;
            }));
            CHECK(stage.challenge.winRate < std::exchange(lastWinRate, stage.challenge.winRate));
        }
    }
    CHECK(lastWinRate < 0.02);
}

TEST_CASE("link campaign: the first level shows lines with no turn, one and two, and cannot be lost") {
    const Stage& first = campaign().front();
    const Board board = first.setup().board();
    std::set<int> turns;
    for (const Pair pair : openPairs(board)) {
        turns.insert(connect(board, pair)->turns);
    }
    CHECK(turns == std::set{0, 1, 2});
    CHECK(first.challenge.winRate == 1);
}

} // namespace
} // namespace lianqi::link
