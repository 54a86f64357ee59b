#pragma once

#include <array>
#include <cstdint>

#include "engine/junqi/odds/career.hpp"

namespace lianqi::junqi {

/// A clue is one answer to one question about a piece, such as "how often has it moved?". Every answer to
/// every question has its own number, and its own weight for each rank.
inline constexpr int questionCount = 19;
inline constexpr int clueCount = 549;

/// One piece's answers. Clue 0 is no answer.
using Clues = std::array<std::uint16_t, questionCount>;

/// By id. They come only from what the whole table has seen.
PerStation<Clues> cluesOf(const View& view, const Careers& careers);

} // namespace lianqi::junqi
