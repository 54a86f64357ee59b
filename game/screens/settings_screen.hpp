#pragma once

#include "game/app/screen.hpp"

namespace lianqi {

class SettingsScreen final : public Screen {
public:
    using Screen::Screen;

    void draw(ui::Ui& ui) override;
};

} // namespace lianqi
