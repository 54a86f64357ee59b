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
    constexpr long ticksFrom = 5;
    board_.update();
    if (cue_ && app_.now() >= stillAt() + theme::quick) {
        app_.play(*std::exchange(cue_, std::nullopt));
    }
    const long left = view().isMyTurn() ? std::lround(std::ceil(table_.secondsLeft().value_or(0))) : 0;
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
                    app_.profile().get(settings::assist),
                    "Point at a piece to see what is known of it. Right-click a hidden one to mark it."_msg);

    if (const std::optional<PieceId> piece = markable(board_.pointed())) {
        marks_.declareKeys(ui, *view().viewer.seat, *piece);
    }
    if (const std::optional<PieceId> subject = marks_.subject()) {
        if (const std::optional<Station> station = view().pieces[*subject]->station; markable(station)) {
            marks_.drawPalette(ui, pieceRect(corners.map.at(*station), corners.map.pieceWidth()));
        }
    }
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

void TableView::drawRequests(ui::Ui& ui, Rect area, Request request) {
    const Seat seat = *view().viewer.seat;
    const std::array choices{"request|As it likes"_msg, "Attack {}"_msg(titleOf(seatAfter(seat, 3))),
                             "Attack {}"_msg(titleOf(seatAfter(seat))), "request|Defend"_msg};
    const auto choose = [this](int choice) {
        table_.setRequest(static_cast<Request>(choice));
        app_.play(ui::Sound::Tap);
    };
    drawChoices(ui, area, "Ask your partner to play"_msg, "O", choices, static_cast<int>(request), choose);
}

Buttons TableView::playerButtons() {
    const bool myTurn = view().isMyTurn();
    return {
        {.label = "Hint"_msg,
         .key = "H",
         .action = [this] { hint(); },
         .look = ui::Look::Primary,
         .enabled = myTurn},
        {.label = "turn|Pass"_msg, .key = "P", .action = [this] { act(Action::pass()); }, .enabled = myTurn},
        {.label = "Offer draw"_msg, .key = "D", .action = [this] { table_.offerDraw(); }},
        {.label = "Resign"_msg, .key = "R", .action = [this] { confirmResignation(); }},
    };
}

void TableView::act(Action action) {
    const Seat seat = *view().viewer.seat;
    say({});
    if (action == Action::pass() && view().standing.passes[seat] == passLimit - 1) {
        ask(app_, "Pass a fifth time?"_msg, "Your pieces will leave the board."_msg,
            {cancelButton(),
             {.label = "turn|Pass"_msg,
              .key = "Enter",
              .action = [this] { table_.act(Action::pass()); },
              .look = ui::Look::Danger}});
    } else {
        table_.act(action);
    }
}

void TableView::confirmResignation() {
    const auto resign = [this, seat = *view().viewer.seat] { table_.act(Action::resignation(seat)); };
    ask(app_, "Resign this game?"_msg, "Your pieces will leave the board."_msg,
        {cancelButton(),
         {.label = "Resign"_msg, .key = "Enter", .action = resign, .look = ui::Look::Danger}});
}

void TableView::hint() {
    if (hintTask_.running() || !hinted_.empty()) {
        return;
    }
    say("Thinking…"_msg);
    hintTask_ = app_.workers().start(
        [seen = view()](const std::stop_token& stop) {
            return choose(seen, {.threads = everyCore}, Budget::ofTime(usualThinkingTime, stop));
        },
        [this](const Choice& choice) {
            hinted_ = choice.action.kind == Action::Kind::Move ? view().route(choice.action.move) : Route();
            say(hinted_.empty() ? choice.reason
                                : "Move {} to {}: {}"_msg(stationName(hinted_.front()),
                                                          stationName(hinted_.back()), choice.reason),
                theme::mint);
            app_.play(ui::Sound::Hint);
        });
}

} // namespace lianqi::junqi
