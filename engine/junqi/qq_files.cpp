#include "engine/junqi/qq_files.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/junqi/setup.hpp"

namespace lianqi::junqi {
namespace {

using namespace std::string_view_literals;

constexpr auto jqlSignature = "QQGame JQL File\0\x57\x04\0\0"sv;
constexpr auto jgsSignature = "QQGame JQS\0"sv;
constexpr PerRank<char> pieceCodes{{5, 6, 7, 8, 9, 10, 11, 12, 13, 4, 3, 2}};
constexpr std::array seatsByColour{Seat::South, Seat::West, Seat::North, Seat::East};

/// A file's bytes, read with errors that give the offset.
class Bytes {
public:
    explicit Bytes(std::string_view bytes) : bytes_(bytes) {}

    [[noreturn]] static void fail(std::size_t offset, const Message& cause) {
        throw Error(cause).within("offset {}"_msg(offset));
    }

    void requireSize(std::size_t size) const {
        if (bytes_.size() < size) {
            fail(bytes_.size(), "the file is cut short: it should have at least {} bytes"_msg(size));
        }
    }

    void requireSignature(std::string_view signature) const {
        const std::size_t matched = std::ranges::mismatch(bytes_, signature).in1 - bytes_.begin();
        if (matched < std::min(bytes_.size(), signature.size())) {
            fail(matched, "this is not how a QQ layout or replay begins"_msg);
        }
    }

    int operator[](std::size_t offset) const { return static_cast<unsigned char>(bytes_[offset]); }

    Seat seat(std::size_t offset) const {
        if ((*this)[offset] >= std::ssize(seatsByColour)) {
            fail(offset, "{} is not a colour: they are 0 to 3"_msg((*this)[offset]));
        }
        return seatsByColour[(*this)[offset]];
    }

    Station station(std::size_t offset) const {
        const std::optional<Station> found = stationAt({(*this)[offset], gridSide - 1 - (*this)[offset + 1]});
        if (!found) {
            fail(offset, "({}, {}) is not a station"_msg((*this)[offset], (*this)[offset + 1]));
        }
        return *found;
    }

    Layout layout(std::size_t start) const {
        Layout layout;
        for (Place place = 0; place < placeCount; ++place) {
            if (bytes_[start + place] != 0) {
                layout.places[place] = rank(start + place, place);
            }
        }
        if (const Message refusal = layout.refusal(); !refusal.empty()) {
            fail(start, refusal);
        }
        return layout;
    }

private:
    Rank rank(std::size_t offset, Place place) const {
        const auto code = std::ranges::find(pieceCodes, bytes_[offset]);
        if (code == pieceCodes.end()) {
            fail(offset, "{} is not a piece: the codes are 2 to 13"_msg((*this)[offset]));
        }
        const Rank found = allRanks[code - pieceCodes.begin()];
        if (const Message refusal = placementRefusal(found, place); !refusal.empty()) {
            fail(offset, refusal);
        }
        return found;
    }

    std::string_view bytes_;
};

Message wordsFor(Outcome outcome) {
    const Per<Outcome, Message, 4> titles{
        {"recorded|no fight"_msg, "recorded|a win"_msg, "recorded|a loss"_msg, "recorded|both dying"_msg}};
    return titles[outcome];
}

/// Plays a replay's records, and keeps them as moves.
class Records {
public:
    static constexpr std::size_t countOffset = 26;
    static constexpr std::size_t firstOffset = 412;
    static constexpr std::size_t length = 10;

    Records(const Bytes& bytes, const Setup& setup)
        : bytes_(bytes), state_(setup.mode, setup.pieces, setup.firstToMove()) {}

    std::vector<std::string> play() && {
        const std::size_t end = firstOffset + length * (bytes_[countOffset] + 256 * bytes_[countOffset + 1]);
        bytes_.requireSize(end);
        for (offset_ = firstOffset; offset_ < end; offset_ += length) {
            if (bytes_[offset_] == moveTag) {
                playMove();
            } else if (bytes_[offset_] != eventTag) {
                Bytes::fail(offset_, "a record begins with 95 or 245, not {}"_msg(bytes_[offset_]));
            } else if (!state_.standing().over()) {
                playEvent();
            }
        }
        return std::move(moves_);
    }

private:
    static constexpr int moveTag = 0x5f;
    static constexpr int eventTag = 0xf5;
    enum Event { TimeOut = 2, Out, LeftTable, GameOver };
    static constexpr int drawn = 2;

    [[noreturn]] void fail(Action action, const Message& cause) const {
        Bytes::fail(offset_, "{}: {}"_msg("move {}, {}"_msg(moves_.size() + 1, actionName(action)), cause));
    }

    void play(Action action, Outcome recorded = Outcome::NoFight) {
        if (const Message refusal = state_.refusal(action); !refusal.empty()) {
            fail(action, refusal);
        }
        if (const Outcome outcome = state_.play(action); outcome != recorded) {
            fail(action,
                 "the file records {}, but the rules give {}"_msg(wordsFor(recorded), wordsFor(outcome)));
        }
        moves_.push_back(actionName(action));
    }

    void playMove() {
        play(Action::moving({bytes_.station(offset_ + 2), bytes_.station(offset_ + 4)}),
             static_cast<Outcome>(bytes_[offset_ + 1] & 3));
    }

    void playEvent() {
        const int kind = bytes_[offset_ + 1];
        if (kind == TimeOut) {
            if (const Seat seat = bytes_.seat(offset_ + 2); seat != state_.standing().turn) {
                fail(Action::pass(), "{} runs out of time, but it is {}'s turn"_msg(
                                         titleOf(seat), titleOf(state_.standing().turn)));
            }
            play(Action::pass());
        } else if (kind == Out || kind == LeftTable) {
            if (const Seat seat = bytes_.seat(offset_ + 2); state_.standing().isPlaying(seat)) {
                play(Action::resignation(seat));
            }
        } else if (kind != GameOver) {
            Bytes::fail(offset_ + 1, "{} is not a kind of event: they are 2 to 5"_msg(kind));
        } else if (bytes_[offset_ + 3] == drawn) {
            play(Action::draw());
        }
    }

    const Bytes& bytes_;
    State state_;
    std::size_t offset_ = 0;
    std::vector<std::string> moves_;
};

Setup readPlayers(const Bytes& bytes) {
    constexpr std::size_t firstPlayer = 32;
    constexpr std::size_t playerLength = 88;
    constexpr std::size_t layoutOffset = 28;
    constexpr int absent = 0xff;
    Setup setup;
    for (std::size_t start = firstPlayer; start < firstPlayer + 4 * playerLength; start += playerLength) {
        if (bytes[start] == absent) {
            continue;
        }
        const Seat seat = bytes.seat(start);
        if (setup.isPresent(seat)) {
            Bytes::fail(start, "two players sit at {}"_msg(titleOf(seat)));
        }
        setup.setArmy(seat, bytes.layout(start + layoutOffset));
    }
    const auto hasTeam = [&](Seat seat) { return setup.isPresent(seat) || setup.isPresent(opposite(seat)); };
    setup.mode = hasTeam(Seat::South) && hasTeam(Seat::East) ? Mode::Four : Mode::Duel;
    if (!setup.faults().empty()) {
        Bytes::fail(firstPlayer, "a game needs at least two players"_msg);
    }
    return setup;
}

/// Both marks end in a zero byte, which no JSON text has.
constexpr auto jqlMark = "JQL File\0"sv;
constexpr auto jgsMark = "JQS\0"sv;

bool hasMark(std::string_view bytes, std::string_view mark) {
    return bytes.substr(0, jqlSignature.size()).find(mark) != std::string_view::npos;
}

} // namespace

bool isQqFile(std::string_view bytes) {
    return bytes.starts_with("QQ") || hasMark(bytes, jqlMark) || hasMark(bytes, jgsMark);
}

Layout readJql(std::string_view bytes) {
    const Bytes file(bytes);
    const std::size_t size = jqlSignature.size() + placeCount;
    file.requireSignature(jqlSignature);
    file.requireSize(size);
    if (bytes.size() > size) {
        Bytes::fail(size, "a layout ends here, but the file has {} bytes"_msg(bytes.size()));
    }
    return file.layout(jqlSignature.size());
}

std::string writeJql(const Layout& layout) {
    std::string bytes(jqlSignature);
    for (const std::optional<Rank> rank : layout.places) {
        bytes += rank ? pieceCodes[*rank] : '\0';
    }
    return bytes;
}

Level readJgs(std::string_view bytes) {
    const Bytes file(bytes);
    file.requireSignature(jgsSignature);
    file.requireSize(Records::firstOffset);
    const auto setup = std::make_shared<const Setup>(readPlayers(file));
    return {.setup = setup, .moves = Records(file, *setup).play()};
}

std::optional<Level> importQqFile(std::string_view bytes) {
    if (!isQqFile(bytes)) {
        return std::nullopt;
    }
    if (!bytes.starts_with("QQGame JQL") && !hasMark(bytes, jqlMark)) {
        return readJgs(bytes);
    }
    auto setup = std::make_shared<Setup>(Setup::undealt(Mode::Four, See::Own));
    setup->setArmy(Seat::South, readJql(bytes));
    return Level{.setup = setup};
}

} // namespace lianqi::junqi
