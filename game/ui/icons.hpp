#pragma once

#include "game/ui/canvas.hpp"

namespace lianqi::ui {

enum class Icon {
    None,
    Back,
    Forward,
    Up,
    Down,
    Arrow,
    Close,
    Check,
    Plus,
    Minus,
    Star,
    Sound,
    Muted,
    Settings,
    Help,
    Warning,
    Play,
    Pause,
    First,
    Last,
    Undo,
    Redo,
    Trash,
    Pencil,
    Folder,
    File,
    Copy,
    Brush,
    Rectangle,
    Bucket,
    Picker,
    Fit,
    More,
};

/// Arrow points right, until it is turned by `effect`.
void drawIcon(Canvas& canvas, Icon icon, Point center, double size, const Effect& effect);

/// Three stars in a row, of which `earned` are gold.
void drawStars(Canvas& canvas, Point center, double size, int earned);

/// The program's emblem, on a square of `side` units.
void paintEmblem(Pen& pen, double side);

} // namespace lianqi::ui
