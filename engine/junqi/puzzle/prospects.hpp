#pragma once

#include <optional>
#include <unordered_map>

#include "engine/junqi/puzzle/siege.hpp"

namespace lianqi::junqi::puzzle {

/// Decides whether a puzzle could be won, in any number of moves, if south's movers never blocked one
/// another.
class Prospects {
public:
    Prospects(const Siege& siege, Effort& effort) : siege_(siege), effort_(effort) {}

    /// The first attack of such a win, for a situation that is not won yet. None proves that it is lost.
    std::optional<Step> firstAttack(Situation situation);

private:
    std::optional<Step> roam(Situation& situation, int mover) const;
    std::optional<Step> soundSacrifice(const Situation& situation);
    bool isHopeless(Situation situation) const;

    const Siege& siege_;
    Effort& effort_;
    std::unordered_map<Situation, std::optional<Step>, Hash> sacrifices_;
};

} // namespace lianqi::junqi::puzzle
