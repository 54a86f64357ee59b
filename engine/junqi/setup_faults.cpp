#include <algorithm>

#include "engine/junqi/setup.hpp"

namespace lianqi::junqi {
namespace {

class Inspector {
public:
    explicit Inspector(const Setup& setup) : setup_(setup) {}

    std::vector<Fault> inspect() && {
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

    void add(const std::string& place, const Message& cause, const StationSet& blamed = {}) {
        Fault& fault = faults_.emplace_back(Fault{"{}: {}"_msg(place, cause)});
        for (const Station station : blamed) {
            fault.cells.push_back(stations[station].cell);
        }
        std::ranges::sort(fault.cells);
    }

    static std::string pathOf(Seat seat) { return "pieces." + std::string(seatNames[seat]); }

    void blame(Station station, const Message& cause) {
        add(pathOf(setup_.pieces[station]->seat) + '.' + stationName(station), cause,
            StationSet::of(station));
    }

    void checkCount(Seat seat, Rank rank) {
        if (const StationSet found = stationsOf(seat, rank); found.size() > armyCounts[rank]) {
            add(pathOf(seat),
                "{}: there are {}, but an army has {}"_msg(titleOf(rank), found.size(), armyCounts[rank]),
                found);
        }
    }

    void checkPuzzle() {
        if (!setup_.isPresent(Seat::South)) {
            add("pieces", "only south moves in a puzzle: give it a piece"_msg);
        }
        if ((stationsOf(Seat::East, Rank::Flag) | stationsOf(Seat::West, Rank::Flag)).empty()) {
            add("pieces", "there is no flag to take: give east or west one"_msg);
        }
        for (const Seat seat : allSeats) {
            if (setup_.random[seat]) {
                add(pathOf(seat), "a puzzle cannot have a \"random\" army: list the pieces"_msg);
            }
            checkCount(seat, Rank::Flag);
        }
        if (setup_.turn.value_or(Seat::South) != Seat::South) {
            add("turn", "only south moves in a puzzle"_msg);
        }
    }

    void checkGame() {
        checkSeats();
        for (const Seat seat : allSeats) {
            if (setup_.random[seat]) {
                checkRoomToDeal(seat);
            } else if (setup_.isPresent(seat)) {
                checkArmy(seat);
            }
        }
        if (setup_.turn && !setup_.isPresent(*setup_.turn)) {
            add("turn", "{} is not in the game"_msg(titleOf(*setup_.turn)));
        }
    }

    void checkSeats() {
        const auto present = [this](Seat seat) { return setup_.isPresent(seat); };
        if (setup_.mode == Mode::Duel) {
            const Seat first = present(Seat::South) ? Seat::South : Seat::East;
            if (std::ranges::count_if(allSeats, present) != 2 || !present(first) ||
                !present(opposite(first))) {
                add("pieces", "a duel is two opposite seats: south and north, or east and west"_msg);
            }
        } else if (!(present(Seat::South) || present(Seat::North)) ||
                   !(present(Seat::East) || present(Seat::West))) {
            add("pieces",
                "south or north must play against east or west; opposite seats fight in a \"duel\""_msg);
        }
    }

    void checkRoomToDeal(Seat seat) {
        for (const Station station : (zones[seat] - camps) | setup_.stationsOf(seat)) {
            if (setup_.pieces[station]) {
                blame(station, "this piece is in the way of {}'s \"random\" army"_msg(titleOf(seat)));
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
            add(pathOf(seat), "the flag is missing: put it on {} or {}"_msg(nameAt(5, 1), nameAt(5, 3)),
                headquarters & zones[seat]);
        }
        for (const Station flag : flags - (headquarters & zones[seat])) {
            blame(flag, "the flag must be in its own headquarters, {} or {}"_msg(nameAt(5, 1), nameAt(5, 3)));
        }
        for (const Station mine : stationsOf(seat, Rank::Mine)) {
            if (stations[mine].zone != seat || !placementRefusal(Rank::Mine, placeOf(mine)).empty()) {
                blame(mine,
                      "a mine must be in its own last two rows, {} to {}"_msg(nameAt(4, 0), nameAt(5, 4)));
            }
        }
    }

    const Setup& setup_;
    std::vector<Fault> faults_;
};

} // namespace

std::vector<Fault> Setup::faults() const {
    return Inspector(*this).inspect();
}

} // namespace lianqi::junqi
