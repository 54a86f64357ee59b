#include "engine/junqi/setup.hpp"

#include <algorithm>

#include "engine/junqi/position.hpp"

namespace lianqi::junqi {

Setup Setup::undealt(Mode mode, See see, Seat seat) {
    Setup setup;
    setup.mode = mode;
    setup.see = see;
    setup.random.fill(mode == Mode::Four);
    setup.random[seat] = setup.random[opposite(seat)] = true;
    return setup;
}

void Setup::setArmy(Seat seat, const Layout& layout) {
    random[seat] = false;
    for (const Station station : stationsOf(seat)) {
        pieces[station].reset();
    }
    for (Place place = 0; place < placeCount; ++place) {
        if (const std::optional<Rank> rank = layout.places[place]) {
            pieces[stationOf(seat, place)] = Piece{seat, *rank};
        }
    }
}

Layout Setup::armyOf(Seat seat) const {
    Layout layout;
    for (const Station station : stationsOf(seat) & zones[seat]) {
        layout.places[placeOf(station)] = pieces[station]->rank;
    }
    return layout;
}

StationSet Setup::stationsOf(Seat seat) const {
    StationSet set;
    for (Station station = 0; station < stationCount; ++station) {
        if (pieces[station] && pieces[station]->seat == seat) {
            set.insert(station);
        }
    }
    return set;
}

std::vector<Seat> Setup::seats() const {
    std::vector<Seat> present;
    std::ranges::copy_if(allSeats, std::back_inserter(present),
                         [this](Seat seat) { return isPresent(seat); });
    return present;
}

Seat Setup::firstToMove() const {
    const std::vector<Seat> present = seats();
    return turn.value_or(present.empty() ? Seat::South : present.front());
}

bool Setup::isOpening() const {
    return mode != Mode::Puzzle && std::ranges::all_of(allSeats, [this](Seat seat) {
               return stationsOf(seat).empty() || armyOf(seat).refusal().empty();
           });
}

bool Setup::needsDeal() const {
    return std::ranges::count(random, true) > 0;
}

Deal Setup::deal(Seed seed) const {
    auto dealt = std::make_shared<Setup>(*this);
    Random dealer(seed);
    for (const Seat seat : allSeats) {
        if (random[seat]) {
            dealt->setArmy(seat, randomLayout(dealer));
        }
    }
    return {dealt};
}

std::unique_ptr<lianqi::Position> Setup::start() const {
    return std::make_unique<Position>(*this);
}

} // namespace lianqi::junqi
