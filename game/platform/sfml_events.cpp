#include "game/platform/sfml_events.hpp"

#include <map>

namespace lianqi::platform {
namespace {

using Key = sf::Keyboard::Key;
using Kind = Event::Kind;

std::string nameOf(Key key) {
    static const std::map<Key, const char*> names{
        {Key::Escape, "Esc"},
        {Key::Enter, "Enter"},
        {Key::Space, "Space"},
        {Key::Tab, "Tab"},
        {Key::Backspace, "Backspace"},
        {Key::Delete, "Del"},
        {Key::Home, "Home"},
        {Key::End, "End"},
        {Key::PageUp, "PgUp"},
        {Key::PageDown, "PgDn"},
        {Key::Left, "Left"},
        {Key::Right, "Right"},
        {Key::Up, "Up"},
        {Key::Down, "Down"},
        {Key::Equal, "+"},
        {Key::Add, "+"},
        {Key::Hyphen, "-"},
        {Key::Subtract, "-"},
        {Key::LBracket, "["},
        {Key::RBracket, "]"},
        {Key::Comma, ","},
        {Key::Period, "."},
    };
    const auto after = [&](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key >= Key::A && key <= Key::Z) {
        return {static_cast<char>('A' + after(Key::A))};
    }
    if (key >= Key::Num0 && key <= Key::Num9) {
        return std::to_string(after(Key::Num0));
    }
    if (key >= Key::Numpad0 && key <= Key::Numpad9) {
        return std::to_string(after(Key::Numpad0));
    }
    if (key >= Key::F1 && key <= Key::F12) {
        return 'F' + std::to_string(after(Key::F1) + 1);
    }
    const auto found = names.find(key);
    return found == names.end() ? "" : found->second;
}

std::optional<Event> keyEvent(const auto& pressed) {
    const std::string name = nameOf(pressed.code);
    if (name.empty() || pressed.alt) {
        return std::nullopt;
    }
    const std::string control = pressed.control || pressed.system ? "Ctrl+" : "";
    return Event{.kind = Kind::Key, .text = control + (pressed.shift && name != "+" ? "Shift+" : "") + name};
}

std::optional<Event> textEvent(char32_t character) {
    if (character < U' ' || character == U'\x7f') {
        return std::nullopt;
    }
    Event event{Kind::Text};
    sf::Utf8::encode(character, std::back_inserter(event.text));
    return event;
}

Point pointOf(auto x, auto y) {
    return {static_cast<double>(x), static_cast<double>(y)};
}

std::optional<Event> buttonEvent(Kind kind, sf::Mouse::Button button, Point at) {
    if (button > sf::Mouse::Button::Middle) {
        return std::nullopt;
    }
    return Event{kind, at, static_cast<MouseButton>(button)};
}

std::optional<Event> wheelEvent(sf::Mouse::Wheel wheel, float delta, Point at) {
    return static_cast<int>(wheel) == 0 ? std::optional(Event{.kind = Kind::Wheel, .at = at, .wheel = delta})
                                        : std::nullopt;
}

#if SFML_VERSION_MAJOR >= 3

std::optional<sf::Event> poll(sf::Window& window) {
    return window.pollEvent();
}

std::optional<Event> translated(const sf::Event& event) {
    const auto at = [](const auto* mouse) { return pointOf(mouse->position.x, mouse->position.y); };
    if (const auto* press = event.getIf<sf::Event::MouseButtonPressed>()) {
        return buttonEvent(Kind::Press, press->button, at(press));
    }
    if (const auto* release = event.getIf<sf::Event::MouseButtonReleased>()) {
        return buttonEvent(Kind::Release, release->button, at(release));
    }
    if (const auto* move = event.getIf<sf::Event::MouseMoved>()) {
        return Event{Kind::Move, at(move)};
    }
    if (const auto* scroll = event.getIf<sf::Event::MouseWheelScrolled>()) {
        return wheelEvent(scroll->wheel, scroll->delta, at(scroll));
    }
    if (const auto* key = event.getIf<sf::Event::KeyPressed>()) {
        return keyEvent(*key);
    }
    if (const auto* text = event.getIf<sf::Event::TextEntered>()) {
        return textEvent(text->unicode);
    }
    if (const auto* resize = event.getIf<sf::Event::Resized>()) {
        return Event{Kind::Resize, pointOf(resize->size.x, resize->size.y)};
    }
    if (event.is<sf::Event::FocusGained>() || event.is<sf::Event::MouseEntered>()) {
        return Event{Kind::Expose};
    }
    if (event.is<sf::Event::FocusLost>()) {
        return Event{Kind::FocusLost};
    }
    return event.is<sf::Event::Closed>() ? std::optional(Event{Kind::Close}) : std::nullopt;
}

#else

std::optional<sf::Event> poll(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event) ? std::optional(event) : std::nullopt;
}

std::optional<Event> translated(const sf::Event& event) {
    const auto at = [](const auto& mouse) { return pointOf(mouse.x, mouse.y); };
    switch (event.type) {
    case sf::Event::MouseButtonPressed:
        return buttonEvent(Kind::Press, event.mouseButton.button, at(event.mouseButton));
    case sf::Event::MouseButtonReleased:
        return buttonEvent(Kind::Release, event.mouseButton.button, at(event.mouseButton));
    case sf::Event::MouseMoved:
        return Event{Kind::Move, at(event.mouseMove)};
    case sf::Event::MouseWheelScrolled:
        return wheelEvent(event.mouseWheelScroll.wheel, event.mouseWheelScroll.delta,
                          at(event.mouseWheelScroll));
    case sf::Event::KeyPressed:
        return keyEvent(event.key);
    case sf::Event::TextEntered:
        return textEvent(event.text.unicode);
    case sf::Event::Resized:
        return Event{Kind::Resize, pointOf(event.size.width, event.size.height)};
    case sf::Event::GainedFocus:
    case sf::Event::MouseEntered:
        return Event{Kind::Expose};
    case sf::Event::LostFocus:
        return Event{Kind::FocusLost};
    case sf::Event::Closed:
        return Event{Kind::Close};
    default:
        return std::nullopt;
    }
}

#endif

} // namespace

std::optional<Event> nextEvent(sf::Window& window) {
    while (const std::optional<sf::Event> raw = poll(window)) {
        if (std::optional<Event> event = translated(*raw)) {
            return event;
        }
    }
    return std::nullopt;
}

} // namespace lianqi::platform
