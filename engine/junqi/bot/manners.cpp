#include "engine/junqi/bot/manners.hpp"

#include <algorithm>
#include <cmath>

#include "engine/junqi/bot/appraisal.hpp"
#include "engine/junqi/odds/sight.hpp"

namespace lianqi::junqi {
namespace {

/// Fewer points than this are no reason for a move.
constexpr float notable = 4;
/// A chance of 1, but for rounding.
constexpr float certain = 0.999999F;
/// From this row of a zone back, everything is about the flag.
constexpr int rearRow = 3;

/// The seat whose zone a station is in, if it is the bot or a partner who is still playing.
std::optional<Seat> hostOf(const Outlook& outlook, Station station) {
    const std::optional<Seat> zone = stations[station].zone;
    const Standing& standing = outlook.view.standing;
    const bool friendly = zone && standing.isPlaying(*zone) && standing.areFriends(*zone, outlook.seat);
    return friendly ? zone : std::nullopt;
}

/// How often the piece has left the station since the last fight.
int departures(const View& view, PieceId piece, Station station) {
    int count = 0;
    for (auto entry = view.log.rbegin(); entry != view.log.rend() && !entry->defender; ++entry) {
        count += entry->isMove() && entry->mover == piece && entry->action.move.from == station ? 1 : 0;
    }
    return count;
}

/// The charts lead a bot towards what its partner asked for, and this keeps it from straying on the way.
float disobedienceOf(const Outlook& outlook, Move move) {
    constexpr float straying = 40;
    const std::optional<Seat> from = stations[move.from].zone;
    const std::optional<Seat> to = stations[move.to].zone;
    const auto dutyIn = [&](std::optional<Seat> zone) {
        const bool hostile = zone && !outlook.view.standing.areFriends(*zone, outlook.seat);
        return hostile ? std::clamp(outlook.zeal[*zone] - 1, -1.0F, 0.25F) : 0;
    };
    // A piece is let off half of its cost for staying, as it may have gone there before the request.
    return straying * (dutyIn(from) / 2 - dutyIn(to));
}

/// Never 0 or 100 unless it is certain.
long percentOf(float chance) {
    return chance > certain ? 100 : std::clamp(std::lround(100 * chance), 1L, 99L);
}

/// To the bot's or its partner's piece on a station.
float dangerAt(const Sketch& sketch, Station station) {
    const StationSet sight = sightFrom(sketch.occupancy(), station);
    return camps.contains(station)
               ? 0
               : dangerTo(sketch, sketch.at(station), sketch.outlook().team, sight, station);
}

Message reasonToAttack(const Sketch& sketch, Move move) {
    const Outlook& outlook = sketch.outlook();
    const Rank rank = *outlook.view.at(move.from)->rank;
    const Unit& target = sketch.at(move.to);
    if (target.odds[Rank::Flag] > 0.05F) {
        return target.odds[Rank::Flag] > certain
                   ? "Takes the flag"_msg
                   : "This may be the flag: {}%"_msg(percentOf(target.odds[Rank::Flag]));
    }
    if (const std::optional<Seat> host = hostOf(outlook, move.to); host && stations[move.to].row >= rearRow) {
        return host == outlook.seat ? "Attacks a piece that threatens your flag"_msg
                                    : "Attacks a piece that threatens your partner's flag"_msg;
    }
    if (rank == Rank::Engineer && target.odds[Rank::Mine] > 0.25F) {
        return "Digs for a mine: {}%"_msg(percentOf(target.odds[Rank::Mine]));
    }
    if (rank == Rank::Bomb) {
        return target.prize[rank] > target.lure ? "Bombs what is probably a big piece"_msg
                                                : "Clears the way with a bomb"_msg;
    }
    if (target.falls[rank] >= 0.5F) {
        return "Wins this fight {}% of the time"_msg(percentOf(target.falls[rank]));
    }
    if (dot(target.odds, sketch.at(move.from).stops) >= 0.5F) {
        return "Should win or trade evenly"_msg;
    }
    return rank >= Rank::Colonel ? "Probes with a small piece"_msg : "Risks a fight to make progress"_msg;
}

Message reasonToStep(const Sketch& sketch, Move move) {
    const Outlook& outlook = sketch.outlook();
    const Unit& unit = sketch.at(move.from);
    Sketch next = sketch;
    next.step(move);
    const StationSet sight = sightFrom(next.occupancy(), move.to);
    const auto change = [&](Seat seat) { return next.perilTo(seat) - sketch.perilTo(seat); };
    const std::optional<Seat> host = hostOf(outlook, move.to);
    const float relief = host ? -change(*host) : 0;
    if (dangerAt(sketch, move.from) - dangerAt(next, move.to) > std::max(notable, relief / 2)) {
        return "Moves out of danger"_msg;
    }
    if (relief > notable && (stations[move.to].row >= rearRow || !camps.contains(move.to))) {
        return host == outlook.seat ? "Guards your flag"_msg : "Guards your partner's flag"_msg;
    }
    for (const Seat seat : allSeats) {
        if (!outlook.view.standing.areFriends(seat, outlook.seat) && change(seat) > notable / 2) {
            return "Closes in on {}'s flag"_msg(titleOf(seat));
        }
    }
    if (camps.contains(move.to)) {
        return "Takes a camp, where it cannot be attacked"_msg;
    }
    for (const Station target : (next.occupancy().ofTeam(1 - outlook.team) & sight) - camps) {
        if (dot(unit.odds, next.at(target).prize) > notable) {
            return "Threatens the piece on {}"_msg(stationName(target));
        }
    }
    for (const Station ward : next.occupancy().ofTeam(outlook.team) & sight) {
        if (dangerAt(sketch, ward) - dangerAt(next, ward) > notable) {
            return "Backs up the piece on {}"_msg(stationName(ward));
        }
    }
    if (railway.contains(move.to) && !railway.contains(move.from)) {
        return "Brings a piece on to the railway"_msg;
    }
    const Chart& places = outlook.places[outlook.team];
    return dot(unit.odds, places[move.to] - places[move.from]) > 1 ? "Moves nearer to a target"_msg
                                                                   : "Improves the position"_msg;
}

} // namespace

float costOf(const Outlook& outlook, Move move) {
    const View& view = outlook.view;
    const Temperament& temperament = outlook.temperament;
    const SeenPiece piece = *view.at(move.from);
    const Unit& unit = *outlook.units[move.from];
    float cost = temperament.mineSecrecy * unit.looks[Rank::Mine] * (1 - outlook.lull);
    if (view.occupancy.isEmpty(move.to)) {
        cost += temperament.restlessness * static_cast<float>(departures(view, piece.id, move.to));
        if (piece.rank == Rank::Engineer && !sightFrom(view.occupancy, move.from).contains(move.to)) {
            cost += temperament.engineerSecrecy * (1 - unit.looks[Rank::Engineer]);
        }
    } else {
        const float shown = unit.meanWorth() - dot(unit.looks, unit.worth);
        cost += temperament.modesty * std::max(shown, 0.0F) * outlook.units[move.to]->falls[*piece.rank];
    }
    return cost + disobedienceOf(outlook, move);
}

Message reasonFor(const Sketch& sketch, Move move) {
    return sketch.occupancy().isEmpty(move.to) ? reasonToStep(sketch, move) : reasonToAttack(sketch, move);
}

} // namespace lianqi::junqi
