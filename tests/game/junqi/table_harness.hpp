#pragma once

#include "engine/junqi/position.hpp"
#include "game/junqi/table/seating.hpp"
#include "tests/game/harness.hpp"

namespace lianqi::test {

/// The window, with what a player does at a Junqi board.
class TableHarness : public Harness {
public:
    using Harness::Harness;

    void sitDown(const junqi::Setup& setup, const junqi::Seating& seating);
    /// Clicks both stations of a move such as "g16-g11".
    void move(std::string_view name);

    /// Lets the bots think and the clock run until the screen shows a text. Throws std::logic_error if it
    /// never does.
    void waitFor(std::string_view text);
    bool heard(ui::Sound sound) const;

    /// Both are for the game or the puzzle on screen.
    const junqi::Position& position();
    std::vector<std::string> moves();
};

/// Every seat is a person's.
inline const junqi::Seating hotSeat{};

/// South is a person, and the rest are easy bots.
junqi::Seating againstBots(int seconds = 0);

junqi::Setup duel(const std::string& pieces);

/// Four small armies, each with a marshal, a flag and a few pieces that can move.
junqi::Setup skirmish(junqi::See see = junqi::See::Own);

/// Whether two scenes have exactly the same pixels in the same places.
bool lookAlike(const platform::Scene& one, const platform::Scene& other);

} // namespace lianqi::test
