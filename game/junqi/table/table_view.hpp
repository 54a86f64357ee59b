#pragma once

#include "game/junqi/board/board_view.hpp"
#include "game/junqi/table/battle_log.hpp"
#include "game/junqi/table/inspector.hpp"
#include "game/junqi/table/marks.hpp"
#include "game/junqi/table/table.hpp"
#include "game/play/result_sheet.hpp"

namespace lianqi::junqi {

/// All of a game on screen but its header: the board, the seats, the moves, marks, odds, hints and the
/// player's buttons. It sees the game only through a Table, so it has nothing hidden to give away.
/// A screen owns one, calls `refresh` when its table has changed, and passes on `update` and `draw`.
class TableView {
public:
    /// Neither is used until the first `refresh`, which must come before the rest.
    TableView(App& app, Table& table) : app_(app), table_(table), board_(app) {}

    /// Takes the table's view again. If that is one entry further on, the entry is played out.
    void refresh();
    void update();
    /// The screen's own `buttons` follow those of the player.
    void draw(ui::Ui& ui, Seat bottom, const Buttons& buttons);

    const View& view() const { return board_.view(); }
    /// When the last move has been played out.
    double stillAt() const { return board_.stillAt(); }
    /// A line for the player, which stays until there is other news or the player moves.
    void say(const Message& text, Color color = theme::ivory);
    Marks& marks() { return marks_; }
    const Marks& marks() const { return marks_; }

    /// For the screen's header: "Move 87", under "Four seats · Hidden". They may be this wide.
    Message heading() const;
    Message overline() const;
    static double headingWidth(const ui::Ui& ui);

    /// For a game that is over. The screen adds the buttons.
    Result result() const;

private:
    bool isSeated() const;
    std::optional<PieceId> markable(std::optional<Station> station) const;
    void drawBoard(ui::Ui& ui, const BoardMap& map, const Route& pointed);
    void drawRequests(ui::Ui& ui, Rect area, Request request);
    void drawAnswers(ui::Ui& ui, Rect row);
    Message tip() const;
    Buttons playerButtons();
    void act(Action action);
    void hint();
    void confirmResignation();

    App& app_;
    Table& table_;
    BoardView board_;
    BattleLog log_;
    Inspector inspector_;
    Marks marks_;
    Message speech_;
    Color speechColor_;
    double spokenAt_ = ui::longAgo;
    /// The length of the log when it was said.
    std::size_t spokenAfter_ = 0;
    Task hintTask_;
    Route hinted_;
    /// To be sounded once the board is still.
    std::optional<ui::Sound> cue_;
    int lastTick_ = 0;
};

} // namespace lianqi::junqi
