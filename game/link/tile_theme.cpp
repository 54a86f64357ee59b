#include "game/link/tile_theme.hpp"

#include <set>

#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"
#include "engine/level/level.hpp"
#include "game/link/mahjong_faces.hpp"
#include "game/link/settings.hpp"

namespace lianqi::link {
namespace {

/// Enough for the longest emoji.
constexpr std::size_t maxFaceBytes = 40;

/// The name is matched against the folder's files, and never opened as a path.
Face pictureFace(const Field& field, const std::string& name, const Path& folder) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (folded(entry.path().filename().string()) != folded(name)) {
            continue;
        }
        try {
            const auto picture =
                std::make_shared<platform::Picture>(platform::decodePng(readFile(entry.path())));
            return [picture](Pen& pen, double side) {
                pen.picture(*picture, Rect::around({}, {side, side}));
            };
        } catch (const Error& error) {
            field.fail(error.within(Message::verbatim(inQuotes(name))).message());
        }
    }
    field.fail("{} is not in the folder {}"_msg(inQuotes(name), folder.string()));
}

Face readFace(const Field& field, const Path& folder) {
    const std::string text(trimmed(field.text()));
    if (folded(text).ends_with(".png")) {
        return pictureFace(field, text, folder);
    }
    if (text.empty() || text.size() > maxFaceBytes) {
        field.fail("a face is an emoji, a character, or the name of a .png file"_msg);
    }
    return [text](Pen& pen, double side) {
        pen.text(text, {}, {.size = side * 0.84, .bold = true, .face = platform::Face::Emoji}, theme::ink);
    };
}

} // namespace

TileTheme readTheme(const Path& file) {
    const Json document = parseJson(readFile(file));
    const Field root(document);
    checkFormat(root, levelFormat);
    root.allowOnly(std::array<std::string_view, 4>{"$schema", "format", "title", "faces"});
    const std::string stem = file.stem().string();
    const std::optional<Field> title = root.find("title");
    TileTheme result{folded(stem), title ? readLocalized(*title) : Localized{stem}};
    const std::vector<Field> faces = root.require("faces").items(kindCount);
    if (faces.size() != kindCount) {
        root.require("faces").fail("a theme has {} faces, but this has {}"_msg(kindCount, faces.size()));
    }
    std::set<std::string, std::less<>> seen;
    for (int kind = 0; kind < kindCount; ++kind) {
        result.faces[kind] = readFace(faces[kind], file.parent_path() / stem);
        if (!seen.emplace(trimmed(faces[kind].text())).second) {
            faces[kind].fail("{} is the face of two kinds"_msg(inQuotes(faces[kind].text())));
        }
    }
    return result;
}

Themes::Themes(App& app)
    : profile_(app.profile()), themes_{{"mahjong", {"Mahjong", "麻将"}, mahjongFaces()}} {
    for (const Path& folder : {app.places().assets() / "themes", app.places().user / "themes"}) {
        for (const Path& file : newestFirst(folder)) {
            try {
                TileTheme read = readTheme(file);
                std::erase_if(themes_, [&](const TileTheme& shipped) { return shipped.name == read.name; });
                themes_.push_back(std::move(read));
            } catch (const Error& error) {
                app.notify(error.within(Message::verbatim(file.string())).message());
            }
        }
    }
    std::ranges::sort(themes_, {}, &TileTheme::name);
}

std::optional<std::size_t> Themes::indexOf(std::string_view name) const {
    const auto found = std::ranges::find(themes_, name, &TileTheme::name);
    return found == themes_.end() ? std::nullopt : std::optional<std::size_t>(found - themes_.begin());
}

std::size_t Themes::chosen() const {
    return indexOf(profile_.get(settings::theme)).value_or(0);
}

const TileTheme& Themes::suiting(const Setup& setup) const {
    return themes_[profile_.get(settings::levelThemes) ? indexOf(setup.theme).value_or(chosen()) : chosen()];
}

} // namespace lianqi::link
