#include "engine/core/cell.hpp"

#include <charconv>

#include "engine/core/text.hpp"

namespace lianqi {
namespace {

constexpr int alphabet = 26;
constexpr std::size_t maxLetters = 4;

} // namespace

std::string cellName(Cell cell) {
    std::string name;
    for (int rest = cell.column + 1; rest > 0; rest = (rest - 1) / alphabet) {
        name.insert(name.begin(), static_cast<char>('a' + (rest - 1) % alphabet));
    }
    return name += std::to_string(cell.row + 1);
}

Cell parseCell(std::string_view name) {
    const std::string text = folded(name);
    std::size_t letters = 0;
    int column = 0;
    for (; letters < maxLetters && text[letters] >= 'a' && text[letters] <= 'z'; ++letters) {
        column = column * alphabet + (text[letters] - 'a' + 1);
    }
    int row = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + letters, end, row).ptr != end || letters == 0 || row < 1) {
        throw Error("{} is not a cell: write its column and row, like \"c4\""_msg(inQuotes(name)));
    }
    return {row - 1, column - 1};
}

std::string pairName(Cell first, Cell second) {
    return cellName(first) + '-' + cellName(second);
}

std::pair<Cell, Cell> parsePair(std::string_view name) {
    const std::size_t dash = name.find('-');
    if (dash == std::string_view::npos) {
        throw Error("not a move: write two cells with a hyphen, like \"a1-c4\""_msg);
    }
    return {parseCell(name.substr(0, dash)), parseCell(name.substr(dash + 1))};
}

} // namespace lianqi
