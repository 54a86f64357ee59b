#pragma once

#include "game/app/dialogs.hpp"
#include "game/junqi/board/board_view.hpp"
#include "game/junqi/board/corners.hpp"
#include "game/junqi/replay/swing_graph.hpp"
#include "game/junqi/table/battle_log.hpp"
#include "game/junqi/table/inspector.hpp"
#include "game/junqi/table/seating.hpp"

namespace lianqi::junqi {

/// Steps, scrubs and plays through a recorded game, from any seat or with everything shown.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(App& app, Session session);

    void draw(ui::Ui& ui) override;
    void update() override;

private:
    std::size_t cursor() const { return session_.history.cursor(); }
    /// Stops the playing first.
    void goTo(std::size_t count);
    void seek(std::size_t count);
    void goToFight(int direction);
    void togglePlaying();
    void choosePlayOn();
    void playOn(Seat seat, BotLevel level);

    void drawControls(ui::Ui& ui, const Corners& corners);
    void drawViewers(ui::Ui& ui, Rect rect);

    Session session_;
    /// Known for a game that was played here.
    std::optional<Seating> seating_;
    std::vector<Entry> entries_;
    /// Everything, and then each seat that took part.
    std::vector<Viewer> viewers_;
    int viewer_ = 0;
    Seat bottom_;
    Message outcome_;
    BoardView board_;
    BattleLog log_;
    Inspector inspector_;
    SwingGraph graph_;
    Task graphTask_;
    bool playing_ = false;
};

} // namespace lianqi::junqi
