#include "game/junqi/table/table_view.hpp"

#include <utility>

#include "game/junqi/settings.hpp"
#include "game/junqi/table/panels.hpp"
#include "game/junqi/table/words.hpp"
#include "game/ui/motion.hpp"

namespace lianqi::junqi {
namespace {

std::optional<ui::Sound> cueFor(const View& view) {
    if (view.standing.over()) {
        const bool beaten = view.viewer.seat && !view.standing.hasWon(*view.viewer.seat);
        return view.standing.status == Status::Draw ? ui::Sound::Turn
               : beaten                             ? ui::Sound::Lose
                                                    : ui::Sound::Win;
    }
    return view.isMyTurn() ? std::optional(ui::Sound::Turn) : std::nullopt;
}

} // namespace

void TableView::refresh() {
    constexpr std::size_t newsLasts = 8;
    View next = table_.view();
    if (next == view()) {
        return;
    }
    if (next.viewer != view().viewer || next.log.size() < view().log.size()) {
        marks_.close();
        inspector_ = {};
        say({});
    }
    const bool advanced = next.log.size() > view().log.size();
    board_.show(std::move(next));
    inspector_.forget();
    if (const std::optional<PieceId> subject = marks_.subject();
        subject && !markable(view().pieces[*subject]->station)) {
        marks_.close();
    }
    hintTask_ = {};
    hinted_.clear();
    cue_ = cueFor(view());
    if (const Message news = advanced ? newsOf(view()) : Message(); !news.empty()) {
        say(news, theme::gold);
    } else if (view().log.size() > spokenAfter_ + newsLasts) {
        say({});
    }
}

void TableView::update() {
    constexpr int ticksFrom = 5;
    board_.update();
    if (cue_ && app_.now() >= stillAt() + theme::quick) {
        app_.play(*std::exchange(cue_, std::nullopt));
    }
    const int left = view().isMyTurn() ? static_cast<int>(std::ceil(table_.secondsLeft().value_or(0))) : 0;
    if (std::exchange(lastTick_, left) != left && left > 0 && left <= ticksFrom) {
        app_.play(ui::Sound::Tick);
    }
}

void TableView::say(const Message& text, Color color) {
    speech_ = text;
    speechColor_ = color;
    spokenAt_ = app_.now();
    spokenAfter_ = view().log.size();
    app_.redraw();
}

Message TableView::heading() const {
    return view().standing.over() ? verdictOf(view()) : "Move {}"_msg(view().log.size() + 1);
}

Message TableView::overline() const {
    return variantOf(view().standing.mode, view().see);
}

double TableView::headingWidth(const ui::Ui& ui) {
    return Corners(ui.canvas.bounds(), Seat::South).headingWidth();
}

Result TableView::result() const {
    const auto fights =
        std::ranges::count_if(view().log, [](const Entry& entry) { return entry.defender.has_value(); });
    Result result{.title = verdictOf(view()),
                  .remark = endingOf(view()),
                  .figures = {{"game|Moves"_msg, ui::grouped(std::ssize(view().log))},
                              {"Fights"_msg, ui::grouped(fights)}}};
    if (const std::optional<Seat> seat = view().viewer.seat) {
        result.figures.emplace_back("Your losses"_msg, ui::grouped(std::ssize(view().losses(*seat))));
    }
    return result;
}

bool TableView::isSeated() const {
    return view().viewer.seat && view().standing.isPlaying(*view().viewer.seat) && !view().standing.over();
}

std::optional<PieceId> TableView::markable(std::optional<Station> station) const {
    const std::optional<SeenPiece> piece = station ? view().at(*station) : std::nullopt;
    return view().viewer.seat && piece && !piece->rank ? std::optional(piece->id) : std::nullopt;
}

void TableView::draw(ui::Ui& ui, Seat bottom, const Buttons& buttons) {
    Corners corners(ui.canvas.bounds(), bottom);
    const double shown = ui::easeOut(ui.progress(spokenAt_, theme::quick));
    ui.canvas.text(capitalised(app_.translator(), speech_), corners.topLeft.inset(14, 8),
                   {.size = 18, .color = speechColor_.faded(0.4 + 0.6 * shown), .lines = 5, .atTop = true});
    if (table_.isAskedForDraw()) {
        drawAnswers(ui, corners.topLeft.inset(14, 8).cutBottom(theme::buttonHeight));
    }
    drawSeatCards(
        ui, corners, view(), [this](Seat seat) { return table_.playerAt(seat); }, table_.secondsLeft());

    Buttons all = isSeated() ? playerButtons() : Buttons();
    all.insert(all.end(), buttons.begin(), buttons.end());
    Rect beside = corners.bottomRight;
    beside.cutLeft(corners.cardOf(bottom).width, theme::gap);
    buttonGrid(ui, beside, all.size() > 3 ? 2 : 1, all);
    if (const std::optional<Request> request = isSeated() ? table_.request() : std::nullopt) {
        drawRequests(ui, corners.bottomRight.cutTop(beside.height), *request);
    }

    drawBoard(ui, corners.map, log_.draw(ui, corners.topRight, view(), view().log));
    drawLosses(ui.canvas, corners.bottomLeft.cutBottom(80, 8), view(), view().viewer.seat.value_or(bottom));
    inspector_.draw(ui.canvas, corners.bottomLeft, view(), board_.pointed(),
                    app_.profile().get(settings::assist), tip());

    if (const std::optional<PieceId> piece = markable(board_.pointed())) {
        marks_.declareKeys(ui, *view().viewer.seat, *piece);
    }
    if (const std::optional<PieceId> subject = marks_.subject()) {
        marks_.drawPalette(
            ui, pieceRect(corners.map.at(*view().pieces[*subject]->station), corners.map.pieceWidth()));
    }
}

Message TableView::tip() const {
    Message pointing = "Point at a piece to see what is known of it."_msg;
    for (const Station station : view().occupancy.all()) {
        if (markable(station)) {
            return "sentences|{} {}"_msg(pointing, "Click a hidden one to mark it."_msg);
        }
    }
    return pointing;
}

void TableView::drawBoard(ui::Ui& ui, const BoardMap& map, const Route& pointed) {
    const auto refuse = [this](const Message& why) {
        say(why, theme::coral.lighter(0.2));
        app_.play(ui::Sound::Refuse);
    };
    const auto touch = [this](Station station) {
        if (const std::optional<PieceId> piece = markable(station)) {
            marks_.open(*view().viewer.seat, *piece, app_.now());
        }
    };
    const auto tags = [this, assist = app_.profile().get(settings::assist)](PieceId piece) {
        const Language language = app_.translator().language();
        return Tags{assist ? inspector_.deductionOn(view(), piece, language) : Message(),
                    view().viewer.seat ? marks_.labelOn(*view().viewer.seat, piece, language) : Message()};
    };
    board_.draw(ui, map,
                {.move = [this](Move move) { act(Action::moving(move)); },
                 .refuse = refuse,
                 .touch = touch,
                 .afterTouch = [this] { marks_.pinPointed(); },
                 .onPick = [this] { marks_.close(); },
                 .tags = tags,
                 .lit = pointed.empty() ? hinted_ : pointed});
}

} // namespace lianqi::junqi
