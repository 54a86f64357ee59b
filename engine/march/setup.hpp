#pragma once

#include "engine/level/setup.hpp"
#include "engine/march/map.hpp"

namespace lianqi::march {

/// A March level's own keys.
class Setup final : public lianqi::Setup {
public:
    Setup(Rows written, Grid cells) : rows(std::move(written)), grid(cells) {}

    Rows rows;
    Grid grid;

    const Rules& rules() const override;
    void write(Json& level) const override;
    std::vector<Fault> faults() const override;
    bool needsDeal() const override { return false; }
    Deal deal(Seed seed) const override;
    std::unique_ptr<lianqi::Position> start() const override;
};

const Rules& rules();

} // namespace lianqi::march
