#pragma once

#include "engine/junqi/bot/sketch.hpp"

namespace lianqi::junqi {

/// What a move gives away or wastes that a sketch does not show, in points.
float costOf(const Outlook& outlook, Move move);

/// One line on what the move is for.
Message reasonFor(const Sketch& sketch, Move move);

} // namespace lianqi::junqi
