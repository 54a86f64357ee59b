#include <nlohmann/json.hpp>

#include "engine/junqi/qq_files.hpp"
#include "engine/junqi/setup.hpp"

namespace lianqi::junqi {
namespace {

constexpr std::array<std::string_view, 4> keys{"mode", "pieces", "see", "turn"};

See usualSight(Mode mode) {
    return mode == Mode::Puzzle ? See::All : See::Own;
}

void readPiece(Setup& setup, Seat seat, std::string_view stationText, const Field& field) {
    const std::string rankText = field.text();
    try {
        std::optional<Piece>& piece = setup.pieces[parseStation(stationText)];
        if (piece) {
            throw Error("{} has a piece there already: a station holds one"_msg(titleOf(piece->seat)));
        }
        piece = Piece{seat, parseRank(rankText)};
    } catch (const Error& error) {
        field.fail(error.message());
    }
}

void readArmy(Setup& setup, Seat seat, const Field& army) {
    if (army.isText()) {
        constexpr std::array<std::string_view, 1> onlyWord{"random"};
        army.choice<int>(onlyWord);
        setup.random[seat] = true;
        return;
    }
    for (const auto& [station, rank] : army.entries()) {
        readPiece(setup, seat, station, rank);
    }
    if (setup.mode != Mode::Puzzle && !setup.isPresent(seat)) {
        army.fail("has no pieces, not even a flag: add some, write \"random\" or leave the seat out"_msg);
    }
}

std::shared_ptr<const lianqi::Setup> read(const Field& level) {
    auto setup = std::make_shared<Setup>();
    if (const auto mode = level.find("mode")) {
        setup->mode = mode->choice<Mode>(modeNames);
    }
    const auto see = level.find("see");
    setup->see = see ? see->choice<See>(seeNames) : usualSight(setup->mode);
    if (const auto turn = level.find("turn")) {
        setup->turn = turn->choice<Seat>(seatNames);
    }
    const Field armies = level.require("pieces");
    armies.allowOnly(seatNames);
    for (const Seat seat : allSeats) {
        if (const auto army = armies.find(seatNames[seat])) {
            readArmy(*setup, seat, *army);
        }
    }
    return setup;
}

} // namespace

const Rules& rules() {
    static constexpr Rules junqi{"junqi", keys, StarMeasure::LowCost, read, importQqFile};
    return junqi;
}

void Setup::write(Json& level) const {
    level["mode"] = modeNames[mode];
    if (see != usualSight(mode)) {
        level["see"] = seeNames[see];
    }
    if (turn) {
        level["turn"] = seatNames[*turn];
    }
    Json& armies = level["pieces"] = Json::object();
    for (const Seat seat : allSeats) {
        const std::string name(seatNames[seat]);
        if (random[seat]) {
            armies[name] = "random";
            continue;
        }
        for (const Station station : readingOrder) {
            if (pieces[station] && pieces[station]->seat == seat) {
                armies[name][stationName(station)] = rankNames[pieces[station]->rank];
            }
        }
    }
}

} // namespace lianqi::junqi
