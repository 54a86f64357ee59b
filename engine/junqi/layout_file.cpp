#include "engine/junqi/layout_file.hpp"

#include <nlohmann/json.hpp>

#include "engine/junqi/qq_files.hpp"
#include "engine/level/file.hpp"
#include "engine/level/json_text.hpp"

namespace lianqi::junqi {
namespace {

constexpr std::string_view vacant = ".";

/// Spaces of any kind and commas stand between names.
std::vector<std::string> namesIn(std::string_view row) {
    std::vector<std::string> names(1);
    while (!row.empty()) {
        const std::string_view character = firstCharacter(row);
        row.remove_prefix(character.size());
        if (!trimmed(character).empty() && character != "," && character != "，") {
            names.back() += character;
        } else if (!names.back().empty()) {
            names.emplace_back();
        }
    }
    if (names.back().empty()) {
        names.pop_back();
    }
    return names;
}

std::optional<Rank> readPlace(std::string_view name, Place place) {
    if (name == vacant) {
        return std::nullopt;
    }
    const Rank rank = parseRank(name);
    if (const Message refusal = placementRefusal(rank, place); !refusal.empty()) {
        throw Error(refusal);
    }
    return rank;
}

void readRow(const Field& field, int row, Layout& layout) {
    const std::vector<std::string> names = namesIn(field.text());
    if (names.size() != zoneColumns) {
        field.fail(
            "a row needs {} names, with \".\" for a camp, but this has {}"_msg(zoneColumns, names.size()));
    }
    for (int column = 0; column < zoneColumns; ++column) {
        const Place place = row * zoneColumns + column;
        try {
            layout.places[place] = readPlace(names[column], place);
        } catch (const Error& error) {
            field.fail(error.within("place {}"_msg(column + 1)).message());
        }
    }
}

Layout readRows(const Field& field) {
    const std::vector<Field> rows = field.items(zoneRows);
    if (rows.size() != zoneRows) {
        field.fail("a layout needs {} rows, but this has {}"_msg(zoneRows, rows.size()));
    }
    Layout layout;
    for (int row = 0; row < zoneRows; ++row) {
        readRow(rows[row], row, layout);
    }
    if (const Message refusal = layout.refusal(); !refusal.empty()) {
        field.fail(refusal);
    }
    return layout;
}

} // namespace

NamedLayout readLayoutFile(std::string_view bytes) {
    if (isQqFile(bytes)) {
        return {.layout = readJql(bytes)};
    }
    const Json document = parseJson(bytes);
    const Field file(document);
    checkFormat(file, layoutFormat);
    file.allowOnly(std::array<std::string_view, 4>{"$schema", "format", "title", "rows"});
    const std::optional<Field> title = file.find("title");
    return {title ? readLocalized(*title) : Localized(), readRows(file.require("rows"))};
}

Json toJson(const NamedLayout& named) {
    Json file{{"format", layoutFormat}};
    if (!named.title.empty()) {
        file["title"] = toJson(named.title);
    }
    std::array<std::string, zoneRows> rows;
    for (Place place = 0; place < placeCount; ++place) {
        const std::optional<Rank> rank = named.layout.places[place];
        std::string& row = rows[place / zoneColumns];
        row.append(row.empty() ? "" : " ").append(rank ? rankNames[*rank] : vacant);
    }
    file["rows"] = rows;
    return file;
}

} // namespace lianqi::junqi
