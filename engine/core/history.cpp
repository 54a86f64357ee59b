#include "engine/core/history.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace lianqi {
namespace {

constexpr std::size_t checkpointInterval = 64;

} // namespace

History::History(std::unique_ptr<Position> start) : current_(std::move(start)) {
    checkpoints_.push_back(current_->clone());
}

History::History(const History& other)
    : moves_(other.moves_),
      cursor_(other.cursor_),
      current_(other.current_->clone()),
      checkpoints_(other.checkpoints_) {}

void History::play(std::string_view move) {
    if (cursor_ == maxMoves) {
        throw Error("a game has at most {} moves"_msg(maxMoves));
    }
    std::string canonical = current_->play(move);
    moves_.resize(cursor_);
    checkpoints_.resize(cursor_ / checkpointInterval + 1);
    moves_.push_back(std::move(canonical));
    if (++cursor_ % checkpointInterval == 0) {
        checkpoints_.push_back(current_->clone());
    }
}

void History::playAll(std::span<const std::string> moves) {
    for (const std::string& move : moves) {
        try {
            play(move);
        } catch (const Error& error) {
            throw error.within("move {}, {}"_msg(cursor_ + 1, excerpt(move)));
        }
    }
}

void History::seek(std::size_t count) {
    cursor_ = std::min(count, moves_.size());
    current_ = after(cursor_);
}

std::unique_ptr<Position> History::after(std::size_t count) const {
    std::unique_ptr<Position> position = checkpoints_.at(count / checkpointInterval)->clone();
    for (std::size_t next = count - count % checkpointInterval; next < count; ++next) {
        position->play(moves_.at(next));
    }
    return position;
}

} // namespace lianqi
