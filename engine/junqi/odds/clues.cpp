#include "engine/junqi/odds/clues.hpp"

#include <algorithm>
#include <cassert>

#include "engine/junqi/layout.hpp"

// The fitted weights are in the order of these questions: after changing one, fit them again.

namespace lianqi::junqi {
namespace {

/// One of `count` possible answers.
struct Answer {
    int value = 0;
    int count = 1;

    /// Both answers together.
    Answer operator*(Answer other) const { return {value * other.count + other.value, count * other.count}; }
};

Answer whether(bool fact) {
    return {fact ? 1 : 0, 2};
}

Answer upTo(int most, int number) {
    return {std::min(number, most), most + 1};
}

/// How many of the steps the number has reached.
template <int... Steps>
Answer graded(int number) {
    return {((number >= Steps ? 1 : 0) + ...), sizeof...(Steps) + 1};
}

Answer answerOf(Look look) {
    return {static_cast<int>(look), lookCount};
}

Answer answerOf(Outcome outcome) {
    return {std::max(static_cast<int>(outcome) - 1, 0), 3};
}

/// A station as it is in either half of its zone.
Answer foldedPlace(Station station) {
    const StationInfo& info = stations[station];
    return upTo(zoneRows - 1, info.row) * upTo(2, std::min(info.column, zoneColumns - 1 - info.column));
}

class Interview {
public:
    Interview(const View& view, const Careers& careers, const SeenPiece& piece)
        : view_(view), careers_(careers), piece_(piece), career_(careers.of[piece.id]) {
        askAboutHome();
        askAboutMoves();
        askAboutFights();
        assert(asked_ == questionCount && next_ <= clueCount);
    }

    const Clues& clues() const { return clues_; }

private:
    void ask(bool applies, Answer answer) {
        clues_[asked_++] = static_cast<std::uint16_t>(applies ? next_ + answer.value : 0);
        next_ += answer.count;
    }

    /// What became of the piece that began some rows behind this one and some columns towards the middle.
    Answer neighbour(int rows, int columns) const {
        const StationInfo& home = stations[piece_.id];
        const int row = home.row + rows;
        const int column = home.column + (home.column > 2 ? -columns : columns);
        if (!view_.fromOpening || row < 0 || row >= zoneRows) {
            return {0, 6};
        }
        const Career& other = careers_.of[stationAt(piece_.seat, row, column)];
        const int fate = other.wins() > 0 ? 2 : other.dead ? 1 : 0;
        return upTo(2, fate) * whether(other.moves > 0);
    }

    /// How many more pieces have left the back rows on this piece's side than on the other.
    Answer stirring() const {
        int lead = 0;
        for (Place place = placeCount - 2 * zoneColumns; place < placeCount; ++place) {
            const int side = (place % zoneColumns - 2) * (stations[piece_.id].column - 2);
            lead += careers_.of[stationOf(piece_.seat, place)].moves == 0 ? 0 : std::clamp(side, -1, 1);
        }
        return graded<-1, 0, 1, 2>(lead);
    }

    void askAboutHome() {
        const bool opening = view_.fromOpening;
        const std::optional<PieceId> flag = careers_.flagsShown[piece_.seat];
        const Place place = placeOf(piece_.id);
        const int row = stations[piece_.id].row;
        const bool atBack = opening && row >= zoneRows - 2;
        const Answer backPlace = upTo(5, std::max(foldedPlace(piece_.id).value - 12, 0));

        ask(stations[piece_.id].zone == piece_.seat && (opening || row >= zoneRows - 2),
            foldedPlace(piece_.id));
        ask(opening && flag, {flag && stations[*flag].column > 2 ? mirrorOf(place) : place, placeCount});
        ask(atBack && !flag, backPlace * (atBack && !flag ? stirring() : Answer{0, 5}));
        ask(opening && row > 0, upTo(zoneRows - 2, std::max(row - 1, 0)) * neighbour(-1, 0));
        ask(opening && row < zoneRows - 1, upTo(zoneRows - 2, row) * neighbour(1, 0));
        ask(opening && career_.moves == 0 && !career_.dead,
            upTo(zoneRows - 1, row) * graded<10, 25, 50>(careers_.turns[piece_.seat]));
    }

    void askAboutMoves() {
        const bool moved = career_.moves > 0;
        const Answer row = graded<1, 3, 4>(stations[piece_.id].row);
        const std::optional<Seat> zone = stations[career_.station].zone;
        const int region = !zone                                           ? 0
                           : *zone == piece_.seat                          ? 1
                           : view_.standing.areFriends(*zone, piece_.seat) ? 2
                                                                           : 3;
        const int idle = careers_.turns[piece_.seat] - career_.lastMoveTurn;

        ask(moved, graded<2, 3, 5, 8, 13>(career_.moves) * whether(career_.firstTarget != Look::None) *
                       whether(career_.rode));
        ask(moved && view_.fromOpening, row * graded<2, 4, 8, 16, 32>(career_.firstMoveTurn));
        ask(moved && !career_.dead, upTo(3, region) * foldedPlace(career_.station));
        ask(moved && !career_.dead,
            graded<2, 6, 15>(idle) * whether(camps.contains(career_.station)) * whether(career_.wins() > 0));
        ask(true, upTo(3, career_.spared) * upTo(3, career_.victorsSpared) * whether(career_.wins() > 0));
        ask(moved, upTo(3, career_.sorties) * upTo(2, career_.stalks) * whether(career_.wins() > 0));
        ask(moved, upTo(2, career_.flights) * upTo(3, career_.escorts) * whether(career_.wins() > 0));
        ask(true, upTo(3, career_.backings) * whether(moved));
    }

    void askAboutFights() {
        const bool attacked = career_.firstTarget != Look::None;
        ask(attacked, answerOf(career_.firstTarget) * graded<1, 3, 6>(career_.movesBeforeAttack));
        ask(attacked,
            answerOf(career_.lastTarget) * answerOf(career_.lastAttack) * whether(career_.wins() > 1));
        ask(career_.lastAssailant != Look::None,
            answerOf(career_.lastAssailant) * answerOf(career_.lastDefence));
        ask(true, upTo(4, career_.attacksWon) * upTo(2, career_.defencesWon) * whether(career_.dead));
        ask(attacked && view_.fromOpening,
            graded<3, 8, 20, 45>(career_.lastMoveTurn) * answerOf(career_.lastAttack));
    }

    const View& view_;
    const Careers& careers_;
    const SeenPiece& piece_;
    const Career& career_;
    Clues clues_{};
    int asked_ = 0;
    int next_ = 1;
};

} // namespace

PerStation<Clues> cluesOf(const View& view, const Careers& careers) {
    PerStation<Clues> clues{};
    for (const std::optional<SeenPiece>& piece : view.pieces) {
        if (piece && view.standing.mode != Mode::Puzzle) {
            clues[piece->id] = Interview(view, careers, *piece).clues();
        }
    }
    return clues;
}

} // namespace lianqi::junqi
