#include "engine/slide/notation.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

namespace lianqi::slide {
namespace {

constexpr std::string_view undealt = "?";

using Words = std::vector<std::string_view>;

/// How many bytes at the front of `text` are a comma or a space, plain or as Chinese keyboards type them.
std::size_t separatorLength(std::string_view text) {
    if (text.front() == ' ' || text.front() == ',') {
        return 1;
    }
    if (text.front() > ' ' && text.front() <= '~') {
        return 0;
    }
    const std::string_view character = firstCharacter(text);
    return character == "，" || trimmed(character).empty() ? character.size() : 0;
}

/// Adds a row's cells to `words`. Question marks need nothing between them.
void split(std::string_view text, Words& words) {
    std::size_t length = 0;
    while (!text.empty()) {
        const std::size_t separator = length < text.size() ? separatorLength(text.substr(length)) : 0;
        if (length < text.size() && separator == 0 && text.substr(0, length) != undealt) {
            ++length;
            continue;
        }
        if (length > 0) {
            words.push_back(text.substr(0, length));
        }
        text.remove_prefix(length + separator);
        length = 0;
    }
}

int readTile(std::string_view word, int cells) {
    if (word == "x" || word == "X" || word == ".") {
        return blankTile;
    }
    if (word == undealt) {
        throw Error("? cannot be mixed with numbers: number every tile, or make every cell a ?"_msg);
    }
    int tile = -1;
    const char* end = word.data() + word.size();
    if (std::from_chars(word.data(), end, tile).ptr != end || tile < 0 || tile >= cells) {
        throw Error("{} is not a tile: use 1 to {}, and x for the blank"_msg(inQuotes(word), cells - 1));
    }
    return tile;
}

Message tileName(int tile) {
    return tile == blankTile ? "the blank"_msg : "tile {}"_msg(tile);
}

void refuseRepeats(const std::vector<int>& tiles, Shape shape) {
    std::array<int, maxCells> counts{};
    for (const int tile : tiles) {
        ++counts[tile];
    }
    const auto first = std::ranges::find_if(tiles, [&](int tile) { return counts[tile] > 1; });
    if (first == tiles.end()) {
        return;
    }
    const auto nameOf = [&](auto found) {
        return cellName(shape.cellOf(static_cast<int>(found - tiles.begin())));
    };
    const auto missing = static_cast<int>(std::ranges::find(counts, 0) - counts.begin());
    throw Error("{} is repeated, at {} and {}, and {} is missing: change one of them"_msg(
        tileName(*first), nameOf(first), nameOf(std::find(first + 1, tiles.end(), *first)),
        tileName(missing)));
}

Board readTiles(const Words& words, Shape shape) {
    std::vector<int> tiles(words.size());
    for (int place = 0; place < shape.cells(); ++place) {
        try {
            tiles[place] = readTile(words[place], shape.cells());
        } catch (const Error& error) {
            const Cell cell = shape.cellOf(place);
            throw error.within("board row {}, cell {}"_msg(cell.row + 1, cellName(cell)));
        }
    }
    refuseRepeats(tiles, shape);
    return {shape, tiles};
}

} // namespace

Layout readLayout(const Rows& rows) {
    Words words;
    Shape shape;
    for (const std::string& row : rows) {
        split(row, words);
        const int count = static_cast<int>(words.size()) - shape.cells();
        if (count > maxSide) {
            throw Error(
                "board row {} has {} cells, but the limit is {}"_msg(shape.height + 1, count, maxSide));
        }
        if (shape.height > 0 && count != shape.width) {
            throw Error(
                "board row {} has {} cells, but row 1 has {}"_msg(shape.height + 1, count, shape.width));
        }
        shape = {count, shape.height + 1};
    }
    if (std::min(shape.width, shape.height) < minSide || shape.height > maxSide) {
        throw Error("the board is {}×{}, but its sides must be {} to {}: write rows like \"1 2 3\""_msg(
            shape.width, shape.height, minSide, maxSide));
    }
    if (std::ranges::count(words, undealt) == shape.cells()) {
        return {shape};
    }
    return {shape, readTiles(words, shape)};
}

Board readLine(std::string_view line) {
    Words words;
    words.reserve(maxCells);
    split(line, words);
    for (int side = minSide; side <= maxSide; ++side) {
        if (side * side == std::ssize(words)) {
            return readTiles(words, {side, side});
        }
    }
    throw Error(
        "a square board has 4, 9, 16 and so on up to {} cells, with spaces between, but this has {}"_msg(
            maxCells, words.size()));
}

Rows rowsOf(const Layout& layout, int cellWidth) {
    Rows rows(layout.shape.height);
    for (int place = 0; place < layout.shape.cells(); ++place) {
        const std::string word = !layout.board                    ? std::string(undealt)
                                 : place == layout.board->blank() ? "x"
                                                                  : std::to_string(layout.board->at(place));
        std::string& row = rows[layout.shape.cellOf(place).row];
        row += fmt::format("{:>{}}", word,
                           std::max<int>(cellWidth, static_cast<int>(word.size())) + (row.empty() ? 0 : 1));
    }
    return rows;
}

Way readWay(std::string_view move) {
    const std::string letter = folded(move);
    if (letter.size() != 1 || wayLetters.find(letter) == std::string_view::npos) {
        throw Error("not a move: write u, d, l or r for the way that the blank goes"_msg);
    }
    return static_cast<Way>(wayLetters.find(letter));
}

std::string lettersOf(const Ways& ways) {
    std::string letters(ways.size(), ' ');
    std::ranges::transform(ways, letters.begin(), letterOf);
    return letters;
}

} // namespace lianqi::slide
