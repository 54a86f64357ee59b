#include "game/play/result_sheet.hpp"

#include "game/ui/motion.hpp"

namespace lianqi {
namespace {

constexpr double starsHeight = 104;
constexpr double figuresHeight = 84;

void drawEarnedStars(ui::Ui& ui, Point center, int earned, double shownAt) {
    for (int star = 0; star < 3; ++star) {
        const double size = star == 1 ? 92 : 72;
        const Point at = center + Point{(star - 1) * 96.0, star == 1 ? -6.0 : 6.0};
        const double tilt = (star - 1) * 0.2;
        ui::drawIcon(ui.canvas, ui::Icon::Star, at, size, {.tint = theme::well, .angle = tilt});
        if (star < earned) {
            const double grown = ui::easeBack(ui.progress(shownAt + 0.16 * star, theme::gentle));
            ui::drawIcon(ui.canvas, ui::Icon::Star, at, size, {theme::gold, grown, tilt});
        }
    }
}

} // namespace

void drawResult(ui::Ui& ui, const Result& result, double shownAt) {
    const double height =
        210 + (result.stars ? starsHeight : 0) + (result.figures.empty() ? 0 : figuresHeight + 20);
    Rect rest = ui::sheet(ui, {680, height}, shownAt).inset(32);
    if (result.stars) {
        drawEarnedStars(ui, rest.cutTop(starsHeight).center(), *result.stars, shownAt);
    }
    ui.canvas.text(result.title, rest.cutTop(48), {.size = 34, .bold = true, .align = Align::Center});
    ui.canvas.text(result.remark, rest.cutTop(32, 16), {.color = theme::quiet, .align = Align::Center});
    const int count = static_cast<int>(result.figures.size());
    for (int index = 0; index < count; ++index) {
        Rect box = Rect{rest.x, rest.y, rest.width, figuresHeight}.column(index, count, theme::gap);
        ui.canvas.fill(box, theme::well, theme::radius);
        box = box.inset(10);
        ui.canvas.text(result.figures[index].first, box.cutTop(24),
                       {.size = 15, .color = theme::quiet, .align = Align::Center});
        ui.canvas.text(result.figures[index].second, box, {.size = 28, .bold = true, .align = Align::Center});
    }
    ui::buttonRow(ui, rest.cutBottom(theme::buttonHeight), result.buttons);
}

} // namespace lianqi
