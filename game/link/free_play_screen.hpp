#pragma once

#include "engine/link/free_play.hpp"
#include "game/app/app.hpp"
#include "game/play/session.hpp"
#include "game/ui/inputs.hpp"

namespace lianqi::link {

/// Chooses a board's size, gravity and difficulty, or takes a friend's code.
class FreePlayScreen final : public Screen {
public:
    explicit FreePlayScreen(App& app);

    void draw(ui::Ui& ui) override;

private:
    void drawOptions(ui::Form& form);
    void start(const FreePlay& options);

    FreePlay options_;
};

/// Games with the same options share one record, whatever their deal.
Session freeSession(const FreePlay& options, const Places& places);
Session dailySession(std::chrono::year_month_day date, const Places& places);

/// What a free game was dealt from. Nothing for any other game, or one from another version of the dealer.
std::optional<FreePlay> optionsOf(const Session& session);

void addGravityRow(ui::Form& form, Gravity gravity, const std::function<void(Gravity)>& set);

} // namespace lianqi::link
