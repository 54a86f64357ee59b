#pragma once

#include "engine/slide/board.hpp"
#include "game/app/app.hpp"
#include "game/play/session.hpp"

namespace lianqi::slide {

/// Chooses the size of a shuffled board.
class FreePlayScreen final : public Screen {
public:
    using Screen::Screen;

    void draw(ui::Ui& ui) override;
};

/// Games of one size share a record, whatever their deal.
Session freeSession(Shape shape, const Places& places);

} // namespace lianqi::slide
