#include "game/net/table.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace lianqi::net {

Table::Table(TablePlan plan, std::function<void()> wake, Time now)
    : plan_(std::move(plan)),
      contest_(contestOf(plan_.terms.level.setup->rules().name)),
      about_(std::make_shared<const Json>(contest_.describe(plan_.terms))),
      wake_(std::move(wake)),
      phase_(plan_.saved ? Phase::Resuming : Phase::Lobby),
      openedAt_(now),
      members_(plan_.terms.seats) {
    for (std::size_t seat = 0; seat < plan_.holders.size(); ++seat) {
        if (!plan_.holders[seat].token.empty()) {
            members_[seat] = {.holder = plan_.holders[seat], .presence = Presence::Away, .awaySince = now};
        }
    }
    // A level that cannot be played is refused now, before anyone has been invited.
    newRound(now);
}

std::optional<int> Table::seatOf(std::string_view token) const {
    const auto found = std::ranges::find_if(members_, [&](const Member& member) {
        return member.presence != Presence::Empty && member.holder.token == token;
    });
    return found == members_.end() ? std::nullopt : std::optional(static_cast<int>(found - members_.begin()));
}

SeatSet Table::seatsWith(Presence presence) const {
    SeatSet seats;
    for (std::size_t seat = 0; seat < members_.size(); ++seat) {
        seats[seat] = members_[seat].presence == presence;
    }
    return seats;
}

bool Table::isHere(std::string_view token) const {
    return members_[*seatOf(token)].presence == Presence::Here;
}

bool Table::isOwner(const Member& member) const {
    return !plan_.owner.empty() && member.holder.token == plan_.owner;
}

Room Table::room() const {
    Room room{.game = std::string(plan_.terms.level.setup->rules().name),
              .phase = phase_,
              .bots = plan_.terms.bots.skill,
              .about = about_};
    for (const Member& member : members_) {
        room.chairs.push_back({member.presence, member.holder.name, member.ready, isOwner(member)});
    }
    return room;
}

void Table::post(int seat, std::string_view lines) {
    if (members_[seat].presence == Presence::Here) {
        members_[seat].mail += lines;
    }
}

std::string Table::takeMail(std::string_view token) {
    return std::exchange(members_[*seatOf(token)].mail, {});
}

void Table::announceRoom() {
    for (Room shown = room(); shown.you < std::ssize(members_); ++shown.you) {
        post(shown.you, lineOf(toJson(shown)));
    }
}

std::string Table::admit(std::string_view name) {
    const int taken = plan_.terms.seats - static_cast<int>(seatsWith(Presence::Empty).count());
    if (phase_ != Phase::Lobby || taken >= (plan_.owner.empty() ? plan_.guests : plan_.terms.seats)) {
        throw Breach(Parting::Full);
    }
    Member& member = *std::ranges::find(members_, Presence::Empty, &Member::presence);
    member = {.holder = {newToken(), cleanName(name)}, .presence = Presence::Away};
    return member.holder.token;
}

void Table::arrive(std::string_view token, Time now) {
    const int seat = *seatOf(token);
    Member& member = members_[seat];
    member.presence = Presence::Here;
    member.mail = lineOf({{"type", "welcome"}, {"token", token}});
    announceRoom();
    if (member.played) {
        post(seat, round_->catchUp(*member.played, now));
    }
}

void Table::depart(std::string_view token, Time now) {
    if (const std::optional<int> seat = seatOf(token); seat && isHere(token)) {
        Member& member = members_[*seat];
        member.presence = Presence::Away;
        member.awaySince = now;
        member.ready = false;
        announceRoom();
    }
}

/// A seat in a game stays its holder's to the end.
void Table::giveUpOn(Member& member) {
    if (phase_ == Phase::Lobby && !isOwner(member)) {
        member = {};
    } else {
        member.presence = Presence::StandIn;
    }
    announceRoom();
}

bool Table::receive(std::string_view token, const Field& message, Time now) {
    const int seat = *seatOf(token);
    const std::string type = message.require("type").text();
    if (type == "act") {
        return act(seat, message.require("request"), now);
    }
    if (type == "say") {
        say(seat, message.require("phrase").integer(0, static_cast<int>(phrases().size()) - 1), now);
    } else if (type == "name") {
        members_[seat].holder.name = cleanName(message.require("name").text());
        announceRoom();
    } else if (type == "leave") {
        giveUpOn(members_[seat]);
    } else {
        arrange(seat, type, message, now);
    }
    return false;
}

/// The requests of the lobby. One may cross the start of a game on its way, so being late is no fault.
void Table::arrange(int seat, std::string_view type, const Field& message, Time now) {
    Member& member = members_[seat];
    const auto seatNamed = [&]() -> Member& {
        return members_[message.require("seat").integer(0, plan_.terms.seats - 1)];
    };
    const bool open = phase_ == Phase::Lobby;
    if (type == "prepare") {
        const Field preparation = message.require("preparation");
        contest_.checkPreparation(preparation);
        member.preparation = std::make_shared<const Json>(preparation.json());
        return;
    }
    if (type == "ready") {
        member.ready = message.require("ready").boolean() && open;
    } else if (type == "sit") {
        if (!open || seatNamed().presence != Presence::Empty) {
            return deny(seat, "that seat is taken"_msg);
        }
        std::swap(member, seatNamed());
    } else if (type == "remove") {
        if (!open || !isOwner(member) || isOwner(seatNamed())) {
            return deny(seat, "only the host can do that, in the lobby"_msg);
        }
        seatNamed() = {};
    } else if (type == "start") {
        if (phase_ == Phase::Playing || !isOwner(member) || !room().mayStart()) {
            return deny(seat, "only the host can start, once everyone is ready"_msg);
        }
        return start(now);
    } else {
        throw unexpected(type);
    }
    announceRoom();
}

void Table::say(int seat, int phrase, Time now) {
    if (members_[seat].phrases.spend(now)) {
        for (int listener = 0; listener < plan_.terms.seats; ++listener) {
            post(listener, lineOf({{"type", "said"}, {"seat", seat}, {"phrase", phrase}}));
        }
    }
}

void Table::deny(int seat, const Message& why) {
    post(seat, lineOf({{"type", "denied"}, {"why", why.english()}}));
}

} // namespace lianqi::net
