#include "engine/level/grid.hpp"

#include <array>

#include <fmt/format.h>

#include "engine/core/cell.hpp"

namespace lianqi {

Rows readRows(const Field& board, int maxSide, std::string_view symbols, const Message& legend) {
    std::array<char, 256> meaning{};
    for (const char symbol : symbols) {
        meaning[static_cast<unsigned char>(symbol)] = symbol;
        meaning[static_cast<unsigned char>(folded({&symbol, 1}).front())] = symbol;
    }

    Rows rows = board.texts(maxSide);
    for (int row = 0; row < std::ssize(rows); ++row) {
        std::string& cells = rows[row] = withoutSpaces(rows[row]);
        for (int column = 0; column < std::ssize(cells); ++column) {
            const char symbol = meaning[static_cast<unsigned char>(cells[column])];
            if (symbol == 0) {
                const std::string_view typed = firstCharacter(std::string_view(cells).substr(column));
                throw Error("board row {}, cell {}: unknown symbol {}: {}"_msg(
                    row + 1, cellName({row, column}), inQuotes(typed), legend));
            }
            cells[column] = symbol;
        }
        if (std::ssize(cells) > maxSide) {
            throw Error("board row {} has {} cells, but the limit is {}"_msg(row + 1, cells.size(), maxSide));
        }
        if (cells.size() != rows[0].size()) {
            throw Error(
                "board row {} has {} cells, but row 1 has {}"_msg(row + 1, cells.size(), rows[0].size()));
        }
    }
    if (rows.empty() || rows[0].empty()) {
        throw Error("the board has no cells"_msg);
    }
    return rows;
}

std::string labelledRows(const Rows& rows) {
    const auto letters = [](int column) {
        const std::string name = cellName({0, column});
        return name.substr(0, name.size() - 1);
    };
    const int columns = static_cast<int>(rows.front().size());
    const std::size_t margin = std::to_string(rows.size()).size();
    const std::size_t pitch = letters(columns - 1).size() + 1;

    std::string text(margin + 1, ' ');
    for (int column = 0; column < columns; ++column) {
        text += fmt::format("{:>{}}", letters(column), pitch);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        text += fmt::format("\n{:>{}} ", row + 1, margin);
        for (const char symbol : rows[row]) {
            text.append(pitch - 1, ' ') += symbol;
        }
    }
    return text + '\n';
}

} // namespace lianqi
