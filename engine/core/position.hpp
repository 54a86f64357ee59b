#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/budget.hpp"
#include "engine/core/json_fwd.hpp"
#include "engine/core/message.hpp"
#include "engine/core/random.hpp"

namespace lianqi {

/// What a search proved. A search that runs out of budget says Unknown; it never guesses.
enum class Verdict { Solved, Impossible, Unknown };

struct Solution {
    Verdict verdict = Verdict::Unknown;
    std::vector<std::string> moves;
    long long cost = 0;
    bool optimal = true;
    /// Why it is Impossible, where a game can say more than that every way was tried.
    Message reason;
};

struct Hint {
    std::optional<std::string> move;
    Message reason;
};

/// What is asked of a position, beside the question itself.
struct Query {
    Budget budget;
    Seed seed = 1;
    /// Options that only some games have, such as "seat" or "bot".
    std::map<std::string, std::string, std::less<>> choices;

    std::optional<std::string_view> choice(std::string_view name) const;
};

/// One game's state as the shared layers see it, with moves as text. Undo, saves, replays and the command
/// line are written once against this; searches and screens use the game's own plain state inside it.
class Position {
public:
    virtual ~Position() = default;

    virtual std::unique_ptr<Position> clone() const = 0;

    /// Plays a move and returns its canonical spelling. An illegal move throws Error and changes nothing.
    virtual std::string play(std::string_view move) = 0;

    /// "playing", or how the game stands: "won", "stuck", "draw", …
    virtual std::string status() const = 0;

    /// Whether one player is trying to win, so that it can be solved.
    virtual bool isPuzzle() const { return true; }

    /// Adds the game's keys to the answer of `show`.
    virtual void describe(Json& answer, const Query& query) const = 0;

    /// The board as lines of text, for a person.
    virtual std::string diagram(const Query& query) const = 0;

    /// An array with an object for each legal move: "move", and any details.
    virtual Json legalMoves() const = 0;

    virtual Solution solve(Query& query) const = 0;

    /// By default, the first move of a solution.
    virtual Hint hint(Query& query) const;
};

} // namespace lianqi
