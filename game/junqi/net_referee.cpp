#include "game/junqi/net_referee.hpp"

#include <climits>
#include <utility>

#include <nlohmann/json.hpp>

#include "engine/junqi/bot/bot.hpp"
#include "engine/junqi/setup.hpp"
#include "game/junqi/net_news.hpp"

namespace lianqi::junqi {

Referee::Referee(Level level, std::chrono::seconds clock, Tell tell, net::Time now)
    : level_(std::move(level)),
      position_(level_.as<Setup>()),
      seats_(seatsOf(standing())),
      tell_(std::move(tell)),
      clock_(clock),
      deadline_(now + clock) {
    if (replay(level_).position().status() != "playing") {
        throw Error("the game is already over"_msg);
    }
    for (const Seat seat : seats_) {
        views_.push_back(position_.view(seat));
        tell_(static_cast<int>(views_.size()) - 1, openingOf(views_.back()));
    }
    level_.progress.reset();
    for (const std::string& move : std::exchange(level_.moves, {})) {
        play(parseAction(move), now);
    }
    passWhileForced(now);
}

void Referee::play(Action action, net::Time now) {
    const Seat turn = standing().turn;
    position_.play(action);
    level_.moves.push_back(actionName(action));
    for (int chair = 0; chair < std::ssize(seats_); ++chair) {
        View after = position_.glance(Viewer::at(seats_[chair]));
        after.log = {position_.lastEntry()};
        tell_(chair, changeOf(views_[chair], after));
        views_[chair] = std::move(after);
    }
    if (standing().turn != turn) {
        deadline_ = now + clock_;
        excused_ = hasOffered_[turn] = false;
    }
    // What was agreed to was another position.
    if (const Entry& entry = position_.lastEntry(); entry.defender || !entry.putOut.empty() || over()) {
        agreed_.clear();
    }
}

void Referee::passWhileForced(net::Time now) {
    while (!over() && position_.state().legalMoves().empty()) {
        play(Action::pass(), now);
    }
}

bool Referee::act(int chair, const Field& request, net::Time now) {
    const Seat seat = seats_[chair];
    if (!standing().isPlaying(seat)) {
        throw Error("{} is not in the game"_msg(titleOf(seat)));
    }
    if (const auto agree = request.find("agree")) {
        answerDraw(seat, agree->boolean(), now);
        return false;
    }
    if (const auto asked = request.find("ask")) {
        askPartner(seat, *asked);
        return false;
    }
    const Action action = parseAction(request.require("move").text());
    if (action.kind == Action::Kind::Draw) {
        offerDraw(seat, now);
        return false;
    }
    if (action.kind == Action::Kind::Resign) {
        if (action.resigner != seat) {
            throw Error("a player can resign only their own seat"_msg);
        }
    } else if (seat != standing().turn) {
        // Before anything else: the rules' refusal would tell about the pieces of the seat to move.
        throw Error("it is not your turn"_msg);
    } else if (request.require("at").integer(0, INT_MAX) != std::ssize(level_.moves)) {
        throw Error("the game has moved on since that was sent"_msg);
    }
    play(action, now);
    passWhileForced(now);
    return true;
}

/// Only the team hears of it, and never a person: that would be table talk.
void Referee::askPartner(Seat seat, const Field& request) {
    const Seat partner = opposite(seat);
    if (!standing().areFriends(seat, partner) || !standing().isPlaying(partner) ||
        !empty_[chairAt(standing(), partner)]) {
        throw Error("your partner is not the computer"_msg);
    }
    // Each one stays in the game's journal.
    if (constexpr int mostRequests = 1000; ++requests_ > mostRequests) {
        throw Error("the computer takes no more requests in this game"_msg);
    }
    const Json news{{"asked", requestNames[request.choice<Request>(requestNames)]}};
    tell_(chairAt(standing(), seat), news);
    tell_(chairAt(standing(), partner), news);
}

void Referee::offerDraw(Seat seat, net::Time now) {
    if (agreed_.empty()) {
        if (std::exchange(hasOffered_[seat], true)) {
            throw Error("make a move before you offer a draw again"_msg);
        }
        agreed_ = {seat};
        offerLapsesAt_ = now + offerTime;
        ++offers_;
    }
    answerDraw(seat, true, now);
}

/// An answer to an offer that has gone is no fault, and does nothing.
void Referee::answerDraw(Seat seat, bool agree, net::Time now) {
    if (!agree || agreed_.empty()) {
        return agreed_.clear();
    }
    if (std::ranges::count(agreed_, seat) == 0) {
        agreed_.push_back(seat);
    }
    if (std::ssize(agreed_) == std::ranges::count(standing().fates, Fate::Playing)) {
        play(Action::draw(), now);
    }
}

/// A bot leaves a draw to its partner, if that is a person who is still in the game.
bool Referee::letBotsFollowPartners(net::SeatSet bots, net::Time now) {
    bool changed = false;
    for (const Seat seat : seats_) {
        const Seat partner = opposite(seat);
        if (!agreed_.empty() && bots[chairAt(standing(), seat)] && standing().isPlaying(seat) &&
            standing().isPlaying(partner) && standing().areFriends(seat, partner) &&
            !bots[chairAt(standing(), partner)] && std::ranges::count(agreed_, seat) == 0) {
            answerDraw(seat, true, now);
            changed = true;
        }
    }
    return changed;
}

bool Referee::tick(net::Time now, const net::Absences& absences) {
    empty_ = absences.empty;
    bool changed = letBotsFollowPartners(absences.bots(), now);
    if (!agreed_.empty() && now >= offerLapsesAt_) {
        agreed_.clear();
        changed = true;
    }
    if (over() || clock_.count() == 0 || now < deadline_) {
        return changed;
    }
    // A dropped line costs no turn: there is time to come back, or for a bot to stand in. But only once a
    // turn.
    if (absences.away[chairAt(standing(), standing().turn)] && !std::exchange(excused_, true)) {
        deadline_ = now + 2 * net::graceTime;
    } else {
        play(Action::pass(), now);
        passWhileForced(now);
    }
    return true;
}

Json Referee::status(net::Time now) const {
    Json status{{"offers", offers_}, {"agreed", Json::array()}};
    for (const Seat seat : agreed_) {
        status["agreed"].push_back(seatNames[seat]);
    }
    if (clock_.count() > 0 && !over()) {
        status["clock"] = std::max(deadline_ - now, net::Time(0)).count();
    }
    return status;
}

} // namespace lianqi::junqi
