#pragma once

#include "engine/level/pack.hpp"
#include "game/screens/shelf_screen.hpp"

namespace lianqi {

/// The player's own folder of levels, with each folder in it as a pack.
class MyLevelsScreen final : public ShelfScreen {
public:
    explicit MyLevelsScreen(App& app);

private:
    std::vector<Shelf> list() override;
    bool outdated() const override { return stamps() != stamps_; }
    Buttons actions() override;
    Buttons choicesFor(const Path& file) override;

    const Pack& pack() const { return packs_[chosen()]; }
    const Pack& packIn(const Path& folder) const;
    void show(const Path& folder);
    std::vector<std::filesystem::file_time_type> stamps() const;

    void paste();
    void offerPackChoices();
    void makePack();
    void renamePack();
    ui::Button stepButton(const Path& entry, int step);
    void offerMove(const Path& file);
    void moveOut(const Path& entry, const Path& destination);
    void rewrite(const Pack& original, const std::function<void(Pack&)>& change);

    std::vector<Pack> packs_;
    /// When each pack's folder and pack.json were written, as last listed.
    std::vector<std::filesystem::file_time_type> stamps_;
};

} // namespace lianqi
