#pragma once

#include "engine/level/localized.hpp"
#include "game/profile/places.hpp"

// How a level's file relates to others: its pack, its neighbours and its saves.
namespace lianqi {

/// A level's place among the shipped levels of its game, or else in its own folder.
struct Bearings {
    Localized pack;
    /// From 1; 0 for a level that is not shipped.
    int number = 0;
    /// Empty after the last.
    Path next;
};

Bearings bearingsOf(const Path& file, const Places& places);

/// How a save refers to a shipped level or one of the player's, wherever the folders are. Else empty.
std::string nameOfLevel(const Path& file, const Places& places);

/// The level that has this name, or nothing. The name comes from a file, so it is only ever compared.
Path levelNamed(std::string_view name, const Places& places);

/// Sixteen hex digits that are the same on every machine.
std::string digestOf(std::string_view text);

/// A new name in the saves folder, for a game of the level with this record key.
Path newSaveFor(std::string_view key, const Places& places);

/// The newest of `saves` that is such a game, or nothing.
Path saveOf(std::string_view key, const std::vector<Path>& saves);

} // namespace lianqi
