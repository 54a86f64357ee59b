#pragma once

#include "engine/junqi/view.hpp"

namespace lianqi::junqi {

/// What an opponent in a fight looked like just before it.
enum class Look : std::uint8_t {
    None,
    Front,
    Middle,
    Back,
    Headquarters,
    Moved,
    Victor,
    Champion,
    BackVictor
};
inline constexpr int lookCount = 9;

/// What the whole table has seen one piece do. A victor is a piece that has survived a fight.
struct Career {
    /// Where it is, or where it died.
    Station station = 0;
    bool dead = false;
    int moves = 0;
    /// Counted in its seat's turns.
    int firstMoveTurn = 0;
    int lastMoveTurn = 0;
    bool rode = false;
    int attacksWon = 0;
    int defencesWon = 0;
    Look firstTarget = Look::None;
    Look lastTarget = Look::None;
    Look lastAssailant = Look::None;
    Outcome lastAttack = Outcome::NoFight;
    Outcome lastDefence = Outcome::NoFight;
    int movesBeforeAttack = 0;
    /// Turns on which it could have attacked the enemy that had just moved, and did not: any, and victors.
    int spared = 0;
    int victorsSpared = 0;
    /// Its moves without a fight: those that ended open to attack, that stalked a victor or fled from one,
    /// and that backed a friendly victor.
    int sorties = 0;
    int stalks = 0;
    int flights = 0;
    int escorts = 0;
    /// Attacks by friends that it stood ready to avenge.
    int backings = 0;

    int wins() const { return attacksWon + defencesWon; }
};

struct Careers {
    /// By id.
    PerStation<Career> of{};
    PerSeat<int> turns{};
    /// For each seat whose marshal has died, the flag that was shown.
    PerSeat<std::optional<PieceId>> flagsShown{};
};

Careers careersOf(const View& view);

} // namespace lianqi::junqi
