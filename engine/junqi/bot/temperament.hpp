#pragma once

#include "engine/junqi/bot/bot.hpp"

namespace lianqi::junqi {

/// Every number that shapes a bot's play. The defaults are the hard bot's, most of them tuned by
/// self-play. Worth is counted in points: at the start a lieutenant has about 8 and a marshal 300.
struct Temperament {
    /// How much more a rank is worth than the one below, while the enemy has pieces of the two.
    float rankStep = 0.76F;
    /// A bomb's worth, as a share of the best piece that it could still take.
    float bombShare = 0.33F;
    /// For each enemy mine that an engineer has to itself, up to two.
    float engineerWorth = 25;
    /// Shared out among a team's pieces that can move, since the last few keep it in the game.
    float manpowerWorth = 65;
    float mineWorth = 8.9F;
    /// More for a mine beside the flag.
    float doorMineWorth = 170;
    /// What a seat's turns are worth, beside its pieces.
    float seatWorth = 68;

    /// Added to any attack: always, for each point of doubt about the target, and as a draw comes near.
    float boldness = 0.39F;
    float curiosity = 0.026F;
    float impatience = 70;
    /// How much of the truth about our pieces the enemy is assumed to have guessed.
    float paranoia = 0.027F;
    /// How far to count on the enemy attacking a piece that beats it, and on a guard avenging its friend.
    float ambush = 0.27F;
    float revenge = 0.9F;

    /// The weight of a seat's best attack if it can be made before the target moves, or if not, and of its
    /// next.
    float urgentThreat = 0.9F;
    float laterThreat = 0.049F;
    float secondThreat = 0.49F;

    /// The weight of what a piece could go on to take, how much of that is left after each move on the way,
    /// and the weight of being attacked there.
    float ambition = 0.23F;
    float patience = 0.78F;
    float caution = 0.16F;
    /// What a flag counts for among those targets.
    float flagAmbition = 96;
    /// A camp at home and one abroad, with a share of the piece's worth for either.
    float campWorth = 0.8F;
    float outpostWorth = 3.1F;
    float campShare = 0.015F;
    /// The share of a piece's worth that is at risk in the open in an enemy's zone.
    float homesickness = 0.018F;
    float railWorth = 0.85F;

    /// The weight of the danger to our flags and to theirs, and how much is left of it a move further away.
    float defence = 1.7F;
    float offence = 0.18F;
    float siegeFade = 0.49F;
    /// How much of a siege gets past a piece that the attacker cannot beat: guards that can move are counted
    /// apart, and a mine may be cleared by someone else.
    float pastGuard = 0.41F;
    float pastMine = 0.14F;
    /// The chance that a guard beside the flag stops a piece that it can beat, and the same fading.
    float guardPower = 0.92F;
    float guardFade = 0.49F;
    /// A guard outside a camp may be killed first.
    float openGuard = 0.85F;
    /// How far any piece holds up an attack by standing beside the flag, or a move from there.
    float doorBlock = 0.3F;
    float pathBlock = 0.1F;

    /// The cost of showing an engineer, of showing that a piece at the back is no mine, and of going to and
    /// fro.
    float engineerSecrecy = 6;
    float mineSecrecy = 60;
    float restlessness = 1.5F;
    /// The share of a piece's worth that it loses by showing its strength in a fight.
    float modesty = 0.13F;
    /// Up to this much is added to each move at random.
    float whim = 0.3F;

    /// How many turns to look ahead at most, counting the bot's own. In matches, more did no better.
    int depth = 6;
    /// Whether to guess from how people play, or only from the rules.
    bool readsHabits = true;
};

Temperament temperamentOf(BotLevel level);

/// `choose`, for a bot of any temperament. The level in the options is not used.
Choice choose(const View& view, const Temperament& temperament, const BotOptions& options, Budget budget);

} // namespace lianqi::junqi
