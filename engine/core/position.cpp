#include "engine/core/position.hpp"

namespace lianqi {

std::optional<std::string_view> Query::choice(std::string_view name) const {
    const auto found = choices.find(name);
    return found == choices.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

Hint Position::hint(Query& query) const {
    const Solution solution = solve(query);
    if (solution.verdict == Verdict::Impossible) {
        return {.reason = solution.reason.empty() ? "This can no longer be won"_msg : solution.reason};
    }
    if (solution.verdict == Verdict::Unknown) {
        return {.reason = "No way to win was found in time"_msg};
    }
    if (solution.moves.empty()) {
        return {.reason = "This is already won"_msg};
    }
    return {.move = solution.moves.front()};
}

} // namespace lianqi
