#pragma once

#include "engine/junqi/bot/sketch.hpp"

namespace lianqi::junqi {

/// The few moves of the seat to move that look best at a glance, best first. Only these are searched.
class Shortlist {
public:
    struct Item {
        Move move;
        float promise;
    };

    static constexpr int longest = 8;

    /// The length is at most `longest`.
    Shortlist(const Sketch& sketch, int length);

    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }

private:
    void offer(Item item, int length);

    std::array<Item, longest + 1> items_;
    int size_ = 0;
};

} // namespace lianqi::junqi
