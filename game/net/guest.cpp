#include "game/net/guest.hpp"

#include <nlohmann/json.hpp>

namespace lianqi::net {

void Guest::update(Time now) {
    for (const Arrival& arrival : uplink_.collect()) {
        if (!ending_.empty()) {
            return;
        }
        try {
            if (arrival.message) {
                take(Field(*arrival.message), now);
                continue;
            }
            ending_ = arrival.why;
        } catch (const Error& error) {
            ending_ = faultyHost(error);
        }
        connected_ = live_ = false;
        followed_.reset();
    }
}

void Guest::take(const Field& message, Time now) {
    const std::string type = message.require("type").text();
    if (type == "room") {
        Room room = readRoom(message);
        contestOf(room.game).checkDescription(Field(*room.about), static_cast<int>(room.chairs.size()));
        if (room_ && (room.game != room_->game || room.chairs.size() != room_->chairs.size())) {
            throw Error("the table has changed its game"_msg);
        }
        room_ = std::move(room);
        connected_ = true;
    } else if (!connected_) {
        throw unexpected(type);
    } else if (type == "said") {
        const Remark remark{
            message.require("seat").integer(0, static_cast<int>(room_->chairs.size()) - 1),
            phrases()[message.require("phrase").integer(0, static_cast<int>(phrases().size()) - 1)]};
        std::erase_if(remarks_, [&](const Remark& older) { return older.seat == remark.seat; });
        remarks_.push_back(remark);
    } else if (type == "denied") {
        denial_ = message.require("why").text();
    } else {
        takeGameMessage(type, message, now);
    }
}

void Guest::takeGameMessage(std::string_view type, const Field& message, Time now) {
    if (type == "begin") {
        followed_ =
            contestOf(room_->game).follower(message.require("news"), static_cast<int>(room_->chairs.size()));
        live_ = false;
        denial_.clear(); // It was for the lobby or the last game, and would be taken for a refused move.
    } else if (type == "news" && followed_) {
        followed_->follow(message.require("news"));
    } else if (type == "status" && followed_) {
        followed_->takeStatus(message.require("status"), now);
        game_ = followed_;
        live_ = true;
    } else {
        throw unexpected(type);
    }
}

void Guest::rename(std::string_view name) {
    uplink_.send({{"type", "name"}, {"name", cleanName(name)}});
}

void Guest::sit(int seat) {
    uplink_.send({{"type", "sit"}, {"seat", seat}});
}

void Guest::prepare(const Json& preparation) {
    uplink_.send({{"type", "prepare"}, {"preparation", preparation}});
}

void Guest::setReady(bool ready) {
    uplink_.send({{"type", "ready"}, {"ready", ready}});
}

void Guest::say(int phrase) {
    uplink_.send({{"type", "say"}, {"phrase", phrase}});
}

void Guest::act(const Json& request) {
    if (playing()) {
        uplink_.send({{"type", "act"}, {"request", request}});
    }
}

void Guest::start() {
    uplink_.send({{"type", "start"}});
}

void Guest::remove(int seat) {
    uplink_.send({{"type", "remove"}, {"seat", seat}});
}

} // namespace lianqi::net
