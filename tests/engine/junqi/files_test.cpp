#include "tests/support/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "engine/junqi/layout_file.hpp"
#include "engine/junqi/qq_files.hpp"
#include "engine/level/json_text.hpp"
#include "tests/support/junqi_samples.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi::junqi {
namespace {

using namespace std::string_literals;

const std::string layoutText = R"({"format": 1, "title": "Mine", "rows": [
    "marshal brigadier captain engineer major-general", "colonel . captain . colonel",
    "general engineer . captain major-general", "bomb . lieutenant . major",
    "brigadier mine lieutenant mine bomb", "major flag mine lieutenant engineer"]})";
const std::string layoutCodes = {5, 8, 11, 13, 7,  9, 0, 11, 0, 9, 6,  13, 0, 11, 7,
                                 4, 0, 12, 0,  10, 8, 3, 12, 3, 4, 10, 2,  3, 12, 13};
const std::string jql = "QQGame JQL File\0\x57\x04\0\0"s + layoutCodes;

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
    return text.replace(text.find(old), old.size(), fresh);
}

std::string withByte(std::string bytes, std::size_t offset, int value) {
    bytes[offset] = static_cast<char>(value);
    return bytes;
}

std::string layoutError(const std::string& bytes) {
    return test::refusalOf([&] { readLayoutFile(bytes); });
}

std::string levelError(const std::string& bytes) {
    return test::refusalOf([&] { replay(test::readJunqi(bytes)); });
}

std::string record(std::initializer_list<int> start) {
    std::string bytes(10, '\0');
    std::ranges::transform(start, bytes.begin(), [](int byte) { return static_cast<char>(byte); });
    return bytes;
}

std::string moveRecord(std::string_view move, int flags) {
    const auto [from, to] = parsePair(move);
    return record({0x5f, flags, from.row, 16 - from.column, to.row, 16 - to.column});
}

/// A replay in which each of the colours has the same army.
std::string jgsOf(const std::vector<int>& colours, const std::string& records) {
    std::string bytes = "QQGame JQS\0"s;
    bytes.resize(32);
    bytes[26] = static_cast<char>(records.size() / 10 % 256);
    bytes[27] = static_cast<char>(records.size() / 10 / 256);
    for (const int colour : colours) {
        bytes +=
            static_cast<char>(colour) + "a nickname and an account 1"s + layoutCodes + std::string(30, '\0');
    }
    bytes.resize(412);
    return bytes + records;
}

const std::string fourPlayers =
    jgsOf({2, 3, 0, 1}, moveRecord("k12-l11", 0x22) + moveRecord("l9-k9", 0) + record({0xf5, 2, 2}) +
                            moveRecord("f7-g6", 1) + record({0xf5, 3, 1, 4}) + record({0xf5, 4, 1}) +
                            record({0xf5, 5, 0, 2}) + record({0xf5, 4, 0}));

TEST_CASE("junqi: a replay becomes a level with its moves, and nothing of its players") {
    const Level level = test::readJunqi(fourPlayers + "any tail");
    CHECK(level.moves ==
          std::vector<std::string>{"k12-l11", "l9-k9", "pass", "f7-g6", "resign:west", "draw"});
    CHECK(level.as<Setup>().armyOf(Seat::East) == readJql(jql));
    CHECK(replay(level).position().status() == "draw");
    CHECK(compactJson(toJson(level)).find("nickname") == std::string::npos);

    const Level duel =
        test::readJunqi(jgsOf({1, 0xff, 3, 0xff}, moveRecord("l9-f9", 3) + record({0xf5, 4, 3})));
    CHECK(duel.as<Setup>().mode == Mode::Duel);
    CHECK(replay(duel).position().status() == "west");
}

/// The replay of a game of random moves, played to its end.
std::string playedJgs(const std::vector<int>& colours, Seed seed) {
    constexpr PerSeat<int> colourOf{{0, 3, 2, 1}};
    State state = test::junqiState(readJgs(jgsOf(colours, "")).as<Setup>());
    Random random(seed);
    std::string records;
    while (!state.standing().over()) {
        const Action action = test::randomAction(state, random);
        const int turn = colourOf[state.standing().turn];
        const auto outcome = static_cast<int>(state.play(action));
        records += action.kind == Action::Kind::Move   ? moveRecord(moveName(action.move), outcome)
                   : action.kind == Action::Kind::Pass ? record({0xf5, 2, turn})
                                                       : record({0xf5, 3, colourOf[action.resigner], 4});
    }
    return jgsOf(colours, records + record({0xf5, 5, 0, 1}));
}

// With LIANQI_WRITE_SEEDS set, this writes them afresh.
TEST_CASE("junqi: the fuzzer's QQ seeds are made here, and each can be read") {
    const std::vector<std::pair<std::string, std::string>> seeds{
        {"layout.jql", jql},
        {"events.jgs", fourPlayers + "any tail"},
        {"duel.jgs", playedJgs({1, 0xff, 3, 0xff}, 1)},
        {"three.jgs", playedJgs({0xff, 3, 2, 1}, 2)},
        {"four.jgs", playedJgs({2, 3, 0, 1}, 3)}};
    for (const auto& [name, bytes] : seeds) {
        const Path file = test::sourceFolder() / "tests/fuzz/seeds/level" / name;
        if (std::getenv("LIANQI_WRITE_SEEDS") != nullptr) {
            test::writeFile(file, bytes);
        }
        const Level level = test::readJunqi(readFile(file));
        CHECK((readFile(file) == bytes));
        CHECK((level.moves.empty() ? level.setup->needsDeal()
                                   : replay(level).position().status() != "playing"));
    }
}

TEST_CASE("junqi: a QQ file cut at any byte is refused with that offset") {
    for (std::size_t size = 2; size < fourPlayers.size(); ++size) {
        const std::string expected = "offset " + std::to_string(size) + ": the file is cut short";
        REQUIRE(levelError(fourPlayers.substr(0, size)).starts_with(expected));
        REQUIRE((size >= jql.size() || layoutError(jql.substr(0, size)).starts_with(expected)));
    }
}

TEST_CASE("junqi: a wrong byte in a QQ file is named") {
    CHECK(levelError(withByte(fourPlayers, 413, 1)) ==
          "offset 412: move 1, k12-l11: the file records a win, but the rules give a loss");
    CHECK(levelError(withByte(fourPlayers, 422, 7)) == "offset 422: a record begins with 95 or 245, not 7");
    CHECK(levelError(withByte(fourPlayers, 414, 99)) == "offset 414: (99, 6) is not a station");
    CHECK(levelError(withByte(fourPlayers, 120, 2)) == "offset 120: two players sit at north");
    CHECK(levelError(jgsOf({0, 0xff, 0xff, 0xff}, "")) == "offset 32: a game needs at least two players");
    CHECK(layoutError(withByte(jql, 20, 4)) == "offset 20: a bomb may not be in the front row");
    CHECK(layoutError(withByte(jql, 21, 14)) == "offset 21: 14 is not a piece: the codes are 2 to 13");
    const std::string wrongStart = "offset 0: this is not how a QQ layout or replay begins";
    CHECK(levelError(withByte(fourPlayers, 0, 'X')) == wrongStart);
    CHECK(layoutError("\xef\xbb\xbf" + jql) == wrongStart);
    CHECK(layoutError(jql + "x") == "offset 50: a layout ends here, but the file has 51 bytes");
}

TEST_CASE("junqi: a damaged replay is refused, or else plays") {
    Random random(7);
    for (int round = 0; round < 2000; ++round) {
        const std::string bytes =
            withByte(fourPlayers, random.between(0, 491), random.below(round % 2 == 0 ? 18 : 256));
        const std::string error = levelError(bytes);
        REQUIRE((error.empty() || error.starts_with("offset ")));
    }
}

TEST_CASE("junqi: a layout is the same in both kinds of file") {
    const NamedLayout named = readLayoutFile(layoutText);
    CHECK(named.title.en == "Mine");
    CHECK(named.layout == readLayoutFile(jql).layout);
    CHECK(writeJql(named.layout) == jql);
    CHECK(test::readJunqi(jql).as<Setup>().armyOf(Seat::South) == named.layout);
    CHECK(readLayoutFile(tidyJson(toJson(named))) == named);
    CHECK(readLayoutFile("\xef\xbb\xbf" +
                         replaced(layoutText, "marshal brigadier ", " 司令，　BRIGADIER,  ")) == named);
}

TEST_CASE("junqi: a wrong layout file says where and why") {
    const auto error = [](std::string_view old, std::string_view fresh) {
        return layoutError(replaced(layoutText, old, fresh));
    };
    CHECK(error("1", "2").starts_with("format 2 is newer"));
    CHECK(error("rows", "rws") == "unknown key \"rws\": did you mean \"rows\"?");
    CHECK(error("marshal", "marshall")
              .ends_with("place 1: unknown piece \"marshall\": did you mean \"marshal\"?"));
    CHECK(error("colonel .", "colonel")
              .ends_with("a row needs 5 names, with \".\" for a camp, but this has 4"));
    CHECK(error("colonel .", ". colonel").ends_with("place 2: the camps start empty"));
    CHECK(error("major flag", "flag major").ends_with("place 1: the flag must be in a headquarters"));
    CHECK(error("marshal", "mine").ends_with("place 1: mines must be in the last two rows"));
    CHECK(error("marshal", "general") == "rows: marshal: there are 0, but an army has 1");
    CHECK(error("\"colonel . captain . colonel\",", "") == "rows: a layout needs 6 rows, but this has 5");
}

TEST_CASE("junqi: the built-in layouts are legal, named and all different") {
    std::set<std::string> seen;
    for (const auto& file :
         std::filesystem::directory_iterator(test::sourceFolder() / "assets" / "layouts")) {
        CAPTURE(file.path());
        const std::string text = readFile(file.path());
        const NamedLayout named = readLayoutFile(text);
        CHECK(tidyJson(toJson(named)) == text);
        CHECK(named.title.en != named.title.zh);
        CHECK(seen.insert(std::min(writeJql(named.layout), writeJql(named.layout.mirrored()))).second);
    }
    CHECK(seen.size() >= 12);
}

TEST_CASE("junqi: dealt armies are legal, and a swap is refused just when it would spoil one") {
    Random random(8);
    for (int round = 0; round < 2000; ++round) {
        Layout layout = randomLayout(random);
        REQUIRE(layout.refusal().empty());
        REQUIRE(layout.mirrored().refusal().empty());
        const Place first = random.below(placeCount);
        const Place second = random.below(placeCount);
        const bool allowed = layout.swapRefusal(first, second).empty();
        std::swap(layout.places[first], layout.places[second]);
        REQUIRE(layout.refusal().empty() == allowed);
    }
}

TEST_CASE("junqi: a level deals its random armies from the seed alone") {
    const Level level =
        test::readJunqi(R"({"game": "junqi", "pieces": {"north": "random", "west": " Random"}})");
    const auto deal = [&](Seed seed) { return compactJson(toJson(dealt(level, seed))); };
    CHECK(deal(1) == deal(1));
    CHECK(deal(1) != deal(2));
    CHECK(test::readJunqi(deal(1)).as<Setup>().isOpening());
    CHECK(level.as<Setup>().firstToMove() == Seat::North);
}

TEST_CASE("junqi: a wrong level says where and why") {
    const auto error = [](const std::string& keys, const std::string& south) {
        return levelError(R"({"game": "junqi", )" + keys +
                          R"("pieces": {"east": {"q10": "军旗"}, "south": {)" + south + "}}}");
    };
    const std::string flag = R"("h17": "flag")";
    const std::string puzzle = R"("mode": "puzzle", )";
    CHECK(error("", flag) == "");
    CHECK(error(puzzle, R"("i9": "marshal", "i7": "marshal", "i11": "mine")") == "");
    CHECK(error("", R"("i9": "major")") == "south's flag is missing: put it on h17 or j17");
    CHECK(error("", R"("q8": "flag")") == "south's flag on q8 must be in its own headquarters, h17 or j17");
    CHECK(error("", flag + R"(, "g15": "mine")") ==
          "south's mine on g15 must be in its own last two rows, g16 to k17");
    CHECK(error("", flag + R"(, "i9": "general", "i7": "general")") ==
          "south has 2 generals, but an army has 1");
    CHECK(error("", R"("q10": "major")") ==
          "pieces.east.q10: south has a piece there already: a station holds one");
    CHECK(error(R"("turn": "west", )", flag) == "west has the first turn, but is not in the game");
    CHECK(error(R"("mode": "duel", )", flag).starts_with("a duel has pieces on two opposite seats"));
    CHECK(error(puzzle, "") == "only south moves in a puzzle: give it a piece");
    CHECK(error(R"("moves": ["pass", "q10-p10"], )", flag) ==
          "move 2, q10-p10: a piece in a headquarters never moves");
}

} // namespace
} // namespace lianqi::junqi
