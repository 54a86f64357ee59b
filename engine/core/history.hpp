#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/core/position.hpp"

namespace lianqi {

inline constexpr std::size_t maxMoves = 100'000;

/// A starting position and the moves made from it, with a cursor: undo, redo, rewind and replay in one.
class History {
public:
    explicit History(std::unique_ptr<Position> start);
    History(const History& other);
    History(History&&) noexcept = default;
    History& operator=(const History&) = delete;
    History& operator=(History&&) noexcept = default;
    ~History() = default;

    const Position& position() const { return *current_; }

    /// The position as its own game knows it.
    template <class Own>
    const Own& as() const {
        return dynamic_cast<const Own&>(*current_);
    }

    /// Plays a move, dropping those undone. An illegal move throws Error and changes nothing.
    void play(std::string_view move);

    /// Plays moves from a file. An Error names the move at fault by its number.
    void playAll(std::span<const std::string> moves);

    /// Goes to the position after `count` moves, in either direction.
    void seek(std::size_t count);

    /// The position after `count` moves, without going there.
    std::unique_ptr<Position> after(std::size_t count) const;

    std::size_t cursor() const { return cursor_; }

    /// Every move, those played and then those undone.
    std::span<const std::string> moves() const { return moves_; }
    std::span<const std::string> played() const { return moves().first(cursor_); }
    std::span<const std::string> undone() const { return moves().subspan(cursor_); }

private:
    std::vector<std::string> moves_;
    std::size_t cursor_ = 0;
    std::unique_ptr<Position> current_;
    /// Positions at even intervals, so that seeking is quick and a long game stays small.
    std::vector<std::shared_ptr<const Position>> checkpoints_;
};

} // namespace lianqi
