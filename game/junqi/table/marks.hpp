#pragma once

#include <map>

#include "engine/junqi/log.hpp"
#include "engine/level/field.hpp"
#include "game/junqi/board/board_map.hpp"
#include "game/ui/ui.hpp"

namespace lianqi::junqi {

/// The guesses that players pin on hidden pieces, each seat its own, and the palette to choose them from.
/// A mark belongs to a piece's id, so it travels with the piece and leaves with it.
class Marks {
public:
    /// Empty if there is none.
    Message labelOn(Seat owner, PieceId piece, Language language) const;

    /// Declares a key for each mark, which pins it on the piece.
    void declareKeys(ui::Ui& ui, Seat owner, PieceId piece);

    void open(Seat owner, PieceId piece, double now);
    void close() { open_.reset(); }
    /// The piece that the palette is open for.
    std::optional<PieceId> subject() const;
    /// Ends a press, slide and release: pins the mark under the pointer, if there is one.
    void pinPointed();
    /// For a palette that is open. `piece` is where its subject stands.
    void drawPalette(ui::Ui& ui, Rect piece);

    Json toJson() const;
    void read(const Field& field);

private:
    /// The twelve ranks, then "big", "small" and "watch"; and then none, which rubs a mark out.
    using Mark = int;

    struct Opening {
        Seat owner;
        PieceId piece;
        double at;
        std::optional<Mark> pointed;
    };

    void pin(Seat owner, PieceId piece, Mark mark);

    PerSeat<std::map<PieceId, Mark>> marks_;
    std::optional<Opening> open_;
};

} // namespace lianqi::junqi
