#include "game/slide/free_play_screen.hpp"

#include <fmt/format.h>

#include "engine/slide/setup.hpp"
#include "engine/slide/solver.hpp"
#include "game/play/play_screen.hpp"
#include "game/screens/options_page.hpp"
#include "game/slide/board_view.hpp"
#include "game/slide/compare_screen.hpp"
#include "game/slide/slide_game.hpp"

namespace lianqi::slide {
namespace {

constexpr Setting<int> widthSetting{"slide-width", 4};
constexpr Setting<int> heightSetting{"slide-height", 4};
constexpr int smallestUsual = 3;

std::string sizeName(Shape shape) {
    return fmt::format("{}×{}", shape.width, shape.height);
}

std::string recordKeyOf(Shape shape) {
    return fmt::format("slide-free-{}x{}", shape.width, shape.height);
}

void addOptions(ui::Form& form, Profile& profile, Shape shape) {
    form.heading("Size"_msg);
    std::array<Message, 3> sizes;
    for (int index = 0; index < std::ssize(sizes); ++index) {
        sizes[index] = Message::verbatim(sizeName({smallestUsual + index, smallestUsual + index}));
    }
    ui::segmented(form.ui(), form.rest().cutTop(theme::buttonHeight, 9), sizes,
                  shape.width == shape.height ? shape.width - smallestUsual : -1, [&profile](int index) {
                      profile.set(widthSetting, smallestUsual + index);
                      profile.set(heightSetting, smallestUsual + index);
                  });
    form.number("Width"_msg, shape.width, minSide, maxSide,
                [&profile](int side) { profile.set(widthSetting, side); });
    form.number("Height"_msg, shape.height, minSide, maxSide,
                [&profile](int side) { profile.set(heightSetting, side); });
    form.rest().cutTop(16);
    ui::Canvas& canvas = form.ui().canvas;
    canvas.text(
        provable(shape)
            ? "Every deal can be solved. Par is the shortest solution."_msg
            : "Every deal can be solved. At this size the computer's solution is quick but not the shortest, so you may beat it."_msg,
        form.rest().cutTop(90), {.size = 17, .color = theme::quiet, .lines = 3, .atTop = true});
    if (const std::optional<long long> best = profile.record(recordKeyOf(shape)).cost) {
        canvas.text(counted(*best, "{} move"_msg, "{} moves"_msg), form.row("Your best"_msg), {.bold = true});
    }
}

} // namespace

Session freeSession(Shape shape, const Places& places) {
    return beginSession({.id = recordKeyOf(shape),
                         .title = {sizeName(shape), sizeName(shape)},
                         .setup = std::make_shared<Setup>(Layout{shape})},
                        places);
}

void FreePlayScreen::draw(ui::Ui& ui) {
    Profile& profile = app().profile();
    const Shape shape{profile.get(widthSetting, minSide, maxSide),
                      profile.get(heightSetting, minSide, maxSide)};
    const Buttons buttons{
        compareButton(app(), shuffled({3, 3}, 1)),
        {.label = "Start"_msg,
         .key = "Enter",
         .action = [this, shape] { openSession(app(), freeSession(shape, app().places())); },
         .look = ui::Look::Primary}};
    const Rect preview =
        drawOptionsPage(app(), game(), buttons, [&](ui::Form& form) { addOptions(form, profile, shape); });
    BoardView(ui.canvas, preview.inset(30), shape).drawAll({shape, Board(shape)});
}

} // namespace lianqi::slide
