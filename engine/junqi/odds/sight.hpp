#pragma once

#include "engine/junqi/occupancy.hpp"

namespace lianqi::junqi {

/// The stations one move from a station for a piece that is no engineer, whoever stands on them: its
/// neighbours, and each railway line up to the first piece. It works both ways, so these are also the
/// stations from which it can be attacked or avenged.
StationSet sightFrom(const Occupancy& occupancy, Station station);

} // namespace lianqi::junqi
