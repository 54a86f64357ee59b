#pragma once

#include "engine/core/budget.hpp"
#include "engine/core/random.hpp"
#include "engine/junqi/view.hpp"

namespace lianqi::junqi {

enum class BotLevel : std::uint8_t { Easy, Normal, Hard };
inline constexpr Per<BotLevel, std::string_view, 3> botLevelNames{{"easy", "normal", "hard"}};

/// What a bot's partner asks of it. Left and right are as the partner who asks sees the table.
enum class Request : std::uint8_t { None, AttackLeft, AttackRight, Defend };
inline constexpr Per<Request, std::string_view, 4> requestNames{
    {"none", "attack-left", "attack-right", "defend"}};

inline constexpr int everyCore = 0;

/// The budget to give by default. Only a hard bot ever needs it all, and it answers within a second.
inline constexpr std::chrono::milliseconds usualThinkingTime{900};

struct BotOptions {
    BotLevel level = BotLevel::Hard;
    Request request = Request::None;
    Seed seed = 1;
    /// Only for a budget of time. One of nodes is spent on one thread, so that the move repeats.
    int threads = 1;
};

struct Choice {
    /// A move, or a pass if there is none.
    Action action;
    Message reason;
};

/// The move for the view's seat, whose turn it must be. Even a budget that is spent gives a legal move.
Choice choose(const View& view, const BotOptions& options, Budget budget);

/// Whether the view's seat would agree to a draw now.
bool acceptsDraw(const View& view);

/// Whether it would offer one: the game is level, and has all but stopped. It would then also accept one.
bool offersDraw(const View& view);

/// How the game stands for the seat's team, from -1 (lost) to 1 (won). Meant for a view of everything.
double evaluate(const View& view, Seat seat);

} // namespace lianqi::junqi
