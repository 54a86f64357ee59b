#pragma once

#include "game/app/app.hpp"
#include "game/net/table_plan.hpp"
#include "game/ui/inputs.hpp"
#include "game/ui/text_field.hpp"

namespace lianqi::net {

/// Host or Join. Nothing listens, and nothing is called, until the player chooses one.
class FriendsScreen final : public Screen {
public:
    explicit FriendsScreen(App& app);

    void draw(ui::Ui& ui) override;
    void onShown() override;

private:
    static constexpr std::size_t longestInvitation = 300;

    void drawHosting(ui::Form& form);
    void drawListening(ui::Form& form);
    void drawJoining(ui::Form& form);
    void paste();
    void fillIn(const TypedInvitation& typed);
    Endpoint listening() const;
    void host();
    void resume(const Path& save);
    void join();

    /// What the table may listen on.
    std::vector<std::string> addresses_;
    std::vector<Path> saves_;
    ui::TextField name_{4 * maxNameLength};
    ui::TextField port_{5};
    ui::TextField address_{longestInvitation};
    ui::TextField code_{30};
};

} // namespace lianqi::net
