#include "engine/search/best_first.hpp"

#include <map>

#include <doctest/doctest.h>

#include "tests/support/refusal.hpp"

namespace lianqi::search {
namespace {

/// A ring of nodes. Move m jumps m + 1 ahead, at a random cost, or not at all.
struct Ring {
    using State = int;
    static constexpr int nodes = 40;
    static constexpr int goal = nodes - 1;
    static constexpr int far = 100'000;

    /// Its estimates are never too high, but jump about, so that A* has to open closed nodes again.
    explicit Ring(Random& random) {
        for (auto& row : costs) {
            std::ranges::generate(row, [&] { return random.below(3) == 0 ? 0 : random.between(1, 30); });
        }
        exact.fill(far);
        exact[goal] = 0;
        for (int pass = 0; pass < nodes * nodes; ++pass) {
            int& best = exact[pass % nodes];
            forEachStep(pass % nodes,
                        [&](int next, int, int cost) { best = std::min(best, exact[next] + cost); });
        }
        std::ranges::transform(exact, guesses.begin(),
                               [&](int rest) { return random.below(rest % far + 1); });
    }

    std::size_t size() const { return nodes; }
    std::size_t indexOf(int node) const { return node; }
    bool isGoal(int node) const { return node == goal; }
    int estimate(int node) const { return guesses[node]; }
    int before(int node, int move) const { return (node + nodes - move - 1) % nodes; }

    void forEachStep(int node, auto&& visit) const {
        for (int move = 0; move < std::ssize(costs[node]); ++move) {
            if (costs[node][move] > 0) {
                visit((node + move + 1) % nodes, move, costs[node][move]);
            }
        }
    }

    std::array<std::array<int, 4>, nodes> costs{};
    std::array<int, nodes> exact{};
    std::array<int, nodes> guesses{};
};

TEST_CASE("search: the bucket queue pops as a sorted map does, newest first among equals") {
    Random random(1);
    BucketQueue<int> queue;
    std::map<int, std::vector<int>> twin;
    for (int item = 0; item < 3000 || !twin.empty(); ++item) {
        REQUIRE(queue.empty() == twin.empty());
        if (twin.empty() || (item < 3000 && random.below(5) < 3)) {
            const int priority = random.below(1 + item / 10);
            queue.push(priority, item);
            twin[priority].push_back(item);
            continue;
        }
        auto& [priority, items] = *twin.begin();
        REQUIRE(queue.pop() == std::pair(priority, items.back()));
        items.pop_back();
        if (items.empty()) {
            twin.erase(twin.begin());
        }
    }
}

TEST_CASE("search: A* is optimal under any admissible estimate, even an inconsistent one") {
    Random random(2);
    int impossible = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Ring ring(random);
        BestFirst search(ring, 0);
        Budget budget;
        if (search.run(budget) == Verdict::Impossible) {
            CHECK(ring.exact[0] == Ring::far);
            ++impossible;
            continue;
        }
        int node = 0;
        int cost = 0;
        for (const int move : search.movesTo(Ring::goal)) {
            cost += ring.costs[node][move];
            node = (node + move + 1) % Ring::nodes;
        }
        CHECK(node == Ring::goal);
        CHECK(cost == ring.exact[0]);
        CHECK(budget.spent() == search.expanded());
    }
    CHECK(impossible > 0);
    CHECK(impossible < 200);
}

TEST_CASE("search: one that runs out of budget says so, and can go on") {
    Random random(3);
    const Ring ring(random);
    REQUIRE(ring.exact[0] < Ring::far);
    BestFirst search(ring, 0);
    Budget little = Budget::ofNodes(2);
    CHECK(search.run(little) == Verdict::Unknown);
    Budget plenty;
    REQUIRE(search.run(plenty) == Verdict::Solved);
    CHECK(search.visitOf(Ring::goal)->cost == ring.exact[0]);
}

TEST_CASE("search: choices are read, and bad ones refused") {
    CHECK(strategyOf({}) == Strategy{});
    CHECK(strategyOf({.choices{{"weight", "1.5"}}}).weight == 150);
    CHECK(strategyOf({.choices{{"algorithm", "BFS"}}}).algorithm == Algorithm::BreadthFirst);
    for (const char* weight : {"", "nan", "-1", "5.1", "1,5"}) {
        CHECK(test::refusalOf([&] { strategyOf({.choices{{"weight", weight}}}); }).ends_with("from 0 to 5"));
    }
    CHECK(test::refusalOf([] {
              strategyOf({.choices{{"algorithm", "greedy"}, {"weight", "2"}}});
          }).starts_with("only astar"));
}

TEST_CASE("search: the queue gives what a sorted map does, however far its priorities drift or jump") {
    Random random(7);
    for (const int drift : {-40, 0, 40}) {
        BucketQueue<int> queue;
        std::map<std::pair<int, int>, int> slow;
        int middle = 1'000'000;
        for (int item = 0; item < 5'000; ++item) {
            const int reach = item % 500 == 0 ? 50'000 : 30;
            const int priority = (middle += drift) + random.between(-reach, reach);
            queue.push(priority, item);
            slow[{priority, -item}] = item;
            for (int pops = random.between(0, 2); pops > 0 && !slow.empty(); --pops) {
                REQUIRE(queue.pop() == std::pair(slow.begin()->first.first, slow.begin()->second));
                slow.erase(slow.begin());
            }
            REQUIRE(queue.empty() == slow.empty());
        }
    }
}

} // namespace
} // namespace lianqi::search
