#pragma once

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

namespace lianqi::search {

/// A priority queue for small whole numbers: a stack for each priority, so that nothing is ever compared.
/// Among equals the newest comes first, which takes A* straight on along a route that keeps its promise.
template <class Item>
class BucketQueue {
public:
    bool empty() const { return count_ == 0; }

    void push(int priority, const Item& item) {
        if (static_cast<std::size_t>(priority - base_) >= tops_.size()) [[unlikely]] {
            makeRoomFor(priority);
        }
        if (spare_ == none) [[unlikely]] {
            addSpareLink();
        }
        const int slot = spare_;
        spare_ = links_[slot].next;
        links_[slot] = {item, std::exchange(tops_[priority - base_], slot)};
        lowest_ = std::min(lowest_, priority);
        ++count_;
    }

    /// The lowest priority and its newest item. The queue must not be empty.
    std::pair<int, Item> pop() {
        int priority = lowest_;
        while (tops_[priority - base_] == none) {
            ++priority;
        }
        const int slot = tops_[priority - base_];
        tops_[priority - base_] = std::exchange(links_[slot].next, spare_);
        spare_ = slot;
        lowest_ = priority;
        --count_;
        return {priority, links_[slot].item};
    }

private:
    static constexpr int none = -1;

    struct Link {
        Item item;
        int next = none;
    };

    /// The stacks cover only the priorities in use, with as many again on each side. In a maze, priorities
    /// climb into the millions while a handful are in use.
    void makeRoomFor(int priority) {
        const auto inUse = [](int top) { return top != none; };
        const auto first = std::ranges::find_if(tops_, inUse);
        const auto past = empty() ? first : std::find_if(tops_.rbegin(), tops_.rend(), inUse).base();
        const int from = empty() ? priority : base_ + static_cast<int>(first - tops_.begin());
        lowest_ = std::min(priority, from);
        const int span = 32 + std::max(priority, from + static_cast<int>(past - first)) - lowest_;
        std::vector<int> tops(3 * span, none);
        base_ = lowest_ - span;
        std::copy(first, past, tops.begin() + (from - base_));
        tops_ = std::move(tops);
    }

    void addSpareLink() {
        // A frontier this large is usually depth-first, and grows much further. Room that is never touched
        // costs nothing, whereas doubling would leave each outgrown copy in the heap.
        if (links_.size() == 1U << 15U) {
            links_.reserve(1U << 20U);
        }
        spare_ = static_cast<int>(links_.size());
        links_.emplace_back();
    }

    /// The stacks are linked lists in one pool, which stays as small as the frontier.
    std::vector<Link> links_;
    /// By priority, from `base_` up.
    std::vector<int> tops_;
    int base_ = 0;
    int spare_ = none;
    int lowest_ = std::numeric_limits<int>::max();
    std::size_t count_ = 0;
};

} // namespace lianqi::search
