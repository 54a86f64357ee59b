#include "game/link/net_racer.hpp"

#include <nlohmann/json.hpp>

namespace lianqi::link {

Racer::Racer(net::Guest& guest) : guest_(guest), race_(guest.game()) {
    adopt();
}

void Racer::adopt() {
    position_ = replay(confirmed()).as<Position>();
    moves_ = confirmed().moves;
    sent_ = moves_.size();
}

void Racer::play(std::string_view move) {
    moves_.push_back(playInRace(position_, move));
    send();
}

void Racer::giveUp() {
    gaveUp_ = true;
    guest_.act(Follower::givingUp());
}

void Racer::send() {
    for (; guest_.playing() && guest_.game() == race_ && sent_ < moves_.size(); ++sent_) {
        guest_.act(Follower::request(moves_[sent_], sent_));
    }
}

bool Racer::reconcile() {
    if (std::exchange(race_, guest_.game()) != guest_.game()) {
        sent_ = confirmed().moves.size();
        if (gaveUp_) {
            giveUp();
        }
    }
    if (std::ranges::mismatch(confirmed().moves, moves_).in1 != confirmed().moves.end()) {
        adopt();
        return true;
    }
    send();
    return false;
}

} // namespace lianqi::link
