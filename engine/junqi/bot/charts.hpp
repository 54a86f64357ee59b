#pragma once

#include "engine/junqi/bot/outlook.hpp"

namespace lianqi::junqi {

/// Fills in the `places` and `sieges` of an outlook that has its units.
void drawCharts(Outlook& outlook);

} // namespace lianqi::junqi
