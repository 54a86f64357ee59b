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
        if (priority >= std::ssize(tops_)) [[unlikely]] {
            tops_.resize(2 * priority + 1, none);
        }
        if (spare_ == none) [[unlikely]] {
            addSpareLink();
        }
        const int slot = spare_;
        spare_ = links_[slot].next;
        links_[slot] = {item, std::exchange(tops_[priority], slot)};
        lowest_ = std::min(lowest_, priority);
        ++count_;
    }

    /// The lowest priority and its newest item. The queue must not be empty.
    std::pair<int, Item> pop() {
        int priority = lowest_;
        while (tops_[priority] == none) {
            ++priority;
        }
        const int slot = tops_[priority];
        tops_[priority] = std::exchange(links_[slot].next, spare_);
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
    std::vector<int> tops_;
    int spare_ = none;
    int lowest_ = std::numeric_limits<int>::max();
    std::size_t count_ = 0;
};

} // namespace lianqi::search
