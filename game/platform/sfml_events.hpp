#pragma once

#include <optional>

#include <SFML/Window.hpp>

#include "game/platform/event.hpp"

// For this folder alone.
namespace lianqi::platform {

/// The window's next event that means something to the game.
std::optional<Event> nextEvent(sf::Window& window);

} // namespace lianqi::platform
