#pragma once

#include "game/net/screens/visit.hpp"
#include "game/play/result_sheet.hpp"

namespace lianqi::net {

/// What every game at a network table has: news of the other players, a menu that stops nothing, the sign of
/// a dropped connection, and the result with its rematch. A game adds its board.
class TableScreen : public Screen {
public:
    TableScreen(App& app, Visit& visit) : Screen(app), visit_(visit), room_(visit.room()) {}

    void draw(ui::Ui& ui) final;
    void update() final;
    void onShown() final { update(); }

protected:
    virtual void drawTable(ui::Ui& ui) = 0;
    /// Catches up with the visit's game. Called at the start, and then with every update.
    virtual void follow() = 0;
    /// A line for the player.
    virtual void say(const Message& text, Color color) = 0;
    /// For a game that is over. Leaving and a rematch are added to its buttons.
    virtual Result result() = 0;
    /// When the last move has been played out.
    virtual double stillAt() const = 0;

    Visit& visit() const { return visit_; }
    /// The chairs as they were in this game, which stay so while the lobby fills for the next.
    const Room& room() const { return room_; }
    template <class Own>
    const Own& game() const {
        return dynamic_cast<const Own&>(*visit_.guest().game());
    }

    /// Gives the rest of the top strip.
    Rect drawHeader(ui::Ui& ui, const Message& overline, const Message& heading, double width);
    /// The phrases, and the menu or else the result.
    Buttons tableButtons();

private:
    void noteChairs();
    void openMenu();
    void drawOutage(ui::Ui& ui) const;

    Visit& visit_;
    Room room_;
    std::optional<double> resultAt_;
    bool resultPutAside_ = false;
};

} // namespace lianqi::net
