#include "engine/junqi/odds/sight.hpp"

#include "engine/junqi/board_plan.hpp"

namespace lianqi::junqi {
namespace {

struct Stop {
    int line = 0;
    int index = 0;
};

struct Timetable {
    /// For each line, the set of its first N stops. Counts past its end give the whole line.
    std::array<std::array<StationSet, Occupancy::reversedLine + 1>, lineCount> firstStops{};
    PerStation<std::array<Stop, 3>> stops{};
    PerStation<int> stopCounts{};
};

constexpr Timetable timetable = [] {
    Timetable table;
    for (int line = 0; line < lineCount; ++line) {
        StationSet passed;
        for (int index = 0; index < Occupancy::reversedLine; ++index) {
            if (index < plan.lines[line].length) {
                const Station station = plan.lines[line].stops[index];
                table.stops[station][table.stopCounts[station]++] = {line, index};
                passed.insert(station);
            }
            table.firstStops[line][index + 1] = passed;
        }
    }
    return table;
}();

} // namespace

StationSet sightFrom(const Occupancy& occupancy, Station station) {
    constexpr std::uint32_t pastTheEnd = 1U << (Occupancy::reversedLine - 1);
    StationSet seen;
    for (int i = 0; i < timetable.stopCounts[station]; ++i) {
        const auto [line, index] = timetable.stops[station][i];
        const std::uint32_t taken = occupancy.linesOf(0)[line] | occupancy.linesOf(1)[line] | pastTheEnd;
        const int first = std::countl_zero((taken & ((1U << index) - 1)) | 1U) ^ 31;
        const int last = std::countr_zero(taken & ~((2U << index) - 1));
        const auto& firstStops = timetable.firstStops[line];
        seen |= (firstStops[last + 1] - firstStops[index + 1]) | (firstStops[index] - firstStops[first]);
    }
    return seen | stations[station].neighbours;
}

} // namespace lianqi::junqi
