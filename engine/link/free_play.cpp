#include "engine/link/free_play.hpp"

#include <algorithm>
#include <charconv>

#include "engine/link/dealer.hpp"
#include "engine/link/setup.hpp"

namespace lianqi::link {
namespace {

constexpr std::string_view difficultyInitials = "ENH";

struct Terms {
    int tilesPerKind;
    int mostKinds;
    /// Tenths of a second for each pair, on a small board.
    int pace;
    std::optional<int> hints;
    std::optional<int> shuffles;
};

constexpr std::array<Terms, 3> termsByDifficulty{{{8, 18, 80, {}, {}}, {6, 28, 60, 5, 3}, {4, 36, 45, 3, 1}}};

/// A pair takes longer to find on a larger board, up to twice as long. Rounded up to ten seconds.
int secondsFor(int pairs, const Terms& terms) {
    const int tenths = pairs * terms.pace * (300 + std::min(pairs, 300)) / 300;
    return 20 + (tenths + 99) / 100 * 10;
}

/// Takes a code apart from the left.
class CodeReader {
public:
    explicit CodeReader(std::string_view code) : code_(code), rest_(folded(withoutSpaces(code))) {}

    /// Which of `letters` comes next.
    std::size_t letter(std::string_view letters) {
        const std::size_t found = rest_.empty() ? std::string::npos : folded(letters).find(rest_.front());
        expect(found != std::string::npos);
        rest_.erase(0, 1);
        return found;
    }

    Seed number(const Message& what, Seed low, Seed high) {
        Seed value = high + 1; // Stays so if the digits overflow.
        const std::size_t digits =
            std::from_chars(rest_.data(), rest_.data() + rest_.size(), value).ptr - rest_.data();
        expect(digits > 0);
        if (value < low || value > high) {
            throw Error("the code's {} is {}, but must be from {} to {}"_msg(
                what, excerpt(rest_.substr(0, digits)), low, high));
        }
        rest_.erase(0, digits);
        return value;
    }

    void finish() const { expect(rest_.empty()); }

private:
    void expect(bool met) const {
        if (!met) {
            throw Error("{} is not a deal's code, which looks like {}"_msg(inQuotes(code_),
                                                                           dealCode({.number = 48213})));
        }
    }

    std::string_view code_;
    std::string rest_;
};

} // namespace

Level freePlayLevel(const FreePlay& options) {
    const Terms& terms = termsByDifficulty[static_cast<int>(options.difficulty)];
    const int pairs = options.width * options.height / 2;
    auto setup = std::make_shared<Setup>();
    setup->rows.assign(options.height, std::string(options.width, undealtSymbol));
    if (options.width * options.height % 2 != 0) {
        setup->rows[options.height / 2][options.width / 2] = emptySymbol;
    }
    setup->kinds = std::clamp(2 * pairs / terms.tilesPerKind, 2, terms.mostKinds);
    setup->gravity = options.gravity;
    setup->seconds = secondsFor(pairs, terms);
    setup->hints = terms.hints;
    setup->shuffles = terms.shuffles;
    const std::string code = dealCode(options);
    return {.title = {code, code}, .seed = options.number, .setup = std::move(setup)};
}

std::string dealCode(const FreePlay& options) {
    using std::to_string;
    return 'L' + to_string(dealerVersion) + '-' + to_string(options.width) + 'x' + to_string(options.height) +
           '-' + difficultyInitials[static_cast<int>(options.difficulty)] +
           to_string(static_cast<int>(options.gravity)) + '-' + to_string(options.number);
}

FreePlay parseDealCode(std::string_view code) {
    CodeReader reader(code);
    reader.letter("L");
    if (const Seed version = reader.number("code|version"_msg, 0, maxSeed); version != dealerVersion) {
        throw Error("the code is for dealer version {}, but this is version {}: ask for the board itself"_msg(
            version, dealerVersion));
    }
    FreePlay options;
    reader.letter("-");
    options.width = static_cast<int>(reader.number("code|width"_msg, minFreeSide, maxSide));
    reader.letter("x");
    options.height = static_cast<int>(reader.number("code|height"_msg, minFreeSide, maxSide));
    reader.letter("-");
    options.difficulty = static_cast<Difficulty>(reader.letter(difficultyInitials));
    options.gravity = static_cast<Gravity>(reader.number("code|gravity"_msg, 0, gravityNames.size() - 1));
    reader.letter("-");
    options.number = reader.number("code|number"_msg, 0, maxSeed);
    reader.finish();
    return options;
}

FreePlay dailyBoard(std::chrono::year_month_day date) {
    using enum Difficulty;
    constexpr std::array<FreePlay, 7> week{{{14, 6, {}, Easy},
                                            {14, 6, {}, Normal},
                                            {16, 7, {}, Normal},
                                            {16, 9, {}, Normal},
                                            {14, 6, {}, Hard},
                                            {16, 9, {}, Hard},
                                            {18, 8, {}, Hard}}};
    const std::chrono::sys_days day(date);
    FreePlay options = week[std::chrono::weekday(day).iso_encoding() - 1];
    options.number = static_cast<int>(date.year()) * Seed{10'000} +
                     static_cast<unsigned>(date.month()) * Seed{100} + static_cast<unsigned>(date.day());
    // Seven days and eleven gravities: every combination comes round.
    options.gravity =
        static_cast<Gravity>(static_cast<Seed>(day.time_since_epoch().count()) % gravityNames.size());
    return options;
}

} // namespace lianqi::link
