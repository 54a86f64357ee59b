#include "engine/junqi/action.hpp"

#include "engine/core/text.hpp"
#include "engine/junqi/board.hpp"

namespace lianqi::junqi {

std::string moveName(Move move) {
    return pairName(stations[move.from].cell, stations[move.to].cell);
}

std::string actionName(Action action) {
    switch (action.kind) {
    case Action::Kind::Move:
        return moveName(action.move);
    case Action::Kind::Resign:
        return "resign:" + std::string(seatNames[action.resigner]);
    case Action::Kind::Draw:
        return "draw";
    case Action::Kind::Pass:
        break;
    }
    return "pass";
}

Action parseAction(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos && text.find('-') != std::string_view::npos) {
        const auto [from, to] = parsePair(text);
        return Action::moving({requireStation(from), requireStation(to)});
    }
    const std::string word = folded(text.substr(0, colon));
    if (colon != std::string_view::npos && word == "resign") {
        return Action::resignation(parseSeat(text.substr(colon + 1)));
    }
    if (colon == std::string_view::npos && (word == "pass" || word == "draw")) {
        return word == "pass" ? Action::pass() : Action::draw();
    }
    throw Error("not a move: write one like \"g16-p10\", \"pass\", \"resign:west\" or \"draw\""_msg);
}

} // namespace lianqi::junqi
