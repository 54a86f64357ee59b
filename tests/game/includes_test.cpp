#include <regex>
#include <sstream>

#include <doctest/doctest.h>

#include "tests/support/files.hpp"

namespace lianqi {
namespace {

/// Each line of the pattern is a file, a space, and what it must not include.
bool isForbidden(const std::string& file, const std::string& included) {
    static const std::regex forbidden(
        "(?!game/platform/)\\S+ (SFML/.*|(?!fmt/)\\S+\\.h>.*)"
        "|engine/\\S+ game/.*"
        "|game/platform/\\S+ game/(?!platform/).*"
        "|game/ui/\\S+ game/(?!ui/|platform/|language/).*"
        "|(?!game/game.cpp)\\w+/(\\w+)/\\S+ \\w+/(?!\\2/)(link|junqi|slide|march)/.*");
    return std::regex_match(file + ' ' + included, forbidden);
}

TEST_CASE("includes point one way, and only the platform folder sees the system's libraries") {
    REQUIRE(isForbidden("engine/link/board.cpp", "SFML/Graphics.hpp"));
    REQUIRE(isForbidden("game/net/host.cpp", "poll.h>"));
    REQUIRE(isForbidden("game/link/view.cpp", "engine/junqi/board.hpp"));
    for (const char* folder : {"engine", "game"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(test::sourceFolder() / folder)) {
            const std::string file = entry.path().lexically_relative(test::sourceFolder()).generic_string();
            std::istringstream code(file.ends_with("pp") && entry.is_regular_file() ? readFile(entry.path())
                                                                                    : "");
            const std::string directive = "#include ";
            for (std::string line; std::getline(code, line);) {
                if (line.starts_with(directive)) {
                    CHECK_FALSE_MESSAGE(isForbidden(file, line.substr(directive.size() + 1)), file, ": ",
                                        line);
                }
            }
        }
    }
}

} // namespace
} // namespace lianqi
