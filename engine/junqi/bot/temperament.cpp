#include "engine/junqi/bot/temperament.hpp"

namespace lianqi::junqi {

Temperament temperamentOf(BotLevel level) {
    Temperament temperament;
    if (level == BotLevel::Hard) {
        return temperament;
    }
    // Sound, but it does not look ahead, and is slow to see what an attack on its flag will come to.
    temperament.depth = 1;
    temperament.whim = 2;
    temperament.secondThreat = 0.15F;
    temperament.defence = 0.45F;
    temperament.ambition = 0.15F;
    temperament.doorMineWorth = 20;
    temperament.mineSecrecy = 10;
    if (level == BotLevel::Easy) {
        // A beginner's faults: it attacks too readily, overlooks guards and most threats, and has no plan.
        temperament.readsHabits = false;
        temperament.whim = 4;
        temperament.boldness = 5;
        temperament.revenge = 0;
        temperament.urgentThreat = 0.15F;
        temperament.secondThreat = 0;
        temperament.defence = 0.06F;
        temperament.offence = 0.02F;
        temperament.ambition = 0.05F;
        temperament.doorMineWorth = 0;
    }
    return temperament;
}

} // namespace lianqi::junqi
