#pragma once

#include <optional>

#include "engine/level/grid.hpp"
#include "engine/level/setup.hpp"
#include "engine/link/board.hpp"

namespace lianqi::link {

inline constexpr int maxSeconds = 1'000'000;
/// The most hints or shuffles that a level can name.
inline constexpr int maxHelps = 100'000;

/// A Lianliankan level's own keys. An absent number means the format's default.
class Setup final : public lianqi::Setup {
public:
    /// A rectangle of symbols, as written: before it settles, and with any `?` cells.
    Rows rows;
    std::optional<int> kinds;
    Gravity gravity = Gravity::None;
    std::optional<int> seconds;
    int refill = 0;
    std::string theme;
    std::optional<int> hints;
    std::optional<int> shuffles;

    /// The board once it has settled.
    Board board() const;
    int tileCount() const;

    const Rules& rules() const override;
    void write(Json& level) const override;
    std::vector<Fault> faults() const override;
    bool needsDeal() const override;
    Deal deal(Seed seed) const override;
    std::unique_ptr<lianqi::Position> start() const override;
};

const Rules& rules();

} // namespace lianqi::link
