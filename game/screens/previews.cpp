#include "game/screens/previews.hpp"

#include <utility>

#include "game/game.hpp"

namespace lianqi {
namespace {

constexpr std::size_t mostKept = 200;
/// Each has pictures to bake, and a frame has time for few.
constexpr std::size_t mostAtOnce = 2;

} // namespace

Message Preview::title(const Translator& translate) const {
    if (session && !session->level.title.empty()) {
        return translate(session->level.title);
    }
    if (session && session->source.empty() && session->history.cursor() > 0) {
        return gameOf(*session->level.setup).title();
    }
    return Message::verbatim(excerpt(file.stem().string()));
}

void Preview::draw(App& app, Rect rect) const {
    ui::Canvas& canvas = app.ui().canvas;
    if (session) {
        const Setup& setup = *session->level.setup;
        canvas.clipped(rect,
                       [&] { gameOf(setup).drawPreview(app, rect, setup, session->history.position()); });
        return;
    }
    ui::drawIcon(canvas, ui::Icon::Warning, rect.cutTop(36).center(), 26, {theme::coral});
    canvas.text(
        error, rect,
        {.size = 15, .color = theme::coral.lighter(0.3), .align = Align::Center, .lines = 5, .atTop = true});
}

Preview loadPreview(const Path& file, const Places& places) {
    Preview preview{file, writeTimeOf(file)};
    try {
        Level level = readLevel(readFile(file), rulebook());
        level.id = recordKey(level);
        const Seed seed = level.seed.value_or(1);
        preview.session.emplace(beginSession(std::move(level), places, seed));
    } catch (const Error& error) {
        preview.error = error.message();
    }
    return preview;
}

const Preview* Previews::find(const Path& file) {
    const auto found = loaded_.find(file);
    if (found == loaded_.end()) {
        if (wanted_.size() < mostAtOnce) {
            wanted_.push_back(file);
        }
        return nullptr;
    }
    found->second.lastWanted = frame_;
    return &found->second.preview;
}

void Previews::loadWanted() {
    if (loaded_.size() > mostKept) {
        std::erase_if(loaded_, [&](const auto& entry) { return entry.second.lastWanted != frame_; });
    }
    ++frame_;
    const std::vector<Path> files = std::exchange(wanted_, {});
    if (files.empty() || task_.running()) {
        return;
    }
    const auto load = [files, places = app_.places()](const std::stop_token&) {
        std::vector<Preview> previews;
        previews.reserve(files.size());
        for (const Path& file : files) {
            previews.push_back(loadPreview(file, places));
        }
        return previews;
    };
    task_ = app_.workers().start(load, [this](std::vector<Preview> previews) {
        for (Preview& preview : previews) {
            const Path file = preview.file;
            loaded_.emplace(file, Entry{std::move(preview), frame_});
        }
    });
}

bool Previews::refresh() {
    return 0 < std::erase_if(loaded_, [](const auto& entry) {
               return writeTimeOf(entry.first) != entry.second.preview.written;
           });
}

} // namespace lianqi
