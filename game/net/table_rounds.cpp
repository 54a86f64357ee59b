// How a table starts, runs and ends its games.

#include "game/net/table.hpp"

namespace lianqi::net {

bool Table::startsByItself(Time now) const {
    if (!plan_.owner.empty() || phase_ == Phase::Playing) {
        return false;
    }
    if (phase_ == Phase::Resuming) {
        return seatsWith(Presence::Away).none() || now >= openedAt_ + recallTime;
    }
    // After the first game, only those who ask for another get one.
    const bool mustBeReady = plan_.awaitsReady || round_;
    const auto isSet = [&](const Member& member) {
        return member.presence == Presence::Here && (member.ready || !mustBeReady);
    };
    return std::ranges::count_if(members_, isSet) == plan_.guests && (!round_ || plan_.guests > 0);
}

std::unique_ptr<Round> Table::newRound(Time now) {
    Terms terms = plan_.terms;
    terms.level = plan_.saved.value_or(terms.level);
    std::vector<Preparation> preparations(members_.size());
    std::ranges::transform(members_, preparations.begin(), &Member::preparation);
    return std::make_unique<Round>(
        terms, preparations, [this](int seat, std::string_view lines) { post(seat, lines); }, wake_, now);
}

void Table::start(Time now) {
    round_ = newRound(now);
    plan_.saved.reset();
    phase_ = Phase::Playing;
    for (int seat = 0; seat < plan_.terms.seats; ++seat) {
        members_[seat].played = seat;
        members_[seat].ready = false;
    }
    announceRoom();
    for (int seat = 0; seat < plan_.terms.seats; ++seat) {
        post(seat, round_->catchUp(seat, now));
    }
}

bool Table::act(int seat, const Field& request, Time now) {
    bool moved = false;
    try {
        if (phase_ != Phase::Playing) {
            throw Error("no game is being played"_msg);
        }
        moved = round_->act(seat, request, now);
    } catch (const Error& error) {
        deny(seat, error.message());
    }
    endIfOver(now);
    return moved;
}

void Table::endIfOver(Time now) {
    if (phase_ != Phase::Playing || !round_->referee().over()) {
        return;
    }
    phase_ = Phase::Lobby;
    // Whoever is missing gets a last chance to come back for the result.
    for (Member& member : members_) {
        if (member.presence == Presence::StandIn) {
            member.presence = Presence::Away;
            member.awaySince = now;
        }
    }
    announceRoom();
}

void Table::tick(Time now) {
    if (startsByItself(now)) {
        start(now);
    }
    for (Member& member : members_) {
        if (phase_ != Phase::Resuming && member.presence == Presence::Away &&
            now >= member.awaySince + graceTime) {
            giveUpOn(member);
        }
    }
    if (phase_ == Phase::Playing) {
        round_->tick(now,
                     {seatsWith(Presence::Away), seatsWith(Presence::StandIn), seatsWith(Presence::Empty)});
        endIfOver(now);
    }
}

TablePlan Table::snapshot(Time now) const {
    TablePlan plan = plan_;
    plan.saved = round_->referee().save(now);
    plan.holders.resize(members_.size());
    std::ranges::transform(members_, plan.holders.begin(), &Member::holder);
    return plan;
}

} // namespace lianqi::net
