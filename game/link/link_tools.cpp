#include "game/link/link_tools.hpp"

#include "game/editor/grid_painter.hpp"
#include "game/link/board_view.hpp"
#include "game/link/free_play_screen.hpp"

namespace lianqi::link {
namespace {

Message nameOf(char symbol) {
    return symbol == undealtSymbol ? "A tile to be dealt (?)"_msg
           : symbol == wallSymbol  ? "Wall (#)"_msg
           : symbol == emptySymbol ? "Gap (.)"_msg
                                   : "Tile {}"_msg(symbol);
}

class LinkTools final : public EditorTools {
public:
    explicit LinkTools(Editor& editor)
        : editor_(editor),
          painter_(editor,
                   {.rows = [this]() -> const Rows& { return setup().rows; },
                    .store =
                        [this](Rows rows, std::string_view gesture) {
                            edit([&](Setup& own) { own.rows = std::move(rows); }, gesture);
                        },
                    .blank = emptySymbol,
                    .maxSide = maxSide},
                   undealtSymbol) {}

    void drawBoard(ui::Ui& ui, Rect area) override {
        area = area.inset(GridPainter::border);
        const int width = static_cast<int>(setup().rows.front().size());
        const int height = static_cast<int>(setup().rows.size());
        BoardView view(ui.canvas, tiles(),
                       editor_.viewport.place(area, BoardView::extentOf(width, height), 72), width, height);
        ui.canvas.clipped(area, [&] { view.drawAll(setup().rows); });
        painter_.drawOver(ui, area,
                          {view.grid(), [view](Point at) { return view.cellAt(at); },
                           [view](Cell cell) { return view.rectOf(cell); }});
    }

    void drawPalette(ui::Form& form) override {
        ui::Canvas& canvas = form.ui().canvas;
        const auto swatch = [&](char symbol, Rect rect) {
            if (symbol == emptySymbol) {
                ui::drawIcon(canvas, ui::Icon::Close, rect.center(), 22, {theme::quiet});
            } else {
                BoardView(canvas, tiles(),
                          Rect::around(rect.center(), BoardView::extentOf(1, 1) * rect.height), 1, 1)
                    .drawPiece(symbol, {});
            }
        };
        painter_.drawTools(form);
        painter_.drawSwatches(form, std::string{undealtSymbol, wallSymbol, emptySymbol}, 3, nameOf, swatch);
        painter_.drawSwatches(form, kindSymbols, 8, nameOf, swatch);
        ui::button(form.ui(), form.rest().cutBottom(theme::buttonHeight, 8),
                   {.label = "Turn all tiles into ?"_msg, .action = [this] { undeal(); }});
        ui::button(form.ui(), form.rest().cutBottom(theme::buttonHeight, 8),
                   {.label = "Deal the ? cells for good"_msg,
                    .action = [this] { deal(); },
                    .enabled = setup().needsDeal()});
    }

    void drawRules(ui::Form& form) override {
        const auto number = [&](const Message& label, std::optional<int> Setup::*key, int low, int high,
                                const Message& whenEmpty) {
            editor_.fields.number(form, label, setup().*key, low, high, whenEmpty,
                                  [this, label, key](std::optional<long long> value) {
                                      edit(
                                          [&](Setup& own) {
                                              own.*key = value ? std::optional(static_cast<int>(*value))
                                                               : std::nullopt;
                                          },
                                          label.english());
                                  });
        };
        addGravityRow(form, setup().gravity,
                      [this](Gravity gravity) { edit([&](Setup& own) { own.gravity = gravity; }); });
        if (setup().gravity != Gravity::None) {
            drawGravitySign(form.ui().canvas, form.row({}), setup().gravity);
        }
        drawThemeRow(form);
        number("Kinds"_msg, &Setup::kinds, 1, kindCount, "About four tiles each"_msg);
        number("Seconds"_msg, &Setup::seconds, 1, maxSeconds, "No limit"_msg);
        editor_.fields.number(
            form, "Refill"_msg, setup().refill > 0 ? std::optional(setup().refill) : std::nullopt, 0,
            maxSeconds, "Seconds for each match"_msg, [this](std::optional<long long> value) {
                edit([&](Setup& own) { own.refill = static_cast<int>(value.value_or(0)); }, "refill");
            });
        number("Hints"_msg, &Setup::hints, 0, maxHelps, "No limit"_msg);
        number("Shuffles"_msg, &Setup::shuffles, 0, maxHelps, "No limit"_msg);
    }

private:
    const Setup& setup() const { return editor_.setup<Setup>(); }
    const TileTheme& tiles() const { return editor_.app.shared<Themes>().suiting(setup()); }
    void edit(const std::function<void(Setup&)>& change, std::string_view gesture = {}) {
        editor_.edit(change, gesture);
    }

    void drawThemeRow(ui::Form& form) {
        std::vector<std::string> names{""};
        std::vector<Message> titles{"Any theme"_msg};
        for (const TileTheme& each : editor_.app.shared<Themes>().all()) {
            names.push_back(each.name);
            titles.push_back(editor_.app.translator()(each.title));
        }
        const auto chosen = std::ranges::find(names, setup().theme) - names.begin();
        if (chosen == std::ssize(names)) {
            names.push_back(setup().theme);
            titles.push_back(Message::verbatim(setup().theme));
        }
        form.cycle("Theme"_msg, titles, static_cast<int>(chosen),
                   [this, names](int index) { edit([&](Setup& own) { own.theme = names[index]; }); });
    }

    void deal() {
        if (const std::vector<Fault> faults = setup().faults(); !faults.empty()) {
            throw Error(faults.front().cause);
        }
        editor_.draft.change(dealt(editor_.draft.level(), editor_.draft.level().seed.value_or(randomSeed())));
    }

    void undeal() {
        edit([](Setup& own) {
            for (std::string& row : own.rows) {
                std::ranges::replace_if(row, isTile, undealtSymbol);
            }
        });
    }

    Editor& editor_;
    GridPainter painter_;
};

} // namespace

std::unique_ptr<EditorTools> toolsFor(Editor& editor) {
    return std::make_unique<LinkTools>(editor);
}

} // namespace lianqi::link
