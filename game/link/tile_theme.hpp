#pragma once

#include "engine/link/setup.hpp"
#include "game/app/app.hpp"

namespace lianqi::link {

/// Paints a tile's face on a square of `side` units, about the origin.
using Face = std::function<void(Pen&, double side)>;

struct TileTheme {
    /// What levels call it: its file's name.
    std::string name;
    Localized title;
    std::array<Face, kindCount> faces;
};

/// Throws Error.
TileTheme readTheme(const Path& file);

/// The shipped themes and the player's. One that cannot be read is reported, and left out.
class Themes {
public:
    explicit Themes(App& app);

    const std::vector<TileTheme>& all() const { return themes_; }
    /// The player's own choice.
    std::size_t chosen() const;
    const TileTheme& suiting(const Setup& setup) const;

private:
    std::optional<std::size_t> indexOf(std::string_view name) const;

    const Profile& profile_;
    std::vector<TileTheme> themes_;
};

} // namespace lianqi::link
