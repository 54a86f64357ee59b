#pragma once

#include <optional>

#include "engine/junqi/board.hpp"
#include "engine/junqi/standing.hpp"

namespace lianqi::junqi {

/// Whose piece stands where, without the ranks: what everyone at the table sees, and all that routes need.
class Occupancy {
public:
    /// A railway line has a bit for each stop from bit 0 up, and again in reverse order from this bit up.
    static constexpr int reversedLine = 16;
    using Lines = std::array<std::uint32_t, lineCount>;

    explicit Occupancy(Mode mode = Mode::Four);

    /// The station must be empty for `add`, and taken for `remove`.
    void add(Station station, Seat seat);
    void remove(Station station);

    bool isEmpty(Station station) const { return marks_[station] == 0; }
    std::optional<Seat> seatAt(Station station) const {
        return isEmpty(station) ? std::nullopt : std::optional(ownerOf(station));
    }
    /// For a station that is taken.
    Seat ownerOf(Station station) const { return static_cast<Seat>(marks_[station] & seatBits); }
    int teamAt(Station station) const { return marks_[station] >> 3; }
    int teamOf(Seat seat) const { return teams_[seat]; }

    const StationSet& of(Seat seat) const { return seats_[seat]; }
    const StationSet& ofTeam(int team) const { return teamSets_[team]; }
    StationSet all() const { return teamSets_[0] | teamSets_[1]; }

    /// For the move generator: each station's team as a bit, and each team's pieces on the railway lines.
    static constexpr unsigned teamBit(int team) { return 4U << team; }
    unsigned markAt(Station station) const { return marks_[station]; }
    const Lines& linesOf(int team) const { return lines_[team]; }

    bool operator==(const Occupancy&) const = default;

private:
    static constexpr unsigned seatBits = 3;

    void toggle(Station station, Seat seat);

    PerSeat<StationSet> seats_{};
    std::array<StationSet, 2> teamSets_{};
    std::array<Lines, 2> lines_{};
    PerStation<std::uint8_t> marks_{};
    PerSeat<std::uint8_t> teams_{};
};

} // namespace lianqi::junqi
