#pragma once

#include <queue>
#include <unordered_set>

#include "engine/core/position.hpp"
#include "engine/junqi/puzzle/prospects.hpp"

namespace lianqi::junqi::puzzle {

/// Looks for any win, however long, by always heading for the next attack that Prospects names. It forgets no
/// position, so when it runs out of them it has proved that there is no win.
class Scout {
public:
    Scout(const Siege& siege, Effort& effort);

    /// Goes on for about this many positions, unless it has its verdict.
    void advance(std::uint64_t positions);

    Verdict verdict() const { return verdict_; }
    const std::vector<Move>& moves() const { return moves_; }

private:
    struct Node {
        const Situation* situation = nullptr;
        int parent = 0;
        Move move{};
        /// None after a fight: the goal is then chosen when the node's turn comes.
        std::optional<Step> goal;
    };

    /// The enemies left, the moves to the goal, and the node's number. The least goes first.
    using Priority = std::array<int, 3>;

    void expand(int index);
    void add(Situation situation, Node node);
    int distance(const Situation& situation, const Step& goal) const;

    const Siege& siege_;
    Effort& effort_;
    Prospects prospects_;
    std::unordered_set<Situation, Hash> seen_;
    std::vector<Node> nodes_;
    std::priority_queue<Priority, std::vector<Priority>, std::greater<>> open_;
    Verdict verdict_ = Verdict::Unknown;
    std::vector<Move> moves_;
};

} // namespace lianqi::junqi::puzzle
