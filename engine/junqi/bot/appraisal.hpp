#pragma once

#include "engine/junqi/bot/sketch.hpp"

namespace lianqi::junqi {

/// How good a sketch is for the bot's team, in points, without looking ahead.
float appraise(const Sketch& sketch);

/// The attacker's odds, each scaled by the chance that a piece of that rank would make the attack.
RankVector triersOf(const Sketch& sketch, Move move);

/// For each rank of foe, what it can expect from an attack on a unit that stands among these guards.
RankVector exposureOf(const Sketch& sketch, const Unit& unit, const StationSet& guards);

/// The most that an enemy can expect from attacking a team's unit if it stood on a station with this sight.
/// The piece on `absent` is no guard.
float dangerTo(const Sketch& sketch, const Unit& unit, int team, const StationSet& sight, Station absent);

} // namespace lianqi::junqi
