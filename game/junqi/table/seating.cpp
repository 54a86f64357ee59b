#include "game/junqi/table/seating.hpp"

#include <nlohmann/json.hpp>

#include "game/junqi/table/words.hpp"

namespace lianqi::junqi {
namespace {

constexpr std::array<std::string_view, 4> playerNames{
    botLevelNames[BotLevel::Easy], botLevelNames[BotLevel::Normal], botLevelNames[BotLevel::Hard], "person"};
constexpr int aPerson = 3;
constexpr int maxSeconds = 3600;

} // namespace

Seating Seating::around(Seat person, BotLevel level) {
    Seating seating{.bottom = person, .seed = randomSeed()};
    seating.bots.fill(level);
    seating.bots[person].reset();
    return seating;
}

std::vector<Seat> Seating::people(const Setup& setup) const {
    std::vector<Seat> found;
    for (int places = 0; places < 4; ++places) {
        if (const Seat seat = seatAfter(bottom, places); setup.isPresent(seat) && !bots[seat]) {
            found.push_back(seat);
        }
    }
    return found;
}

bool Seating::needsCurtain(const Setup& setup) const {
    const std::vector<Seat> seats = people(setup);
    return setup.see != See::All && std::ranges::any_of(seats, [&](Seat seat) {
               return setup.see == See::Own ? seat != seats.front()
                                            : teamOf(seat, setup.mode) != teamOf(seats.front(), setup.mode);
           });
}

std::vector<Seat> Seating::botsToConsult(const Standing& standing) const {
    std::vector<Seat> found;
    for (const Seat seat : allSeats) {
        const Seat partner = opposite(seat);
        const bool led = standing.areFriends(seat, partner) && standing.isPlaying(partner) && !bots[partner];
        if (standing.isPlaying(seat) && bots[seat] && !led) {
            found.push_back(seat);
        }
    }
    return found;
}

Message Seating::playerAt(Seat seat) const {
    return bots[seat] ? "Computer · {}"_msg(labelOf(*bots[seat])) : "seat|Player"_msg;
}

BotOptions Seating::optionsFor(const View& view) const {
    const Seat seat = *view.viewer.seat;
    // A partner who is out could never take a request back.
    const Request request = view.standing.isPlaying(opposite(seat)) ? requests[seat] : Request::None;
    return {*bots[seat], request, scrambled(seed) + view.log.size(), everyCore};
}

Json toJson(const Seating& seating) {
    Json json{{"bottom", seatNames[seating.bottom]}, {"seconds", seating.seconds}, {"seed", seating.seed}};
    for (const Seat seat : allSeats) {
        const std::string name(seatNames[seat]);
        json["players"][name] =
            playerNames[seating.bots[seat] ? static_cast<int>(*seating.bots[seat]) : aPerson];
        if (seating.requests[seat] != Request::None) {
            json["requests"][name] = requestNames[seating.requests[seat]];
        }
    }
    return json;
}

std::optional<Seating> seatingOf(const Session& session) {
    const std::optional<Field> players = session.own ? Field(*session.own).find("players") : std::nullopt;
    if (!players) {
        return std::nullopt;
    }
    const Field own(*session.own);
    Seating seating{.bottom = own.require("bottom").choice<Seat>(seatNames),
                    .seconds = own.require("seconds").integer(0, maxSeconds),
                    .seed = static_cast<Seed>(own.require("seed").wideInteger(0, maxSeed))};
    for (const Seat seat : allSeats) {
        if (const int player = players->require(seatNames[seat]).choice<int>(playerNames);
            player != aPerson) {
            seating.bots[seat] = static_cast<BotLevel>(player);
        }
    }
    if (const std::optional<Field> requests = own.find("requests")) {
        for (const auto& [seat, request] : requests->entries()) {
            seating.requests[parseSeat(seat)] = request.choice<Request>(requestNames);
        }
    }
    return seating;
}

Session seatedSession(Level level, const Seating& seating, const Places& places) {
    Session session = beginSession(std::move(level), places);
    session.own = std::make_shared<const Json>(toJson(seating));
    return session;
}

} // namespace lianqi::junqi
