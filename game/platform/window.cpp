#include "game/platform/window.hpp"

#include "game/platform/display.hpp"
#include "game/platform/heap.hpp"
#include "game/platform/renderer.hpp"
#include "game/platform/sfml_events.hpp"

namespace lianqi::platform {
namespace {

sf::String fromUtf8(const std::string& text) {
    return sf::String::fromUtf8(text.begin(), text.end());
}

Point screenSize() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
#if SFML_VERSION_MAJOR >= 3
    return {1.0 * mode.size.x, 1.0 * mode.size.y};
#else
    return {1.0 * mode.width, 1.0 * mode.height};
#endif
}

/// Smaller on a small screen, and larger on a dense one.
Point fitted(Point size) {
    constexpr double ordinaryHeight = 1200;
    const Point screen = screenSize();
    const Point wanted = size * std::max(1.0, screen.y / ordinaryHeight);
    return wanted * std::min({1.0, screen.x / wanted.x, screen.y / wanted.y});
}

} // namespace

struct Window::Parts {
    DisplayConnection display;
    sf::RenderWindow window;
    /// One for each opening, since what SFML remembers of a target belongs to the window's old context.
    std::optional<Renderer> renderer;
    Point windowedSize;
    bool fullScreen = false;
    sf::Vector2u iconSize;
    std::vector<std::uint8_t> icon;

    void open() {
        const Point size = fullScreen ? screenSize() : windowedSize;
        const sf::Vector2u pixels(static_cast<unsigned>(size.x), static_cast<unsigned>(size.y));
        const sf::String title = fromUtf8("Lianqi 连棋");
        renderer.emplace();
#if SFML_VERSION_MAJOR >= 3
        window.create(sf::VideoMode(pixels), title, fullScreen ? sf::State::Fullscreen : sf::State::Windowed);
#else
        window.create(sf::VideoMode(pixels.x, pixels.y), title,
                      fullScreen ? sf::Style::Fullscreen : sf::Style::Default);
#endif
        // SFML 2.5 can centre a window partly off screen.
        const Point corner = (screenSize() - size) / 2;
        window.setPosition({static_cast<int>(corner.x), static_cast<int>(corner.y)});
        applyIcon();
    }

    void applyIcon() {
        if (icon.empty()) {
            return;
        }
#if SFML_VERSION_MAJOR >= 3
        window.setIcon(iconSize, icon.data());
#else
        window.setIcon(iconSize.x, iconSize.y, icon.data());
#endif
    }
};

Window::Window(Point size) : parts_(std::make_unique<Parts>()) {
    sf::err().rdbuf(nullptr); // Its notes are for programmers: "Setting vertical sync not supported".
    returnLargeBlocks();
    parts_->windowedSize = fitted(size);
    parts_->open();
}

Window::~Window() = default;

Point Window::size() const {
    const sf::Vector2u pixels = parts_->window.getSize();
    return {1.0 * pixels.x, 1.0 * pixels.y};
}

void Window::setIcon(const Picture& icon) {
    parts_->iconSize = sf::Vector2u(icon.width, icon.height);
    parts_->icon.clear();
    for (const std::uint32_t pixel : icon.pixels) {
        const std::uint32_t alpha = pixel >> 24U;
        for (const unsigned shift : {16U, 8U, 0U}) {
            parts_->icon.push_back(
                static_cast<std::uint8_t>(((pixel >> shift) & 0xffU) * 255 / std::max(alpha, 1U)));
        }
        parts_->icon.push_back(static_cast<std::uint8_t>(alpha));
    }
    parts_->applyIcon();
}

void Window::setFullScreen(bool fullScreen) {
    if (fullScreen == parts_->fullScreen) {
        return;
    }
    if (fullScreen) {
        parts_->windowedSize = size();
    }
    parts_->fullScreen = fullScreen;
    parts_->open();
}

std::optional<Event> Window::poll() {
    std::optional<Event> event = nextEvent(parts_->window);
    // A window that is opening can lose the focus and get it straight back.
    while (event && event->kind == Event::Kind::FocusLost && parts_->window.hasFocus()) {
        event = nextEvent(parts_->window);
    }
    return event;
}

void Window::present(const Scene& scene) {
    parts_->renderer->draw(scene, parts_->window);
    parts_->window.display();
}

std::string clipboardText() {
    const auto bytes = sf::Clipboard::getString().toUtf8();
    return {bytes.begin(), bytes.end()};
}

void setClipboardText(const std::string& text) {
    sf::Clipboard::setString(fromUtf8(text));
}

} // namespace lianqi::platform
