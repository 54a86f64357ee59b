#include <regex>
#include <set>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "game/language/translator.hpp"
#include "tests/support/files.hpp"

namespace lianqi {
namespace {

/// Every `"…"_msg` literal in the product's source.
std::set<std::string> patternsInSource() {
    const std::string suffix = "\"_msg";
    std::set<std::string> patterns;
    for (const char* folder : {"engine", "game"}) {
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(test::sourceFolder() / folder)) {
            if (!file.is_regular_file() || file.path().stem() == "message") {
                continue;
            }
            const std::string code = readFile(file.path());
            for (std::size_t end = code.find(suffix); end != std::string::npos;
                 end = code.find(suffix, end + 1)) {
                std::size_t start = end;
                do {
                    start = code.rfind('"', start - 1);
                } while (code[start - 1] == '\\');
                patterns.insert(Json::parse(code.substr(start, end - start + 1)).get<std::string>());
            }
        }
    }
    return patterns;
}

std::ptrdiff_t gapsIn(const std::string& pattern) {
    static const std::regex gap(R"(\{\d*\})");
    return std::distance(std::sregex_iterator(pattern.begin(), pattern.end(), gap), std::sregex_iterator());
}

TEST_CASE("every message has one Chinese translation, with the same gaps, and no translation is unused") {
    std::set<std::string> untranslated = patternsInSource();
    REQUIRE(untranslated.size() > 40);
    for (const auto& file : std::filesystem::directory_iterator(test::sourceFolder() / "assets/lang/zh")) {
        const Json table = Json::parse(readFile(file.path()));
        for (auto entry = table.begin(); entry != table.end(); ++entry) {
            INFO(file.path().filename().string(), ": ", entry.key());
            CHECK_MESSAGE(untranslated.erase(entry.key()) == 1, "unused, or translated twice");
            CHECK(gapsIn(entry.key()) == gapsIn(entry->get<std::string>()));
        }
    }
    for (const std::string& pattern : untranslated) {
        FAIL_CHECK("no translation: ", pattern);
    }
}

TEST_CASE("a translator translates patterns and leaves a user's text alone") {
    const Translator chinese(Language::Chinese);
    CHECK(chinese("the key {} is missing"_msg("no such file {}")) == "缺少键 no such file {}");
    CHECK(chinese(Message::verbatim("no such file")) == "no such file");
    CHECK(Translator()("no such file"_msg) == "no such file");
}

} // namespace
} // namespace lianqi
