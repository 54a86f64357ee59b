#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/junqi/position.hpp"

namespace lianqi::junqi {
namespace {

std::string symbolAt(const View& view, Cell cell) {
    const std::optional<Station> station = stationAt(cell);
    if (!station) {
        return "";
    }
    if (const std::optional<SeenPiece> piece = view.at(*station)) {
        return {seatNames[piece->seat].front(), piece->rank ? rankSymbols[*piece->rank] : '?'};
    }
    constexpr Per<StationKind, std::string_view, 3> vacant{{".", "()", "[]"}};
    return std::string(vacant[stations[*station].kind]);
}

} // namespace

View Position::glance(const Query& query) const {
    const auto seat = query.choice("seat");
    return glance(seat ? Viewer::at(parseSeat(*seat)) : Viewer::everything());
}

void Position::describe(Json& answer, const Query& query) const {
    const View seen = glance(query);
    answer["turn"] = seen.standing.over() && !isPuzzle() ? Json() : Json(seatNames[seen.standing.turn]);
    Json& armies = answer["pieces"] = Json::object();
    for (const Seat seat : allSeats) {
        for (const Station station : readingOrder) {
            if (seen.occupancy.seatAt(station) == seat) {
                const std::optional<Rank> rank = seen.at(station)->rank;
                armies[std::string(seatNames[seat])][stationName(station)] =
                    rank ? rankNames[*rank] : "unknown";
            }
        }
    }
}

std::string Position::diagram(const Query& query) const {
    const View seen = glance(query);
    std::string text = "  ";
    for (int column = 0; column < gridSide; ++column) {
        text += fmt::format("{:>3}", static_cast<char>('a' + column));
    }
    for (int row = 0; row < gridSide; ++row) {
        text += fmt::format("\n{:>2}", row + 1);
        for (int column = 0; column < gridSide; ++column) {
            const std::string symbol = symbolAt(seen, {row, column});
            text.append(3 - symbol.size(), ' ').append(symbol);
        }
        text.erase(text.find_last_not_of(' ') + 1);
    }
    for (const Rank rank : allRanks) {
        text += fmt::format("{}{} {}", static_cast<int>(rank) % 6 == 0 ? "\n" : "  ", rankSymbols[rank],
                            rankNames[rank]);
    }
    return seen.standing.over() ? text : fmt::format("{}\nturn: {}", text, seatNames[seen.standing.turn]);
}

Json Position::legalMoves() const {
    Json moves = Json::array();
    const StationSet movers =
        state_.standing().over() ? StationSet() : state_.moversOf(state_.standing().turn);
    for (const Station from : readingOrder) {
        const StationSet targets = movers.contains(from) ? state_.targets(from) : StationSet();
        for (const Station to : readingOrder) {
            if (!targets.contains(to)) {
                continue;
            }
            Json route = Json::array();
            for (const Station station : routeOf(state_.occupancy(), {from, to})) {
                route.push_back(stationName(station));
            }
            moves.push_back({{"move", moveName({from, to})}, {"route", std::move(route)}});
        }
    }
    return moves;
}

} // namespace lianqi::junqi
