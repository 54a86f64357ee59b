#include "tests/support/junqi_samples.hpp"

#include <algorithm>
#include <sstream>

#include "engine/level/pack.hpp"
#include "tests/support/files.hpp"

namespace lianqi::test {
namespace {

using namespace junqi;

std::vector<Station> shuffled(const StationSet& set, Random& random) {
    std::vector<Station> order;
    for (const Station station : set) {
        order.push_back(station);
    }
    random.shuffle(order);
    return order;
}

/// Puts one or two flags, the movers and the enemies on the first of some stations.
void fillPuzzle(junqi::Setup& setup, Random& random, const StationSet& room, int movers, int enemies) {
    constexpr std::array moverRanks{Rank::Engineer, Rank::Engineer, Rank::Bomb, Rank::General, Rank::Major};
    constexpr std::array enemyRanks{Rank::Mine,  Rank::Mine,     Rank::Marshal, Rank::General,
                                    Rank::Major, Rank::Engineer, Rank::Captain, Rank::Bomb};
    std::vector<Piece> pieces{{Seat::East, Rank::Flag},
                              {Seat::West, random.below(2) == 0 ? Rank::Flag : Rank::Mine}};
    std::generate_n(std::back_inserter(pieces), movers, [&] {
        return Piece{Seat::South, random.pick(moverRanks)};
    });
    std::generate_n(std::back_inserter(pieces), enemies, [&] {
        return Piece{random.below(2) == 0 ? Seat::East : Seat::West, random.pick(enemyRanks)};
    });
    const std::vector<Station> order = shuffled(room, random);
    for (std::size_t i = 0; i < order.size(); ++i) {
        setup.pieces[order[i]] = i < pieces.size() ? std::optional(pieces[i]) : std::nullopt;
    }
    setup.mode = Mode::Puzzle;
}

} // namespace

junqi::Setup junqiSetup(Mode mode, const std::string& pieces) {
    junqi::Setup setup;
    setup.mode = mode;
    Piece piece{};
    std::istringstream words(pieces);
    for (std::string word; words >> word;) {
        if (std::ranges::count(seatNames, word) > 0) {
            piece.seat = parseSeat(word);
        } else if (std::ranges::count(rankNames, word) > 0) {
            piece.rank = parseRank(word);
        } else {
            setup.pieces[parseStation(word)] = piece;
        }
    }
    return setup;
}

State junqiState(const junqi::Setup& setup) {
    return {setup.mode, setup.pieces, setup.firstToMove()};
}

void playAll(lianqi::Position& position, const std::string& moves) {
    std::istringstream words(moves);
    for (std::string move; words >> move;) {
        position.play(move);
    }
}

Level readJunqi(std::string_view bytes) {
    return readLevel(bytes, std::array{&rules()});
}

std::vector<Path> junqiPuzzleFiles() {
    std::vector<Path> files;
    for (const Pack& pack : readPacks(sourceFolder() / "levels" / "junqi")) {
        if (pack.error) {
            throw Error(*pack.error);
        }
        files.insert(files.end(), pack.levels.begin(), pack.levels.end());
    }
    return files;
}

junqi::Setup randomOpening(Random& random, Mode mode) {
    junqi::Setup setup;
    setup.mode = mode;
    for (const Seat seat : allSeats) {
        if (mode == Mode::Four || seat == Seat::South || seat == Seat::North) {
            setup.setArmy(seat, randomLayout(random));
        }
    }
    return setup;
}

junqi::Setup randomScatter(Random& random, Mode mode, int percent) {
    junqi::Setup setup;
    setup.mode = mode;
    const auto anySeat = [&] {
        return mode == Mode::Duel ? allSeats[2 * random.below(2)] : random.pick(allSeats);
    };
    for (std::optional<Piece>& piece : setup.pieces) {
        if (random.below(100) < percent) {
            piece = Piece{anySeat(), random.below(4) == 0 ? Rank::Engineer : random.pick(allRanks)};
        }
    }
    return setup;
}

junqi::Setup randomCrampedPuzzle(Random& random, int movers, int room) {
    StationSet open = StationSet::of(shuffled(zones[Seat::East], random).front());
    while (open.size() < room) {
        open.insert(shuffled(stations[shuffled(open, random).front()].neighbours, random).front());
    }
    junqi::Setup setup;
    setup.pieces.fill(Piece{Seat::North, Rank::Mine});
    fillPuzzle(setup, random, open, movers, random.between(1, room / 3));
    return setup;
}

junqi::Setup randomOpenPuzzle(Random& random, int movers, int enemies) {
    junqi::Setup setup;
    fillPuzzle(setup, random, (railway | zones[Seat::East] | zones[Seat::West]) - camps, movers, enemies);
    return setup;
}

Action randomAction(const State& state, Random& random) {
    const MoveList moves = state.legalMoves();
    if (const Seat seat = random.pick(allSeats);
        random.below(1000) == 0 && state.standing().isPlaying(seat)) {
        return Action::resignation(seat);
    }
    if (moves.empty() || random.below(100) == 0) {
        return Action::pass();
    }
    const Move move = random.pick(moves);
    return Action::moving(state.occupancy().isEmpty(move.to) ? random.pick(moves) : move);
}

} // namespace lianqi::test
