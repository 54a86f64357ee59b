#pragma once

#include "engine/level/level.hpp"
#include "game/app/app.hpp"

namespace lianqi {

/// What is known about whether a draft can be won.
struct Finding {
    enum class Kind { Thinking, Good, Bad, Unsure };

    Kind kind = Kind::Thinking;
    Message text;
    std::vector<Cell> faultyCells;
    /// Wins the deal that was judged.
    std::vector<std::string> solution;
    Seed seed = 1;
};

/// Keeps a finding about the draft up to date. Faults are found at once, and the search runs in the
/// background.
class Judge {
public:
    explicit Judge(App& app) : app_(app) {}

    void consider(const Level& level);
    /// Starts the search once the level has been left alone for a moment.
    void update();
    const Finding& finding() const { return finding_; }

private:
    App& app_;
    Level level_;
    Finding finding_;
    std::optional<double> dueAt_;
    Task search_;
};

} // namespace lianqi
