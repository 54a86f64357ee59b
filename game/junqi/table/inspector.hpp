#pragma once

#include "engine/junqi/odds/odds.hpp"
#include "game/ui/canvas.hpp"

namespace lianqi::junqi {

/// "工兵" or "≥师", for the back of a hidden piece.
Message labelOf(Certainty certainty, Language language);

/// What a view tells about one piece: the fights that it has been in and, as an assist, what it may be.
class Inspector {
public:
    /// Call it whenever the view changes.
    void forget() { beliefs_.reset(); }

    /// Empty if nothing short is certain.
    Message deductionOn(const View& view, PieceId piece, Language language);

    /// Stays with the last piece that was pointed at. `tip` shows while there is none.
    void draw(ui::Canvas& canvas, Rect rect, const View& view, std::optional<Station> pointed, bool assist,
              const Message& tip);

private:
    const Beliefs& beliefs(const View& view);

    std::optional<Beliefs> beliefs_;
    std::optional<PieceId> subject_;
};

} // namespace lianqi::junqi
