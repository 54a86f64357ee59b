#pragma once

#include <string>

#include "game/ui/sounds.hpp"

namespace lianqi::ui {

/// What screens need from the machine, beside a picture. Tests stand in for it, and so need no display.
class Desktop {
public:
    virtual ~Desktop() = default;

    virtual void play(Sound sound, int semitones, double volume) = 0;
    virtual std::string clipboard() = 0;
    virtual void setClipboard(const std::string& text) = 0;
};

} // namespace lianqi::ui
