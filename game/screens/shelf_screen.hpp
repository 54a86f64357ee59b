#pragma once

#include "game/game.hpp"
#include "game/screens/previews.hpp"
#include "game/ui/scroller.hpp"

namespace lianqi {

/// Files that are shown together: a chapter, a pack, or the saves.
struct Shelf {
    Message title;
    /// A few words under the title.
    Message note;
    std::vector<Path> files;
    /// Shown in the place of the files, if there are none.
    Message whenEmpty;
    Message error;
    /// The number of the first file, or 0 if they are not numbered.
    int firstNumber = 0;
    /// The file to play next, which Enter opens.
    std::optional<int> next;
};

/// Shelves down the side, and the chosen one's files as cards with thumbnails.
class ShelfScreen : public Screen {
public:
    /// `game` is null if the files may be of any.
    ShelfScreen(App& app, const Game* game, Message title);

    void draw(ui::Ui& ui) override;
    void onShown() override { refresh(); }
    void update() override;

protected:
    /// At least one.
    virtual std::vector<Shelf> list() = 0;
    /// Whether another program has changed what `list` would give.
    virtual bool outdated() const { return false; }
    /// For the top right of the screen.
    virtual Buttons actions() { return {}; }
    /// What can be done with a file, beside playing it.
    virtual Buttons choicesFor(const Path& file) = 0;
    /// The line under a card's title. By default, the player's record.
    virtual void drawDetails(ui::Ui& ui, Rect rect, const Preview& preview);

    void refresh();
    int chosen() const { return chosen_; }
    void choose(int shelf);
    ui::Button copyButton(const Path& file);
    ui::Button editCopyButton(const Path& file);

private:
    void open(const Path& file);
    void drawShelves(ui::Ui& ui, Rect area);
    void drawCard(ui::Ui& ui, Rect rect, int index);

    const Game* game_;
    Message title_;
    std::vector<Shelf> shelves_;
    std::vector<Path> saves_;
    int chosen_ = 0;
    double nextLook_ = 0;
    Previews previews_;
    ui::Scroller shelfScroller_;
    ui::Scroller cardScroller_;
};

} // namespace lianqi
