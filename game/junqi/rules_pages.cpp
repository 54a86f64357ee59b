#include "game/junqi/rules_pages.hpp"

#include "engine/junqi/position.hpp"
#include "engine/junqi/setup.hpp"
#include "game/app/app.hpp"
#include "game/junqi/board/board_art.hpp"
#include "game/junqi/board/corners.hpp"
#include "game/junqi/board/move_motion.hpp"
#include "game/junqi/table/inspector.hpp"

namespace lianqi::junqi {
namespace {

void drawArmy(ui::Canvas& canvas, Rect area) {
    constexpr int columns = 6;
    for (const Rank rank : allRanks) {
        const int index = static_cast<int>(rank);
        const int row = index / columns;
        Rect cell =
            Rect{area.x, area.y + 10 + row * 160.0, area.width, 148}.column(index % columns, columns, 10);
        canvas.fill(cell, theme::well, theme::radius);
        drawPiece(canvas, {.rank = rank}, cell.cutTop(88).center(), 72);
        canvas.text(capitalised(canvas.translator(), titleOf(rank)), cell.cutTop(26).inset(4, 0),
                    {.size = 17, .align = Align::Center});
        canvas.text(Message::verbatim("× " + std::to_string(armyCounts[rank])), cell.cutTop(24),
                    {.size = 16, .color = theme::quiet, .align = Align::Center});
    }
}

/// The board's south-east, with all that a piece of this rank could do there, and one route lit.
void drawReach(ui::Canvas& canvas, Rect area, Rank rank, std::string_view goal, const Message& caption) {
    const Station from = parseStation("k14");
    Setup setup;
    setup.see = See::All;
    setup.pieces[from] = Piece{Seat::South, rank};
    setup.pieces[parseStation("k11")] = Piece{Seat::South, Rank::Captain};
    setup.pieces[parseStation("j15")] = Piece{Seat::East, Rank::Lieutenant};
    setup.pieces[parseStation("o11")] = Piece{Seat::East, Rank::Lieutenant};
    const View view = Position(setup).view(Seat::South);

    canvas.text(caption, area.cutBottom(30), {.size = 17, .color = theme::quiet, .align = Align::Center});
    canvas.fill(area, theme::well, theme::radius);
    const BoardMap map =
        BoardMap::closeUp(area.inset(16, 4),
                          zones[Seat::South] | view.occupancy.all() | StationSet::of(parseStation("i9")), 48);
    canvas.clipped(area.inset(4), [&] {
        drawGround(canvas, map);
        drawBlanks(canvas, map, view.targets(from));
        canvas.beam(map.pathOf(view.route(Move(from, parseStation(goal)))), 5, theme::gold);
        drawAtRest(canvas, map, view);
        drawTargets(canvas, map, view, from);
    });
}

void drawFights(ui::Canvas& canvas, Rect area) {
    constexpr std::array<std::pair<Rank, Rank>, 6> examples{{{Rank::General, Rank::Colonel},
                                                             {Rank::Major, Rank::Major},
                                                             {Rank::Bomb, Rank::Marshal},
                                                             {Rank::Marshal, Rank::Mine},
                                                             {Rank::Engineer, Rank::Mine},
                                                             {Rank::Lieutenant, Rank::Flag}}};
    constexpr int columns = 3;
    int index = 0;
    for (const auto& [attacker, defender] : examples) {
        const int row = index / columns;
        Rect cell =
            Rect{area.x, area.y + 10 + row * 152.0, area.width, 140}.column(index++ % columns, columns, 12);
        const Outcome outcome = fight(attacker, defender);
        canvas.fill(cell, theme::well, theme::radius);
        const Point middle = cell.cutTop(100).center();
        drawFighter(canvas, {.rank = attacker}, middle - Point{70, 0}, 68, outcome != Outcome::Won);
        drawFighter(canvas, {.seat = Seat::West, .rank = defender}, middle + Point{70, 0}, 68,
                    outcome != Outcome::Lost);
        ui::drawIcon(canvas, ui::Icon::Arrow, middle, 30, {theme::ivory});
        canvas.text(titleOf(outcome), cell.cutTop(28), {.align = Align::Center});
    }
}

void drawBacks(ui::Canvas& canvas, Rect area) {
    const Language language = canvas.translator().language();
    const std::array<std::pair<Tags, Message>, 4> examples{
        {{{labelOf(Certainty{Rank::Engineer}, language)}, "It must be an engineer"_msg},
         {{labelOf(Certainty{Rank::MajorGeneral, true}, language)}, "A major-general or higher"_msg},
         {{labelOf(Certainty{Rank::MajorGeneral, true, true}, language)}, "The same, or else a mine"_msg},
         {{.mark = initialOf(Rank::General, language)}, "Your own guess: the general"_msg}}};
    int index = 0;
    for (const auto& [tags, caption] : examples) {
        Rect cell = Rect{area.x, area.y + 10, area.width, 230}.column(index++, examples.size(), 12);
        canvas.fill(cell, theme::well, theme::radius);
        const Point middle = cell.cutTop(156).center();
        drawPiece(canvas, {.seat = Seat::West}, middle, 104);
        drawTags(canvas, tags, Seat::West, middle, 104);
        canvas.text(caption, cell.inset(10, 0),
                    {.size = 17, .align = Align::Center, .lines = 2, .atTop = true});
    }
}

} // namespace

std::vector<HelpPage> rulesPages(ui::Canvas& canvas) {
    const auto moving = [&canvas](Rect area) {
        drawReach(canvas, area.column(0, 2, 16), Rank::Major, "o11",
                  "Along one line, and round its curve"_msg);
        drawReach(canvas, area.column(1, 2, 16), Rank::Engineer, "g11",
                  "An engineer turns where it likes"_msg);
    };
    return {
        {"The armies"_msg,
         "Four armies play in two teams, with partners facing each other, and each tries to take both enemy flags. Usually you see only your own ranks. From the marshal down to the engineer, each rank beats those after it.\nAt the start the camps are empty, the flag is in a headquarters, the mines are in the last two rows, and no bomb is in the front row."_msg,
         [&canvas](Rect area) { drawArmy(canvas, area); }},
        {"Roads and railways"_msg,
         "A piece takes one step along a road, or rides any distance along one railway line, jumping nothing. Only an engineer may turn from one line onto another.\nA piece in a round camp cannot be attacked. Mines, flags and any piece in a headquarters never move."_msg,
         moving},
        {"Fights"_msg,
         "Move onto an enemy to attack it. The higher rank wins, and equal ranks both fall. A bomb falls together with whatever it meets. A mine destroys its attacker and stays, unless that is an engineer or a bomb.\nEveryone learns only who survived. When a marshal falls, its army's flag is shown to all."_msg,
         [&canvas](Rect area) { drawFights(canvas, area); }},
        {"Hidden pieces"_msg,
         "A dark tag says what is certain about a piece, from all that you have seen it do. Point at the piece for its fights, and the odds of each rank. A light tag is a guess of your own, which travels with the piece.\nThe hint and the computer players know no more than a person in their seat would."_msg,
         [&canvas](Rect area) { drawBacks(canvas, area); },
         {{"Click a hidden piece"_msg, "Pin your own mark on it"_msg},
          {Message::verbatim("9 … 1  B  M  F  +  -  0"),
           "Mark the piece that you point at; Del rubs the mark out"_msg}}},
        {"At the table"_msg,
         "Play goes south, east, north, west. A seat is out when its flag is taken, when a move leaves it nothing to move, when it resigns, or at its fifth pass. A team wins when both opponents are out. The 71st move in a row without a fight draws the game.\nIn an engineer puzzle only you move: take every flag in as few moves as you can."_msg,
         {},
         {{"Click, or drag"_msg, "Pick a piece, and then where it goes"_msg},
          {"Arrows, Enter"_msg, "Move the cursor, and pick a station"_msg},
          {Message::verbatim("[  ]"), "Jump between your pieces, or between a piece's moves"_msg},
          {Message::verbatim("Esc"), "Put down the piece in your hand"_msg},
          {"Comma, full stop"_msg, "Look back along the list of moves"_msg},
          {Message::verbatim("O"), "Change what you ask of a computer partner"_msg}}},
    };
}

} // namespace lianqi::junqi
