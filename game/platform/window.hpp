#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/platform/event.hpp"
#include "game/platform/scene.hpp"

namespace lianqi::platform {

class Window {
public:
    /// Opens as near to `size` as the screen has room for. Throws Error if there is no display.
    explicit Window(Point size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    Point size() const;
    void setIcon(const Picture& icon);
    void setFullScreen(bool fullScreen);

    /// Does not wait.
    std::optional<Event> poll();
    void present(const Scene& scene);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// These need an open window.
std::string clipboardText();
void setClipboardText(const std::string& text);

} // namespace lianqi::platform
