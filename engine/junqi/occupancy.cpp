#include "engine/junqi/occupancy.hpp"

#include "engine/junqi/board_plan.hpp"

namespace lianqi::junqi {
namespace {

/// A station's bits in one of the lines through it. There are at most three; unused ones have no bits.
struct Stop {
    int line = 0;
    std::uint32_t bits = 0;
};

constexpr auto stopsAt = [] {
    PerStation<std::array<Stop, 3>> stops{};
    PerStation<int> counts{};
    for (int index = 0; index < lineCount; ++index) {
        const RailwayLine& line = plan.lines[index];
        for (int stop = 0; stop < line.length; ++stop) {
            const int reversed = Occupancy::reversedLine + line.length - 1 - stop;
            const Station station = line.stops[stop];
            stops[station][counts[station]++] = {index, 1U << stop | 1U << reversed};
        }
    }
    return stops;
}();

} // namespace

Occupancy::Occupancy(Mode mode) {
    for (const Seat seat : allSeats) {
        teams_[seat] = static_cast<std::uint8_t>(junqi::teamOf(seat, mode));
    }
}

void Occupancy::add(Station station, Seat seat) {
    toggle(station, seat);
    marks_[station] = static_cast<std::uint8_t>(teamBit(teamOf(seat)) | static_cast<unsigned>(seat));
}

void Occupancy::remove(Station station) {
    toggle(station, ownerOf(station));
    marks_[station] = 0;
}

void Occupancy::toggle(Station station, Seat seat) {
    const int team = teamOf(seat);
    const std::uint64_t bit = std::uint64_t{1} << (station & 63);
    seats_[seat].words[station >> 6] ^= bit;
    teamSets_[team].words[station >> 6] ^= bit;
    for (const Stop& stop : stopsAt[station]) {
        lines_[team][stop.line] ^= stop.bits;
    }
}

} // namespace lianqi::junqi
