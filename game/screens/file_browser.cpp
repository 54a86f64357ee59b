#include "game/screens/file_browser.hpp"

#include "game/app/dialogs.hpp"
#include "game/platform/folders.hpp"
#include "game/ui/scroller.hpp"
#include "game/ui/text_field.hpp"

namespace lianqi {
namespace {

class FileBrowser : public std::enable_shared_from_this<FileBrowser> {
public:
    FileBrowser(App& app, Browse request, std::function<void(const Path&)> accept)
        : app_(app), request_(std::move(request)), accept_(std::move(accept)) {
        name_.setText(request_.saveAs.value_or(""));
        name_.selectAll();
        enter(request_.folder);
    }

    void draw(ui::Ui& ui, double shownAt) {
        Rect rest = ui::sheet(ui, {820, 660}, shownAt).inset(30);
        ui.canvas.text(request_.title, rest.cutTop(36, theme::gap), {.size = 25, .bold = true});
        Rect strip = rest.cutTop(40, theme::gap);
        const Buttons places{
            {.label = "My levels"_msg, .action = [this] { enter(app_.places().myLevels()); }},
            {.label = "Home folder"_msg, .action = [this] { enter(platform::homeFolder()); }}};
        ui::button(ui, strip.cutLeft(40, theme::gap),
                   {.label = "Up one folder"_msg,
                    .action = [this] { enter(folder_.parent_path()); },
                    .icon = ui::Icon::Up});
        strip.cutRight(ui::buttonRow(ui, strip, places, Align::Right).width, theme::gap);
        ui.canvas.text(Message::verbatim(folder_.string()), strip, {.size = 16, .color = theme::quiet});

        Rect bottom = rest.cutBottom(theme::buttonHeight, 18);
        ui.canvas.fill(rest, theme::well, theme::radius);
        if (entries_.empty()) {
            ui.canvas.text("Nothing here yet"_msg, rest, {.color = theme::quiet, .align = Align::Center});
        }
        scroller_.grid(ui, "files", rest.inset(8).moved({-4, 0}).inset(4, 0),
                       static_cast<int>(entries_.size()), 1, 36, 2,
                       [&](int index, Rect rect) { drawEntry(ui, rect, entries_[index]); });

        ui::Button cancel = cancelButton();
        cancel.action = [&app = app_] { app.closeOverlay(); };
        const Buttons buttons{
            cancel,
            {.label = request_.saveAs ? "Save"_msg : "Open"_msg,
             .key = "Enter",
             .action = [self =
                            shared_from_this()] { self->pick(self->folder_ / trimmed(self->name_.text())); },
             .look = ui::Look::Primary,
             .enabled = !trimmed(name_.text()).empty()}};
        name_.show(ui, "file name", bottom.cutLeft(bottom.width - 290, theme::gap), "File name"_msg);
        ui::buttonRow(ui, bottom, buttons, Align::Right);
    }

private:
    struct Entry {
        bool isFile;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    bool wanted(const Path& file) const {
        return std::ranges::count(request_.extensions, folded(file.extension().string())) > 0;
    }

    void enter(const Path& folder) {
        std::error_code ignored;
        folder_ = weakly_canonical(absolute(folder, ignored), ignored);
        entries_.clear();
        for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
            const std::string name = entry.path().filename().string();
            const bool isFile = !entry.is_directory(ignored);
            if (!name.starts_with('.') && (!isFile || wanted(entry.path()))) {
                entries_.push_back({isFile, name});
            }
        }
        std::ranges::sort(entries_);
        scroller_.scrollTo(0);
    }

    void drawEntry(ui::Ui& ui, Rect rect, const Entry& entry) {
        ui::button(ui, rect,
                   {.label = Message::verbatim(entry.name),
                    .action = [self = shared_from_this(), path = folder_ / entry.name] { self->pick(path); },
                    .look = ui::Look::Bare,
                    .icon = entry.isFile ? ui::Icon::File : ui::Icon::Folder});
    }

    void pick(Path path) {
        std::error_code ignored;
        if (is_directory(path, ignored)) {
            enter(path);
            name_.setText(request_.saveAs.value_or(""));
            return;
        }
        if (request_.saveAs && !wanted(path)) {
            path += request_.extensions.front();
        }
        const auto finish = [&app = app_, accept = accept_, path] {
            app.closeOverlay();
            accept(path);
        };
        if (request_.saveAs && exists(path, ignored)) {
            ask(app_, "Replace this file?"_msg, Message::verbatim(path.string()),
                {cancelButton(),
                 {.label = "Replace"_msg, .key = "R", .action = finish, .look = ui::Look::Danger}});
        } else {
            finish();
        }
    }

    App& app_;
    Browse request_;
    std::function<void(const Path&)> accept_;
    Path folder_;
    std::vector<Entry> entries_;
    ui::TextField name_;
    ui::Scroller scroller_;
};

} // namespace

void browse(App& app, const Browse& request, const std::function<void(const Path&)>& accept) {
    app.showOverlay([browser = std::make_shared<FileBrowser>(app, request, accept)](
                        ui::Ui& ui, double shownAt) { browser->draw(ui, shownAt); });
    app.ui().focus("file name");
}

} // namespace lianqi
