#pragma once

#include "engine/level/setup.hpp"
#include "engine/march/map.hpp"

namespace lianqi::march {

/// A March level's own keys.
class Setup final : public lianqi::Setup {
public:
    Setup(const Rows& rows, Grid cells) : grid(cells) { setRows(rows); }

    Grid grid;

    Rows rows() const;
    void setRows(const Rows& rows);
    Map map() const { return {rows(), grid}; }

    const Rules& rules() const override;
    void write(Json& level) const override;
    std::vector<Fault> faults() const override;
    bool needsDeal() const override { return false; }
    Deal deal(Seed seed) const override;
    std::unique_ptr<lianqi::Position> start() const override;

private:
    /// Copies share the rows that neither has changed, so the editor's undo does not hold a map for each
    /// stroke.
    std::vector<std::shared_ptr<const std::string>> rows_;
};

const Rules& rules();

} // namespace lianqi::march
