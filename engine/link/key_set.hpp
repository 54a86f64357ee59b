#pragma once

#include <algorithm>

#include "engine/core/random.hpp"
#include "engine/link/board.hpp"

namespace lianqi::link {

/// A board's fingerprint, relative to the start. At 128 bits, no two boards that a search meets share one.
struct Key {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    void toggle(Cell cell, char symbol) {
        const std::uint64_t feature =
            static_cast<std::uint64_t>(Board::indexOf(cell)) << 8U | static_cast<std::uint8_t>(symbol);
        low ^= scrambled(feature);
        high ^= scrambled(~feature);
    }
    bool operator==(const Key&) const = default;
};

/// The boards met so far. Once it is full it takes no more, which costs repeats but loses nothing.
class KeySet {
public:
    void reset(std::size_t expected) {
        slots_.assign(std::bit_ceil(std::min(2 * expected + 2, maxSlots)), Key{});
        room_ = slots_.size() * 3 / 4;
    }

    /// False if the key is known to be there already.
    bool add(Key key) {
        std::size_t slot = key.low & (slots_.size() - 1);
        for (; slots_[slot] != Key{}; slot = (slot + 1) & (slots_.size() - 1)) {
            if (slots_[slot] == key) {
                return false;
            }
        }
        if (room_ > 0) {
            --room_;
            slots_[slot] = key;
        }
        return true;
    }

private:
    static constexpr std::size_t maxSlots = std::size_t{1} << 20U;

    std::vector<Key> slots_;
    std::size_t room_ = 0;
};

} // namespace lianqi::link
