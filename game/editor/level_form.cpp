#include "game/editor/level_form.hpp"

#include <climits>

namespace lianqi {
namespace {

void alter(Editor& editor, const Message& field, const std::function<void(Level&)>& change) {
    Level level = editor.draft.level();
    change(level);
    editor.draft.change(std::move(level), field.english());
}

std::optional<Stars> readStars(const std::string& text) {
    if (trimmed(text).empty()) {
        return std::nullopt;
    }
    const std::size_t first = text.find_first_of("0123456789");
    const std::size_t gap = text.find_first_not_of("0123456789", first);
    const std::size_t second = text.find_first_of("0123456789", gap);
    if (second == std::string::npos) {
        throw Error("give two numbers, for two stars and for three"_msg);
    }
    const auto number = [](const std::string& digits) {
        return static_cast<int>(*ui::readNumber(digits, 0, INT_MAX));
    };
    return Stars{number(text.substr(0, gap)), number(text.substr(second))};
}

} // namespace

void drawLevelForm(Editor& editor, ui::Form& form) {
    const auto words = [&](const Message& label, const Message& placeholder, auto partOf, int lines = 1) {
        const Message id = placeholder.empty() ? label : placeholder;
        editor.fields.text(form.ui(), id.english(), form.row(label, lines), partOf(editor.draft.level()),
                           placeholder, [&editor, id, partOf](const std::string& text) {
                               alter(editor, id, [&](Level& level) { partOf(level) = text; });
                           });
    };
    words("Title"_msg, "Title in English"_msg, [](auto& level) -> auto& { return level.title.en; });
    words({}, "Title in Chinese"_msg, [](auto& level) -> auto& { return level.title.zh; });
    words(
        "Intro"_msg, "Intro in English"_msg, [](auto& level) -> auto& { return level.intro.en; }, 3);
    words(
        {}, "Intro in Chinese"_msg, [](auto& level) -> auto& { return level.intro.zh; }, 3);
    words("Author"_msg, {}, [](auto& level) -> auto& { return level.author; });
    words(
        "Notes"_msg, {}, [](auto& level) -> auto& { return level.notes; }, 3);
    words("Id"_msg, {}, [](auto& level) -> auto& { return level.id; });

    const Level& level = editor.draft.level();
    const std::string stars =
        level.stars ? std::to_string(level.stars->two) + ", " + std::to_string(level.stars->three) : "";
    editor.fields.text(form.ui(), "Stars", form.row("Stars"_msg), stars, "For two, for three"_msg,
                       [&editor](const std::string& text) {
                           alter(editor, "Stars"_msg,
                                 [&](Level& changed) { changed.stars = readStars(text); });
                       });
    editor.fields.number(form, "Seed"_msg, level.seed, 0, maxSeed, "A new deal each time"_msg,
                         [&editor](std::optional<long long> seed) {
                             alter(editor, "Seed"_msg, [&](Level& changed) { changed.seed = seed; });
                         });
    if (!level.moves.empty() || level.progress) {
        const Message label = "Remove the game played on it"_msg;
        const auto strip = [&editor, label] {
            alter(editor, label, [](Level& changed) {
                changed.moves.clear();
                changed.progress.reset();
            });
        };
        ui::button(form.ui(), form.rest().cutTop(theme::buttonHeight), {.label = label, .action = strip});
    }
}

} // namespace lianqi
