#include "game/platform/display.hpp"

#include "engine/core/message.hpp"

// Last, because its macros take common words.
#include <X11/Xlib.h>

namespace lianqi::platform {

DisplayConnection::DisplayConnection() : display_(XOpenDisplay(nullptr)) {
    if (display_ == nullptr) {
        throw Error(
            "there is no display to open a window on; \"lianqi --help\" lists the commands that need none"_msg);
    }
}

DisplayConnection::~DisplayConnection() {
    XCloseDisplay(static_cast<Display*>(display_));
}

} // namespace lianqi::platform
