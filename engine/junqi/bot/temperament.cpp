#include "engine/junqi/bot/temperament.hpp"

namespace lianqi::junqi {

Temperament temperamentOf(BotLevel level) {
    Temperament temperament;
    if (level == BotLevel::Hard) {
        return temperament;
    }
    temperament.depth = 1;
    temperament.whim = 2;
    if (level == BotLevel::Easy) {
        // A beginner's faults: it attacks too readily, and overlooks guards and most threats.
        temperament.readsHabits = false;
        temperament.boldness = 6;
        temperament.revenge = 0;
        temperament.urgentThreat = 0.15F;
        temperament.laterThreat = 0.05F;
        temperament.secondThreat = 0;
        temperament.defence = 0.1F;
    }
    return temperament;
}

} // namespace lianqi::junqi
