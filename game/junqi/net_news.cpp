#include "game/junqi/net_news.hpp"

#include <nlohmann/json.hpp>

#include "engine/junqi/position.hpp"
#include "engine/junqi/setup.hpp"

namespace lianqi::junqi {
namespace {

constexpr std::string_view hidden = "unknown";
constexpr Per<Fate, std::string_view, 6> fateNames{
    {"absent", "playing", "flag-taken", "no-moves", "too-many-passes", "resigned"}};
constexpr Per<Outcome, std::string_view, 4> outcomeNames{{"no-fight", "won", "lost", "both-died"}};

void require(bool possible) {
    if (!possible) {
        throw Error("its game breaks the rules"_msg);
    }
}

Json toJson(const Standing& standing) {
    Json fates = Json::array();
    for (const Fate fate : standing.fates) {
        fates.push_back(fateNames[fate]);
    }
    return {{"status", statusNames[standing.status]},
            {"turn", seatNames[standing.turn]},
            {"fates", fates},
            {"passes", std::vector(standing.passes.begin(), standing.passes.end())},
            {"quiet", standing.quietMoves}};
}

Standing readStanding(const Field& field, Mode mode) {
    Standing standing{.mode = mode,
                      .status = field.require("status").choice<Status>(statusNames),
                      .turn = field.require("turn").choice<Seat>(seatNames),
                      .quietMoves = field.require("quiet").integer(0, quietMoveLimit)};
    const std::vector<Field> fates = field.require("fates").items(allSeats.size());
    const std::vector<Field> passes = field.require("passes").items(allSeats.size());
    require(fates.size() == allSeats.size() && passes.size() == allSeats.size());
    bool contested = false;
    for (const Seat seat : allSeats) {
        standing.fates[seat] = fates[static_cast<int>(seat)].choice<Fate>(fateNames);
        standing.passes[seat] = passes[static_cast<int>(seat)].integer(0, passLimit);
        contested = contested || (standing.isPlaying(seat) && !standing.areFriends(seat, standing.turn));
    }
    require(standing.over() || (standing.isPlaying(standing.turn) && contested));
    return standing;
}

/// No army has more of a rank than the box holds, and a seat knows all of its own.
void checkArmies(const View& view) {
    PerSeat<PerRank<int>> counts{};
    PerSeat<int> sizes{};
    for (const std::optional<SeenPiece>& piece : view.pieces) {
        if (piece) {
            require(++sizes[piece->seat] <= armySize);
            require(piece->rank ? ++counts[piece->seat][*piece->rank] <= armyCounts[*piece->rank]
                                : piece->seat != view.viewer.seat && !view.standing.over());
        }
    }
    for (const Seat seat : allSeats) {
        require((sizes[seat] == 0) == (view.standing.fates[seat] == Fate::Absent));
    }
}

void lift(View& view, Station station) {
    view.pieces[*view.ids[station]]->station.reset();
    view.ids[station].reset();
    view.occupancy.remove(station);
}

void place(View& view, PieceId id, Station station) {
    view.pieces[id]->station = station;
    view.ids[station] = id;
    view.occupancy.add(station, view.pieces[id]->seat);
}

void applyMove(View& view, Entry& entry) {
    const Move move = entry.action.move;
    const SeenPiece mover = *view.at(move.from);
    const std::optional<SeenPiece> defender = view.at(move.to);
    require(defender.has_value() == (entry.outcome != Outcome::NoFight));
    require(!defender || !mover.rank || !defender->rank ||
            fight(*mover.rank, *defender->rank) == entry.outcome);
    entry.route = view.route(move);
    entry.mover = mover.id;
    entry.defender = view.ids[move.to];
    lift(view, move.from);
    if (defender && entry.outcome != Outcome::Lost) {
        lift(view, move.to);
    }
    if (!defender || entry.outcome == Outcome::Won) {
        place(view, mover.id, move.to);
    }
}

void applyShown(View& view, Entry& entry, const Field& news) {
    if (const auto shown = news.find("shown")) {
        for (const auto& [id, rank] : shown->entries()) {
            std::optional<SeenPiece>& piece = view.pieces[parseStation(id)];
            require(piece && !piece->rank);
            piece->rank = rank.choice<Rank>(rankNames);
        }
    }
    if (const auto flags = news.find("flags")) {
        for (const std::string& id : flags->texts(2)) {
            const std::optional<SeenPiece>& piece = view.pieces[parseStation(id)];
            require(piece && piece->rank == Rank::Flag && entry.defender);
            entry.flagsShown.push_back(piece->id);
        }
    }
}

void applyStanding(View& view, Entry& entry, const Standing& standing) {
    for (const Seat seat : allSeats) {
        if (standing.fates[seat] != view.standing.fates[seat]) {
            require(view.standing.isPlaying(seat));
            entry.putOut.push_back(seat);
            for (const Station station : StationSet(view.occupancy.of(seat))) {
                lift(view, station);
            }
        }
        require(standing.isPlaying(seat) != view.occupancy.of(seat).empty());
    }
    view.standing = standing;
}

} // namespace

std::vector<Seat> seatsOf(const Standing& standing) {
    std::vector<Seat> seats;
    std::ranges::copy_if(allSeats, std::back_inserter(seats),
                         [&](Seat seat) { return standing.fates[seat] != Fate::Absent; });
    return seats;
}

int chairAt(const Standing& standing, Seat seat) {
    const std::vector<Seat> seats = seatsOf(standing);
    return static_cast<int>(std::ranges::find(seats, seat) - seats.begin());
}

Json openingOf(const View& view) {
    Json pieces = Json::object();
    for (const Station station : readingOrder) {
        if (const std::optional<SeenPiece> piece = view.at(station)) {
            pieces[std::string(seatNames[piece->seat])][stationName(station)] =
                piece->rank ? rankNames[*piece->rank] : hidden;
        }
    }
    return {{"seat", seatNames[*view.viewer.seat]},
            {"mode", modeNames[view.standing.mode]},
            {"see", seeNames[view.see]},
            {"whole", view.fromOpening},
            {"standing", toJson(view.standing)},
            {"pieces", pieces}};
}

Json changeOf(const View& before, const View& after) {
    const Entry& entry = after.log.back();
    Json news{{"move", actionName(entry.action)}, {"outcome", outcomeNames[entry.outcome]}};
    for (const PieceId id : readingOrder) {
        if (after.pieces[id] && after.pieces[id]->rank != before.pieces[id]->rank) {
            news["shown"][stationName(id)] = rankNames[*after.pieces[id]->rank];
        }
    }
    for (const PieceId flag : entry.flagsShown) {
        news["flags"].push_back(stationName(flag));
    }
    news["standing"] = toJson(after.standing);
    return news;
}

View readOpening(const Field& opening) {
    const auto mode = opening.require("mode").choice<Mode>(modeNames);
    require(mode != Mode::Puzzle);
    View view{Viewer::at(opening.require("seat").choice<Seat>(seatNames)),
              opening.require("see").choice<See>(seeNames), opening.require("whole").boolean(),
              readStanding(opening.require("standing"), mode), Occupancy(mode)};
    for (const auto& [seatName, army] : opening.require("pieces").entries()) {
        const Seat seat = parseSeat(seatName);
        for (const auto& [name, rank] : army.entries()) {
            const Station station = parseStation(name);
            require(!view.pieces[station] && view.standing.isPlaying(seat));
            view.pieces[station] = {station, seat};
            if (rank.text() != hidden) {
                view.pieces[station]->rank = rank.choice<Rank>(rankNames);
            }
            place(view, station, station);
        }
        require(!view.fromOpening || view.occupancy.of(seat) == zones[seat] - camps);
    }
    require(!view.standing.over() && view.standing.isPlaying(*view.viewer.seat));
    checkArmies(view);
    return view;
}

void applyNews(View& view, const Field& news) {
    Entry entry{parseAction(news.require("move").text()), view.standing.turn,
                news.require("outcome").choice<Outcome>(outcomeNames)};
    // A hidden piece may be an engineer, which can go wherever any other can.
    const std::optional<SeenPiece> mover = view.at(entry.action.move.from);
    const Rank rank = mover ? mover->rank.value_or(Rank::Engineer) : Rank::Engineer;
    require(refusalOf(view.standing, view.occupancy, entry.action, rank).empty() &&
            view.log.size() < maxMoves);

    View next{view.viewer, view.see, view.fromOpening, view.standing, view.occupancy, view.pieces, view.ids};
    if (entry.isMove()) {
        applyMove(next, entry);
    } else {
        require(entry.outcome == Outcome::NoFight);
        entry.seat = entry.action.kind == Action::Kind::Resign ? entry.action.resigner : entry.seat;
    }
    applyShown(next, entry, news);
    applyStanding(next, entry, readStanding(news.require("standing"), view.standing.mode));
    checkArmies(next);
    next.log = std::move(view.log);
    next.log.push_back(std::move(entry));
    view = std::move(next);
}

Level replayOf(const View& opening, const View& end) {
    const auto setup = std::make_shared<Setup>();
    setup->mode = end.standing.mode;
    setup->see = end.see;
    for (const std::optional<SeenPiece>& piece : end.pieces) {
        if (piece) {
            setup->pieces[piece->id] = Piece{piece->seat, *piece->rank};
        }
    }
    if (setup->firstToMove() != opening.standing.turn) {
        setup->turn = opening.standing.turn;
    }
    require(setup->faults().empty());
    Level level{.setup = setup};
    Position position(*setup);
    for (const Entry& entry : end.log) {
        position.play(entry.action);
        level.moves.push_back(actionName(entry.action));
    }
    require(position.view(end.viewer) == end);
    return level;
}

} // namespace lianqi::junqi
