#pragma once

#include "engine/junqi/standing.hpp"
#include "game/profile/profile.hpp"
#include "game/ui/inputs.hpp"

namespace lianqi::junqi {

/// The ways of seeing that a mode has, as a row of choices. A duel has no partners to be open.
struct Sights {
    explicit Sights(Mode mode);

    /// A way that the mode lacks comes to the same as the first.
    int indexOf(See see) const;

    std::vector<See> values;
    std::vector<Message> labels;
};

/// The choices that a game on this computer and one with friends both have. Each remembers its own.
struct TableOptions {
    Setting<int> sight;
    Setting<int> clock;

    See seeIn(const Profile& profile, Mode mode) const;
    /// For each move; 0 for no limit.
    int secondsIn(const Profile& profile) const;

    void addSightRow(Profile& profile, ui::Form& form, Mode mode) const;
    void addClockRow(Profile& profile, ui::Form& form) const;
};

} // namespace lianqi::junqi
