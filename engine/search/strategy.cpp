#include "engine/search/strategy.hpp"

#include <charconv>
#include <cmath>

#include "engine/core/text.hpp"

namespace lianqi::search {
namespace {

int readWeight(std::string_view text) {
    double factor = -1;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, factor).ptr == end && factor >= 0 &&
        factor * fullWeight <= maxWeight) {
        return static_cast<int>(std::lround(factor * fullWeight));
    }
    throw Error(
        "the weight is {}, but must be a number from 0 to {}"_msg(inQuotes(text), maxWeight / fullWeight));
}

} // namespace

Strategy strategyOf(const Query& query) {
    Strategy strategy;
    if (const auto name = query.choice("algorithm")) {
        strategy.algorithm = static_cast<Algorithm>(lookUp(*name, algorithmNames, "algorithm"_msg));
    }
    if (const auto weight = query.choice("weight")) {
        if (strategy.algorithm != Algorithm::AStar) {
            throw Error("only astar has a weight: leave out --weight or --algorithm"_msg);
        }
        strategy.weight = readWeight(*weight);
    }
    return strategy;
}

} // namespace lianqi::search
