#include "game/link/net_referee.hpp"

#include <climits>

#include <nlohmann/json.hpp>

#include "engine/link/setup.hpp"

namespace lianqi::link {

Referee::Referee(const Level& level, int racers, bool countdown, Tell tell, net::Time now)
    : tell_(std::move(tell)), zero_(now + (countdown ? countdownTime : net::Time(0))) {
    // A level with moves is raced from where they lead.
    const Board board = replay(level).as<Position>().board();
    const auto setup = std::make_shared<Setup>(level.as<Setup>());
    setup->rows = board.rows();
    level_ = raceLevel({.setup = setup});
    racers_.assign(racers, {Position(board)});
    lanes_.assign(racers, {board.tileCount()});
    if (board.tileCount() == 0) {
        throw Error("the game is already over"_msg);
    }
    for (int lane = 0; lane < racers; ++lane) {
        tell_(lane, {{"lane", lane}, {"level", toJson(level_)}});
    }
    if (level.progress && level.progress->contains("race")) {
        restore(Field(*level.progress).require("race"), now);
    }
}

/// There is no new countdown, which would deny the moves that racers made while the host was gone.
void Referee::restore(const Field& race, net::Time now) {
    zero_ = now - readRaceTime(race.require("clock"));
    int lane = 0;
    for (const Field& racer : race.require("lanes").items(racers_.size())) {
        const std::vector<std::string> moves = racer.require("moves").texts(maxMoves);
        const std::vector<Field> times = racer.require("times").items(moves.size());
        for (std::size_t i = 0; i < moves.size(); ++i) {
            play(lane, moves[i], i < times.size() ? readRaceTime(times[i]) : net::Time(0));
        }
        lanes_[lane++].gaveUp = racer.require("out").boolean();
    }
}

void Referee::play(int lane, std::string_view move, net::Time time) {
    Racer& racer = racers_[lane];
    racer.moves.push_back(playInRace(racer.position, move));
    racer.times.push_back(time.count());
    lanes_[lane].tilesLeft = racer.position.board().tileCount();
    if (lanes_[lane].tilesLeft == 0) {
        lanes_[lane].time = time;
    }
    tell_(lane, {{"move", racer.moves.back()}, {"time", time.count()}});
}

bool Referee::act(int lane, const Field& request, net::Time now) {
    if (!lanes_[lane].running()) {
        throw Error("your race is over"_msg);
    }
    const std::string move = request.require("move").text();
    if (move == "resign") {
        lanes_[lane].gaveUp = true;
        return false;
    }
    if (now < zero_) {
        throw Error("the race has not started"_msg);
    }
    if (request.require("at").integer(0, INT_MAX) != std::ssize(racers_[lane].moves)) {
        throw Error("the game has moved on since that was sent"_msg);
    }
    play(lane, move, now - zero_);
    return true;
}

bool Referee::tick(net::Time now, const net::Absences& absences) {
    const std::optional<net::Time> closing = closingTime(lanes_);
    closed_ = closing && (now - zero_ >= *closing ||
                          net::peopleAreOut(*this, static_cast<int>(lanes_.size()), absences.empty));
    const bool starts = !started_ && now >= zero_;
    started_ = started_ || starts;
    return starts || closed_;
}

bool Referee::over() const {
    return closed_ || std::ranges::none_of(lanes_, &Lane::running);
}

Json Referee::status(net::Time now) const {
    Json lanes = Json::array();
    for (const Lane& lane : lanes_) {
        lanes.push_back({{"left", lane.tilesLeft}, {"out", lane.gaveUp}});
        if (lane.time) {
            lanes.back()["time"] = lane.time->count();
        }
    }
    return {{"clock", (now - zero_).count()}, {"lanes", lanes}, {"over", over()}};
}

Level Referee::record() const {
    Level level = level_;
    level.moves = racers_[ranking(lanes_).front()].moves;
    return level;
}

Level Referee::save(net::Time now) const {
    Json lanes = Json::array();
    for (std::size_t lane = 0; lane < racers_.size(); ++lane) {
        lanes.push_back(
            {{"moves", racers_[lane].moves}, {"times", racers_[lane].times}, {"out", lanes_[lane].gaveUp}});
    }
    Level level = level_;
    level.progress =
        std::make_shared<const Json>(Json{{"race", {{"clock", (now - zero_).count()}, {"lanes", lanes}}}});
    return level;
}

} // namespace lianqi::link
