#include <algorithm>

#include <doctest/doctest.h>

#include "engine/level/writing.hpp"
#include "engine/link/setup.hpp"
#include "tests/support/files.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi {
namespace {

using doctest::Contains;
using doctest::String;

Level read(std::string_view bytes) {
    static const std::array rules{&link::rules()};
    return readLevel(bytes, rules);
}

String refusal(const std::string& bytes) {
    return test::refusalOf([&] { replay(read(bytes)); }).c_str();
}

std::string with(const std::string& keys) {
    return R"({"game": "link", "board": ["ABBA"], )" + keys + "}";
}

TEST_CASE("a level as people type it is the same as a clean one") {
    const std::string clean =
        toText(read(R"({"game": "link", "gravity": "in-vertical", "board": ["AB#BA"], "moves": ["a1-e1"]})"));
    CHECK(
        toText(
            read(
                "\xEF\xBB\xBF// mine\r\n{ \" Board \": [\"a b # b a\"], /* yes */\r\n\"GAME\": \" Link \", \"title\": null,"
                "\"Gravity\": \"In-Vertical\", \"moves\": [\" E1 - A1 \"]}\r\n"))
            .substr(0, clean.find("\"moves\"")) == clean.substr(0, clean.find("\"moves\"")));
    CHECK(replay(read(with(R"("moves": [" D1 - A1 "])"))).played().front() == "a1-d1");
}

TEST_CASE("a written level is tidy, and loses no key") {
    const std::string text = R"({
  "$schema": "level.schema.json",
  "format": 1,
  "game": "link",
  "id": "Mine",
  "title": {"en": "Yard \"1\"", "zh": "庭院"},
  "intro": "<b>{}</b> %s",
  "author": "me",
  "notes": "two\nlines",
  "stars": [100, 200],
  "seed": 9007199254740991,
  "kinds": 2,
  "gravity": "down",
  "seconds": 60,
  "refill": 2,
  "theme": "feast",
  "hints": 0,
  "shuffles": 1,
  "board": [
    "A?#",
    "??."
  ]
}
)";
    CHECK(toText(read(text)) == text);
}

TEST_CASE("a refusal gives the place, the cause and the likely fix") {
    CHECK(refusal(with(R"("gravty": "down")")) ==
          Contains(R"(unknown key "gravty": did you mean "gravity"?)"));
    CHECK(refusal(with(R"("gravity": "dwon")")) == Contains(R"(did you mean "down"?)"));
    CHECK(refusal(R"({"game": "link", "board": ["ABBA", "CC"]})") ==
          Contains("row 2 has 2 cells, but row 1 has 4"));
    CHECK(refusal(with(R"("seed": 1, "Seed": 2)")) == Contains("repeated key"));
    CHECK(refusal(with(R"("format": 2)")) == Contains("newer"));
    CHECK(refusal(with(R"("seconds": 1.5)")) == Contains("1.5"));
    CHECK(refusal(with(R"("moves": ["b1-c1", "a1-b1"])")) == Contains("move 2, a1-b1"));
    CHECK(refusal(with("\n\"seed\": 1,")) == Contains("line 2, column 11: a comma before }"));
    CHECK(refusal(with("\"seed\"：1")) == Contains("type the plain :"));
    CHECK(refusal(with("\"title\": \"\xCD\xA5\xD4\xBA\xC1\xAC\"")) == Contains("not UTF-8"));
    CHECK(refusal(std::string("\xFF\xFE{\0}\0", 6)) == Contains("not UTF-8"));
    CHECK(refusal(" \n") == Contains("empty"));
    CHECK(refusal("[]") == Contains("expected"));
    CHECK(refusal(R"({"board": ["AA"]})") == Contains("\"game\" is missing"));
}

TEST_CASE("input past a limit is refused, and input at it is not") {
    const std::string level = with(R"("seed": 1)");
    CHECK(refusal(level + std::string(maxFileSize - level.size(), ' ')) == "");
    CHECK(refusal(level + std::string(maxFileSize - level.size() + 1, ' ')) == Contains("8 MiB"));
    CHECK(refusal(with("\"progress\": " + std::string(31, '[') + std::string(31, ']'))) == "");
    CHECK(refusal(with("\"progress\": " + std::string(32, '[') + std::string(32, ']'))) ==
          Contains("32 deep"));
    std::string moves = "\"\"";
    for (std::size_t count = 0; count < maxMoves; ++count) {
        moves += ",\"\"";
    }
    CHECK(refusal(with("\"moves\": [" + moves + "]")) == Contains("100000"));
}

std::vector<std::string> stemsOf(const std::vector<Path>& files) {
    std::vector<std::string> stems(files.size());
    std::ranges::transform(files, stems.begin(), [](const Path& file) { return file.stem().string(); });
    return stems;
}

TEST_CASE("a pack is in the order of its pack.json, and then of its names with numbers counted") {
    const test::ScratchFolder folder;
    for (const char* name :
         {"level 10.json", "Level 2.JSON", "last.json", "notes.txt", ".hidden.json", "inner/one.json"}) {
        folder.write(name, "{}");
    }
    using Stems = std::vector<std::string>;
    CHECK(stemsOf(readPacks(folder.path())[0].levels) == Stems{"last", "Level 2", "level 10"});

    folder.write("pack.json", R"({"title": "Mine", "levels": ["level 10", "../inner/one.json"]})");
    std::vector<Pack> packs = readPacks(folder.path());
    REQUIRE(packs.size() == 2);
    CHECK(packs[0].title.in(Language::Chinese) == "Mine");
    CHECK(stemsOf(packs[0].levels) == Stems{"level 10", "last", "Level 2"});
    CHECK(String(packs[0].error->english().c_str()) == Contains("is not in this folder"));

    std::ranges::reverse(packs[0].levels);
    folder.write("pack.json", toText(packs[0]));
    CHECK(readPacks(folder.path())[0].levels == packs[0].levels);
    CHECK_FALSE(readPacks(folder.path())[0].error);
}

} // namespace
} // namespace lianqi
