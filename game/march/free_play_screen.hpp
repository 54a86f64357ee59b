#pragma once

#include "engine/march/map.hpp"
#include "game/app/app.hpp"
#include "game/ui/inputs.hpp"

namespace lianqi::march {

/// Makes random maps of a chosen size and grid, and shows each before it is played.
class FreePlayScreen final : public Screen {
public:
    explicit FreePlayScreen(App& app);

    void draw(ui::Ui& ui) override;

private:
    void addOptions(ui::Form& form);
    void makeMap();
    void start();

    /// Null while one is being made.
    std::shared_ptr<const Map> map_;
    Task task_;
};

} // namespace lianqi::march
