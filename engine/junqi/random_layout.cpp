#include <string_view>

#include "engine/junqi/layout.hpp"

// The flag goes in the left headquarters, behind one of the usual mine patterns, and half of all layouts are
// mirrored at the end. The other pieces then choose their places in turn, the choosiest first, by a table of
// weights for each kind. Whole numbers only, so that a seed deals the same army on every machine.

namespace lianqi::junqi {
namespace {

constexpr Place flagPlace = 26;
constexpr Place decoyPlace = 28;

/// Each covers the station in front of the flag. The triangle round the flag is the commonest.
constexpr std::array<std::array<Place, 3>, 8> minePatterns{{{21, 25, 27},
                                                            {21, 25, 27},
                                                            {21, 25, 27},
                                                            {21, 20, 27},
                                                            {21, 20, 22},
                                                            {21, 22, 25},
                                                            {21, 25, 23},
                                                            {21, 20, 23}}};

/// A digit for each place, a row at a time.
using Weights = std::string_view;

constexpr Weights leaderWeights = "92329 60106 51015 10001 00000 00000";
constexpr Weights officerWeights = "92529 50205 31013 20102 21112 00000";
constexpr Weights bombWeights = "00000 60306 45054 40304 21112 00000";
constexpr Weights engineerWeights = "05050 30103 31013 40104 21112 00000";
constexpr Weights middleWeights = "93939 30403 23032 20302 22222 11111";
constexpr Weights smallWeights = "11111 11111 11111 11111 11111 11111";

int weightOf(Weights weights, Place place) {
    return weights[place + place / zoneColumns] - '0';
}

void scatter(Layout& layout, Rank rank, int count, Weights weights, Random& random) {
    for (int i = 0; i < count; ++i) {
        Place chosen = 0;
        int total = 0;
        for (Place place = 0; place < placeCount; ++place) {
            if (!layout.places[place] && placementRefusal(rank, place).empty()) {
                const int weight = weightOf(weights, place);
                total += weight;
                chosen = weight > 0 && random.below(total) < weight ? place : chosen;
            }
        }
        layout.places[chosen] = rank;
    }
}

Layout draft(Random& random) {
    Layout layout;
    layout.places[flagPlace] = Rank::Flag;
    layout.places[decoyPlace] = Rank::Lieutenant;
    for (const Place place : random.pick(minePatterns)) {
        layout.places[place] = Rank::Mine;
    }
    for (const auto& [rank, weights] : {std::pair{Rank::Marshal, leaderWeights},
                                        {Rank::General, leaderWeights},
                                        {Rank::MajorGeneral, officerWeights},
                                        {Rank::Bomb, bombWeights},
                                        {Rank::Engineer, engineerWeights},
                                        {Rank::Brigadier, officerWeights},
                                        {Rank::Colonel, middleWeights},
                                        {Rank::Major, middleWeights},
                                        {Rank::Captain, smallWeights}}) {
        scatter(layout, rank, armyCounts[rank], weights, random);
    }
    scatter(layout, Rank::Lieutenant, armyCounts[Rank::Lieutenant] - 1, smallWeights, random);
    return layout;
}

/// Each side railway has a big piece near its front, and a bomb stands behind a big piece, to avenge it.
bool isSound(const Layout& layout) {
    const auto isBig = [&](Place place) { return layout.places[place] <= Rank::MajorGeneral; };
    bool avenged = false;
    for (const Place front : {0, zoneColumns - 1}) {
        const Place second = front + zoneColumns;
        const Place third = second + zoneColumns;
        if (!isBig(front) && !isBig(second) && !isBig(third)) {
            return false;
        }
        for (const Place place : {front, second, third}) {
            avenged = avenged || (isBig(place) && layout.places[place + zoneColumns] == Rank::Bomb);
        }
    }
    return avenged;
}

} // namespace

Layout randomLayout(Random& random) {
    Layout layout = draft(random);
    while (!isSound(layout)) {
        layout = draft(random);
    }
    return random.below(2) == 0 ? layout : layout.mirrored();
}

} // namespace lianqi::junqi
