#include <algorithm>

#include "engine/junqi/setup.hpp"

// The editor shows these faults as well as the command line, so each names its seat and station in a sentence
// rather than by a path into the file.

namespace lianqi::junqi {
namespace {

class FaultFinder {
public:
    explicit FaultFinder(const Setup& setup) : setup_(setup) {}

    std::vector<Fault> find() && {
        if (setup_.mode == Mode::Puzzle) {
            checkPuzzle();
        } else {
            checkGame();
        }
        return std::move(faults_);
    }

private:
    StationSet stationsOf(Seat seat, Rank rank) const {
        StationSet found;
        for (const Station station : setup_.stationsOf(seat)) {
            if (setup_.pieces[station]->rank == rank) {
                found.insert(station);
            }
        }
        return found;
    }

    void add(const Message& cause, const StationSet& blamed = {}) {
        Fault& fault = faults_.emplace_back(Fault{cause});
        for (const Station station : blamed) {
            fault.cells.push_back(stations[station].cell);
        }
        std::ranges::sort(fault.cells);
    }

    Message pieceOn(Station station) const {
        const auto [seat, rank] = *setup_.pieces[station];
        return "{}'s {} on {}"_msg(titleOf(seat), titleOf(rank), stationName(station));
    }

    void checkCount(Seat seat, Rank rank) {
        if (const StationSet found = stationsOf(seat, rank); found.size() > armyCounts[rank]) {
            add("{} has {} {}s, but an army has {}"_msg(titleOf(seat), found.size(), titleOf(rank),
                                                        armyCounts[rank]),
                found);
        }
    }

    void checkPuzzle() {
        if (!setup_.isPresent(Seat::South)) {
            add("only south moves in a puzzle: give it a piece"_msg);
        }
        if ((stationsOf(Seat::East, Rank::Flag) | stationsOf(Seat::West, Rank::Flag)).empty()) {
            add("there is no flag to take: give east or west one"_msg);
        }
        for (const Seat seat : allSeats) {
            if (setup_.random[seat]) {
                add("a puzzle cannot have a random army: give {} its pieces"_msg(titleOf(seat)));
            }
            checkCount(seat, Rank::Flag);
        }
        if (setup_.turn.value_or(Seat::South) != Seat::South) {
            add("{} has the first turn, but only south moves in a puzzle"_msg(titleOf(*setup_.turn)));
        }
    }

    void checkGame() {
        checkSeats();
        for (const Seat seat : setup_.seats()) {
            if (setup_.random[seat]) {
                checkRoomToDeal(seat);
            } else {
                checkArmy(seat);
            }
        }
        if (setup_.turn && !setup_.isPresent(*setup_.turn)) {
            add("{} has the first turn, but is not in the game"_msg(titleOf(*setup_.turn)));
        }
    }

    void checkSeats() {
        const std::vector<Seat> seats = setup_.seats();
        const auto hasTeam = [this](Seat seat) {
            return setup_.isPresent(seat) || setup_.isPresent(opposite(seat));
        };
        if (setup_.mode == Mode::Duel) {
            if (seats.size() != 2 || seats.back() != opposite(seats.front())) {
                add("a duel has pieces on two opposite seats: south and north, or east and west"_msg);
            }
        } else if (!hasTeam(Seat::South) || !hasTeam(Seat::East)) {
            add("both teams need pieces: south or north, and east or west. Opposite seats fight in a duel"_msg);
        }
    }

    void checkRoomToDeal(Seat seat) {
        for (const Station station : (zones[seat] - camps) | setup_.stationsOf(seat)) {
            if (setup_.pieces[station]) {
                add("{} is in the way of {}'s random army"_msg(pieceOn(station), titleOf(seat)),
                    StationSet::of(station));
            }
        }
    }

    void checkArmy(Seat seat) {
        for (const Rank rank : allRanks) {
            checkCount(seat, rank);
        }
        const StationSet flags = stationsOf(seat, Rank::Flag);
        const auto nameAt = [seat](int row, int column) { return stationName(stationAt(seat, row, column)); };
        if (flags.empty()) {
            add("{}'s flag is missing: put it on {} or {}"_msg(titleOf(seat), nameAt(5, 1), nameAt(5, 3)),
                headquarters & zones[seat]);
        }
        for (const Station flag : flags - (headquarters & zones[seat])) {
            add("{} must be in its own headquarters, {} or {}"_msg(pieceOn(flag), nameAt(5, 1), nameAt(5, 3)),
                StationSet::of(flag));
        }
        for (const Station mine : stationsOf(seat, Rank::Mine)) {
            if (stations[mine].zone != seat || !placementRefusal(Rank::Mine, placeOf(mine)).empty()) {
                add("{} must be in its own last two rows, {} to {}"_msg(pieceOn(mine), nameAt(4, 0),
                                                                        nameAt(5, 4)),
                    StationSet::of(mine));
            }
        }
    }

    const Setup& setup_;
    std::vector<Fault> faults_;
};

} // namespace

std::vector<Fault> Setup::faults() const {
    return FaultFinder(*this).find();
}

} // namespace lianqi::junqi
