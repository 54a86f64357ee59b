#include "engine/link/setup.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"
#include "engine/link/position.hpp"
#include "tests/support/link_samples.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi::link {
namespace {

Level levelWith(const std::string& keys) {
    return sample::levelOf(R"({"game": "link", )" + keys + "}");
}

void checkRefused(const std::string& keys, std::string_view cause) {
    const std::string refusal = test::refusalOf([&] { replay(levelWith(keys)); });
    INFO(keys, " gave: ", refusal);
    CHECK(refusal.find(cause) != std::string::npos);
}

TEST_CASE("link: a level is read as people type it, and written in one spelling") {
    const Level level = levelWith(R"("Board": ["a b # ?", " B.?a"], "GRAVITY": " In-Vertical ", "kinds": 1,
        "seconds": 90, "refill": 2, "theme": "Mahjong", "hints": 0, "shuffles": 3, "seed": null)");
    const std::string text = compactJson(toJson(level));
    CHECK(Json::parse(text) ==
          Json::parse(R"({"format": 1, "game": "link", "kinds": 1, "gravity": "in-vertical",
        "seconds": 90, "refill": 2, "theme": "mahjong", "hints": 0, "shuffles": 3, "board": ["AB#?", "B.?A"]})"));
    CHECK(compactJson(toJson(sample::levelOf(text))) == text);
}

TEST_CASE("link: a bad key or board is refused with its place and cause") {
    checkRefused(R"("kinds": 2)", "board");
    checkRefused(R"("board": [])", "the board has no cells");
    checkRefused(R"("board": ["#."])", "the board has no tiles");
    checkRefused(R"("board": ["AA", "B"])", "board row 2 has 1 cells, but row 1 has 2");
    checkRefused(R"("board": ["AA", "B连"])", R"(board row 2, cell b2: unknown symbol "连")");
    checkRefused(R"("board": [")" + std::string(63, '?') + R"("])", "63 cells, but the limit is 62");
    checkRefused(R"("board": )" + Json(Rows(63, "??")).dump(), "62");
    checkRefused(R"("board": ["AA"], "gravty": "up")", R"(unknown key "gravty": did you mean "gravity"?)");
    checkRefused(R"("board": ["AA"], "gravity": "dwon")", R"(did you mean "down"?)");
    checkRefused(R"("board": ["??"], "kinds": 37)", "36");
    checkRefused(R"("board": ["??"], "seconds": 0)", "seconds");
    checkRefused(R"("board": ["??"], "hints": -1)", "hints");
    checkRefused(R"("board": ["??"], "refill": 2)", R"("refill" needs a time limit)");
}

TEST_CASE("link: tiles that can never pair up are refused") {
    checkRefused(R"("board": ["BAAA", "B..."])", "kind A has an odd count, 3, starting at b1");
    checkRefused(R"("board": ["ABC?"])", "odd kinds: 3; ? cells to complete them: 1");
    checkRefused(R"("board": ["AA?"])", "an odd number of tiles, 3");
    checkRefused(R"("board": ["????"], "kinds": 3)", "have room for only 2");
    checkRefused(R"("board": ["?#??", "#?#.", ".#.."])",
                 "walls close off an odd number of tiles, 1, around b2");
    checkRefused(R"("board": ["?##?", "#AB#", ".##."])", "tiles around b2 whose kinds cannot pair up");
    checkRefused(R"("board": ["#?#", "###", "#?#"])", "walls keep the tile at b1 more than two turns");
    CHECK(sample::setupOf({"BAAA", "B..."}).faults().front().cells.size() == 3);
}

TEST_CASE("link: an illegal move in a file is refused by its number") {
    const std::string board = R"("board": ["AB#C", "BA#C"], )";
    checkRefused(board + R"("moves": ["d2-d1", "b1-a2"])", "move 2, b1-a2: needs three turns");
    checkRefused(board + R"("moves": ["d1-d2", "d1-d2"])", "d1 is empty");
    checkRefused(board + R"("moves": ["d1"])", "move 1");
    checkRefused(board + R"("moves": ["shuffle:AB"])", "gives 2 tiles, but the board has 6");
    checkRefused(board + R"("moves": ["shuffle:AAAABB"])", "gives 4 of kind A, but the board has 2");
    checkRefused(board + R"("moves": ["shuffle:AABBC?"])", R"("?" is not a kind of tile)");
    checkRefused(board + R"("shuffles": 1, "moves": ["shuffle:AABBCC", "shuffle:AABBCC"])",
                 "no shuffles are left");
    checkRefused(R"("board": ["AA"], "moves": ["a1-b1", "shuffle:"])", "no tiles are left");
    checkRefused(R"("board": ["??"], "moves": ["a1-b1"])", "nothing left to deal");
}

TEST_CASE("link: a game says when it is stuck, and a shuffle frees it and can be undone") {
    History history = replay(levelWith(R"("board": ["AB", "BA"], "shuffles": 1)"));
    CHECK(history.position().status() == "stuck");
    CHECK(history.position().legalMoves().empty());
    history.play(" Shuffle: aa bb");
    history.play("B1 - A1");
    CHECK(history.position().legalMoves() == Json::parse(R"([{"move": "a2-b2", "path": "r"}])"));
    CHECK(Rows(history.moves().begin(), history.moves().end()) == Rows{"shuffle:AABB", "a1-b1"});
    history.seek(0);
    CHECK(history.as<Position>().board().rows() == Rows{"AB", "BA"});
    CHECK(history.as<Position>().shufflesLeft() == 1);
}

TEST_CASE("link: a third fast click cannot take a third tile") {
    Position game(Board({"AAAA"}, Gravity::None));
    game.play("a1-b1");
    CHECK(test::refusalOf([&] { game.play("b1-c1"); }) == "b1 is empty");
    CHECK(game.board().rows() == Rows{"..AA"});
}

TEST_CASE("link: the board settles before the first move") {
    CHECK(replay(levelWith(R"("board": ["AA", ".."], "gravity": "down", "moves": ["a2-b2"])"))
              .position()
              .status() == "won");
}

} // namespace
} // namespace lianqi::link
