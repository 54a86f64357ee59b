#include "game/junqi/board/move_motion.hpp"

#include <numbers>

#include "game/ui/motion.hpp"
#include "game/ui/widgets.hpp"

namespace lianqi::junqi {
namespace {

constexpr double fightTime = 0.5;
constexpr double verdictTime = 1.1;
constexpr double routTime = 0.8;

void drawBurst(ui::Canvas& canvas, Point center, double width, double part, Color color) {
    constexpr int rays = 10;
    const double out = ui::easeOut(part);
    for (int ray = 0; ray < rays; ++ray) {
        const Point way = Point::atAngle(2 * std::numbers::pi * (ray + 0.5) / rays) * width;
        const std::array spark{center + way * (0.4 + 0.8 * out), center + way * (0.75 + 0.5 * out)};
        canvas.line(spark, width * 0.08, color.faded(1 - part));
    }
}

} // namespace

MoveMotion::MoveMotion(View before, Entry entry, double start, bool instant)
    : before_(std::move(before)), entry_(std::move(entry)), start_(start) {
    if (!instant) {
        const auto stops = static_cast<double>(entry_.route.size());
        ride_ = entry_.isMove() ? std::min(0.1 + 0.04 * stops, 0.7) : 0;
        aftermath_ = !entry_.putOut.empty() ? routTime : entry_.defender ? fightTime : 0;
    }
}

ui::Sound MoveMotion::sound() const {
    constexpr Per<Outcome, ui::Sound, 4> sounds{
        {ui::Sound::Step, ui::Sound::Capture, ui::Sound::Repulse, ui::Sound::Blast}};
    return entry_.isMove() ? sounds[entry_.outcome] : ui::Sound::Tap;
}

bool MoveMotion::drawRide(ui::Ui& ui, const BoardMap& map, const DrawPiece& draw) const {
    const double part = ui.progress(start_, ride_);
    if (part >= 1 || !entry_.isMove()) {
        return false;
    }
    const std::vector<Point> behind = ui::startOf(map.pathOf(entry_.route), ui::easeInOut(part));
    ui.canvas.beam(behind, map.pieceWidth() * 0.11, colorOf(entry_.seat).lighter(0.3));
    for (const Station station : before_.occupancy.all() - StationSet::of(entry_.action.move.from)) {
        draw(*before_.at(station), map.at(station), {});
    }
    draw(*before_.pieces[entry_.mover], behind.back(),
         {.scale = 1 + 0.14 * std::sin(part * std::numbers::pi)});
    return true;
}

void MoveMotion::drawAftermath(ui::Ui& ui, const BoardMap& map, const DrawPiece& draw) const {
    for (const Seat seat : entry_.putOut) {
        const double part = ui.progress(arrival(), routTime);
        for (const Station station : part < 1 ? before_.occupancy.of(seat) : StationSet()) {
            const SeenPiece piece = *before_.at(station);
            if (!entry_.isMove() || (piece.id != entry_.mover && piece.id != entry_.defender)) {
                draw(piece, map.at(station), {theme::white.faded(1 - part), 1 - 0.4 * part * part});
            }
        }
    }
    for (const PieceId flag : entry_.flagsShown) {
        if (const double part = ui.progress(arrival(), verdictTime); part < 1) {
            const double wave = std::fmod(2 * part, 1.0);
            ui.canvas.outline(pieceRect(map.at(flag), map.pieceWidth() * (1 + wave)),
                              theme::gold.faded(1 - wave), 12, 3);
        }
    }
    if (entry_.defender) {
        drawFight(ui, map, draw);
    }
}

/// The fallen are thrown off the way that the blow went: the defender onwards, and the attacker back.
void MoveMotion::drawFight(ui::Ui& ui, const BoardMap& map, const DrawPiece& draw) const {
    constexpr Per<Outcome, Color, 4> colors{{theme::ivory, theme::gold, theme::ivory, theme::coral}};
    const double width = map.pieceWidth();
    const std::vector<Point> path = map.pathOf(entry_.route);
    const Point field = path.back();
    if (const double part = ui.progress(arrival(), fightTime); part < 1) {
        const Point lastLeg = field - path[path.size() - 2];
        const auto fling = [&](PieceId id, double way) {
            const double out = ui::easeOut(part);
            draw(*before_.pieces[id], field + lastLeg * (way * out * width * 1.1 / lastLeg.length()),
                 {theme::white.faded(1 - part * part), 1 - 0.3 * part, way * out * 0.9});
        };
        drawBurst(ui.canvas, field, width * (entry_.outcome == Outcome::BothDied ? 1.3 : 0.9), part,
                  colors[entry_.outcome]);
        if (entry_.outcome != Outcome::Lost) {
            fling(*entry_.defender, 1);
        }
        if (entry_.outcome != Outcome::Won) {
            fling(entry_.mover, -1);
        }
    }
    if (const double part = ui.progress(arrival(), verdictTime); part < 1) {
        const double away = field.y < map.bounds().y + 2 * width ? 1 : -1;
        ui.canvas.faded(std::min(1.0, 4 * (1 - part)), [&] {
            ui::badge(ui.canvas, field + Point{0, away * width * (0.6 + 0.35 * ui::easeOut(part))},
                      titleOf(entry_.outcome), colors[entry_.outcome], 15);
        });
    }
}

Message titleOf(Outcome outcome) {
    static const Per<Outcome, Message, 4> titles{
        {Message(), "fight|Won"_msg, "fight|Lost"_msg, "fight|Both fall"_msg}};
    return titles[outcome];
}

} // namespace lianqi::junqi
