#pragma once

#include "game/app/dialogs.hpp"
#include "game/app/screen.hpp"
#include "game/junqi/board/station_picker.hpp"
#include "game/junqi/opening/layout_shelf.hpp"
#include "game/profile/profile.hpp"
#include "game/ui/scroller.hpp"

namespace lianqi::junqi {

/// What a player is asked to set up.
struct Arrangement {
    Seat seat = Seat::South;
    Mode mode = Mode::Four;
    /// Shown face up, where partners see each other's pieces.
    std::optional<Layout> partner;
    /// Others share the screen: a curtain comes first, and the layout is neither recalled nor remembered.
    bool curtained = false;
    /// Others have set up already, and their armies go too if this player backs out.
    bool followsOthers = false;
    /// Gets a whole, legal army, after the screen has closed. It is not called if the player backs out.
    std::function<void(const Layout&)> done;
    /// The army to begin with, if not the usual one.
    std::optional<Layout> start;
};

/// The army that the player last used, or else a random one.
Layout recalledLayout(const Profile& profile);

/// Sets up one army, starting from the one that the player last used.
class ArrangeScreen final : public Screen {
public:
    ArrangeScreen(App& app, Arrangement arrangement);

    void draw(ui::Ui& ui) override;
    /// Remembers the army, even if the player backs out.
    void onHidden() override;

private:
    const Layout& layout() const { return layouts_.back(); }
    void change(const Layout& next);
    void undo();
    void pick(Station station);
    void putDown();
    void refuse(const Message& why);
    void finish();
    ui::Button leaveButton();

    void drawOthers(ui::Canvas& canvas, const BoardMap& map) const;
    void drawArmy(ui::Ui& ui, const BoardMap& map);
    void drawShelf(ui::Ui& ui, Rect rect);
    Buttons buttons();
    ui::Button keepButton();
    void openFile();
    void exportFile();

    Arrangement arrangement_;
    /// Every layout so far, for undo.
    std::vector<Layout> layouts_;
    std::vector<ShelvedLayout> shelf_;
    StationPicker picker_;
    ui::Scroller scroller_;
    std::optional<Place> held_;
    /// The place that each piece slides in from, after a change.
    std::array<Place, placeCount> origins_{};
    double changedAt_ = ui::longAgo;
    Message refusal_;
    double refusedAt_ = ui::longAgo;
    std::optional<double> curtainAt_;
};

} // namespace lianqi::junqi
