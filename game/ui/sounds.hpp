#pragma once

#include "game/platform/speaker.hpp"

namespace lianqi::ui {

enum class Sound {
    Tap,
    Select,
    Match,
    Refuse,
    Step,
    Shuffle,
    Hint,
    Tick,
    Turn,
    Capture,
    Repulse,
    Blast,
    Win,
    Lose
};

/// `semitones` raises the pitch, as a combo does. `volume` is from 0 to 1.
platform::Samples synthesize(Sound sound, int semitones, double volume);

} // namespace lianqi::ui
