#include "game/march/march_tools.hpp"

#include "engine/march/random_map.hpp"
#include "engine/march/setup.hpp"
#include "game/app/dialogs.hpp"
#include "game/editor/grid_painter.hpp"
#include "game/march/legend.hpp"
#include "game/march/watch_screen.hpp"
#include "game/play/session.hpp"

namespace lianqi::march {
namespace {

Message nameOf(char symbol) {
    const Message name = symbol == startSymbol ? "The camp: the start"_msg
                         : symbol == endSymbol ? "The flag: the end"_msg
                                               : terrainLabel(terrainOf(symbol));
    return "{} ({})"_msg(name, symbol);
}

class MarchTools final : public EditorTools {
public:
    explicit MarchTools(Editor& editor)
        : editor_(editor),
          painter_(
              editor,
              {.rows = [this]() -> const Rows& { return rows(); },
               .store = [this](const Rows& changed, std::string_view gesture) { store(changed, gesture); },
               .blank = symbolOf(Terrain::Plain),
               .maxSide = maxSide,
               .markers = {startSymbol, endSymbol}},
              symbolOf(Terrain::Swamp)) {}

    void drawBoard(ui::Ui& ui, Rect area) override {
        catchUp();
        area = area.inset(GridPainter::border);
        const MapView view(ui.canvas, *map_,
                           editor_.viewport.place(area, MapView::extentOf(*map_), largestCell));
        ui.canvas.clipped(area, [&] { view.drawAll(); });
        painter_.drawOver(
            ui, area,
            {view.bounds().inset(-view.cell() / 5), [view](Point at) { return view.nearestCell(at); },
             [view](Cell cell) { return view.rectOf(cell); }});
    }

    void drawPalette(ui::Form& form) override {
        const auto swatch = [&](char symbol, Rect rect) {
            const Map sample({std::string{symbol}}, setup().grid);
            MapView::fitted(form.ui().canvas, sample, rect.inset(-6)).drawAll();
        };
        painter_.drawTools(form);
        painter_.drawSwatches(form, terrainSymbols, 4, nameOf, swatch);
        painter_.drawSwatches(form, std::string{startSymbol, endSymbol}, 2, nameOf, swatch);
        ui::button(form.ui(), form.rest().cutBottom(theme::buttonHeight, 8),
                   watchButton(editor_.app, map_->start() && map_->end() ? map_ : nullptr));
        ui::button(form.ui(), form.rest().cutBottom(theme::buttonHeight, 8),
                   {.label = "Make a random landscape"_msg,
                    .key = "N",
                    .action = [this] { makeLandscape(); },
                    .enabled = map_->width() > 1});
    }

    void drawRules(ui::Form& form) override {
        form.cycle("march|Grid"_msg, gridLabels(), static_cast<int>(setup().grid), [this](int index) {
            editor_.edit<Setup>([&](Setup& own) { own.grid = static_cast<Grid>(index); });
        });
        drawSide(form, "Width"_msg, map_->width(), [](Rows& rows, int width) {
            for (std::string& row : rows) {
                row.resize(width, symbolOf(Terrain::Plain));
            }
        });
        drawSide(form, "Height"_msg, map_->height(), [](Rows& rows, int height) {
            rows.resize(height, std::string(rows.front().size(), symbolOf(Terrain::Plain)));
        });
    }

private:
    const Setup& setup() const { return editor_.setup<Setup>(); }

    void catchUp() {
        if (mapped_ != editor_.draft.level().setup) {
            mapped_ = editor_.draft.level().setup;
            rows_ = setup().rows();
            map_ = std::make_shared<const Map>(rows_, setup().grid);
            landscape_ = {}; // It would replace a change that was made after it was asked for.
        }
    }

    const Rows& rows() {
        catchUp();
        return rows_;
    }

    void store(const Rows& changed, std::string_view gesture = {}) {
        editor_.edit<Setup>([&](Setup& own) { own.setRows(changed); }, gesture);
    }

    void makeLandscape() {
        landscape_ = editor_.app.workers().start(
            [map = map_, seed = randomSeed()](const std::stop_token& /*stop*/) {
                return randomMap(map->width(), map->height(), map->grid(), seed);
            },
            [this](const Rows& made) { store(made); });
    }

    /// It asks in a sheet, since a field would cut the map down to 1 on the way to typing 100.
    void drawSide(ui::Form& form, const Message& label, int side, void (*resize)(Rows&, int)) {
        const auto accept = [this, side, resize](const std::string& text) {
            Rows resized = rows();
            resize(resized, static_cast<int>(ui::readNumber(text, 1, maxSide).value_or(side)));
            store(resized);
        };
        ui::button(form.ui(), form.row(label),
                   {.label = Message::verbatim(std::to_string(side)),
                    .action = [this, label, side,
                               accept] { prompt(editor_.app, label, std::to_string(side), accept); },
                    .icon = ui::Icon::Pencil,
                    .id = label.english()});
    }

    Editor& editor_;
    GridPainter painter_;
    /// The set-up that `rows_` and `map_` were made from.
    std::shared_ptr<const lianqi::Setup> mapped_;
    Rows rows_;
    std::shared_ptr<const Map> map_;
    Task landscape_;
};

} // namespace

std::unique_ptr<EditorTools> toolsFor(Editor& editor) {
    return std::make_unique<MarchTools>(editor);
}

} // namespace lianqi::march
