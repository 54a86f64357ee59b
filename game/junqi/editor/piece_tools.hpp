#pragma once

#include "engine/junqi/setup.hpp"
#include "game/editor/editor.hpp"
#include "game/junqi/board/station_picker.hpp"

namespace lianqi::junqi {

/// Junqi's part of the editor. An empty station takes the chosen piece; a piece is picked up, to be moved,
/// changed or removed.
class PieceTools final : public EditorTools {
public:
    explicit PieceTools(Editor& editor) : editor_(editor) {}

    void drawBoard(ui::Ui& ui, Rect area) override;
    void drawPalette(ui::Form& form) override;
    void drawRules(ui::Form& form) override;

private:
    const Setup& setup() const { return editor_.setup<Setup>(); }
    void edit(const std::function<void(Setup&)>& change);
    void pick(Station station);
    void put(Station station, Piece piece);
    void remove(Station station);
    void removeDoomed();
    void choose(Piece piece);

    void declareKeys(ui::Ui& ui);
    void drawPieces(ui::Canvas& canvas, const BoardMap& map) const;
    void drawSwatches(ui::Form& form);
    void drawArmyButtons(ui::Form& form);

    Editor& editor_;
    StationPicker picker_;
    Piece brush_{Seat::South, Rank::Engineer};
    std::optional<Station> held_;
    /// Where the right button went down. It may yet turn out to be panning the board.
    std::optional<Station> doomed_;
    std::optional<Station> revealed_;
};

/// A puzzle that can be won, to start from.
std::shared_ptr<const Setup> blankSetup();

} // namespace lianqi::junqi
