#pragma once

#include "game/app/app.hpp"
#include "game/ui/inputs.hpp"

namespace lianqi {

/// A row that shows and changes one of the profile's settings.
inline void addToggle(App& app, ui::Form& form, const Message& label, const Setting<bool>& setting) {
    form.toggle(label, app.profile().get(setting),
                [&app, setting](bool on) { app.profile().set(setting, on); });
}

} // namespace lianqi
