#include "game/junqi/net_follower.hpp"

#include <climits>

#include <nlohmann/json.hpp>

#include "game/junqi/net_news.hpp"

namespace lianqi::junqi {
namespace {

/// The count of moves keeps a request that was slow on its way from being taken for the next turn's.
Json requestAt(const View& view, Action action) {
    return {{"move", actionName(action)}, {"at", view.log.size()}};
}

} // namespace

Follower::Follower(const Field& opening, int seats) : opening_(readOpening(opening)), view_(opening_) {
    if (std::ssize(seatsOf(view_.standing)) != seats) {
        throw Error("the table has changed its game"_msg);
    }
}

bool Follower::isAskedForDraw() const {
    return !over() && !agreed_.empty() && view_.standing.isPlaying(seat()) &&
           std::ranges::count(agreed_, seat()) == 0;
}

Json Follower::request(Action action) const {
    return requestAt(view_, action);
}

Json Follower::answerToDraw(bool agree) {
    return {{"agree", agree}};
}

Json Follower::askOfPartner(Request request) {
    return {{"ask", requestNames[request]}};
}

void Follower::follow(const Field& news) {
    if (const auto asked = news.find("asked")) {
        asked_ = asked->choice<Request>(requestNames);
        return;
    }
    applyNews(view_, news);
    if (view_.standing.over()) {
        replay_ = replayOf(opening_, view_);
    }
}

void Follower::takeStatus(const Field& status, net::Time now) {
    const std::optional<Field> clock = status.find("clock");
    deadline_ = clock ? std::optional(now + net::Time(clock->integer(0, INT_MAX))) : std::nullopt;
    offers_ = status.require("offers").integer(0, INT_MAX);
    agreed_.clear();
    for (const Field& seat : status.require("agreed").items(allSeats.size())) {
        agreed_.push_back(seat.choice<Seat>(seatNames));
    }
}

Message Follower::result(const net::Room& /*room*/) const {
    const Status status = view_.standing.status;
    return status == Status::Draw         ? "The game is drawn."_msg
           : status == Status::SouthNorth ? "South and north have won."_msg
           : status == Status::EastWest
               ? "East and west have won."_msg
               : "The winner is {}."_msg(titleOf(*std::ranges::find_if(
                     allSeats, [&](Seat each) { return view_.standing.hasWon(each); })));
}

std::optional<long long> Follower::question() const {
    if (isAskedForDraw()) {
        return -1LL - offers_;
    }
    return view_.isMyTurn() && !view_.legalMoves().empty() ? std::optional<long long>(view_.log.size())
                                                           : std::nullopt;
}

net::Follower::Thought Follower::think(net::BotStyle style, Seed seed) const {
    if (isAskedForDraw()) {
        return [view = view_](const std::stop_token&) { return answerToDraw(acceptsDraw(view)); };
    }
    const BotOptions options{.level = static_cast<BotLevel>(style.skill),
                             .request = view_.standing.isPlaying(opposite(seat())) ? asked_ : Request::None,
                             .seed = seed};
    return [view = view_, options, style](const std::stop_token& stop) {
        return requestAt(view, choose(view, options, Budget::ofTime(style.thinking, stop)).action);
    };
}

net::Time Follower::hesitation(net::Skill /*skill*/, Random& random) const {
    return net::Time(random.between(800, 1'200));
}

} // namespace lianqi::junqi
