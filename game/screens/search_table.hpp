#pragma once

#include <cstdint>

#include "engine/core/position.hpp"
#include "game/ui/widgets.hpp"

namespace lianqi {

/// How one search fared.
struct SearchReport {
    Verdict verdict = Verdict::Unknown;
    long long cost = 0;
    std::uint64_t expanded = 0;
};

/// Searches of one problem side by side: what each one's answer costs, and how many nodes it expanded.
struct SearchTable {
    Message costLabel;
    std::span<const Message> names;
    /// Unknown while a search runs.
    std::span<const SearchReport> reports;
    int chosen = 0;
    std::function<void(int)> choose;
};

/// Takes its place off the top of `rest`. The number keys choose a row.
void drawSearchTable(ui::Ui& ui, Rect& rest, double rowHeight, const SearchTable& table);

} // namespace lianqi
