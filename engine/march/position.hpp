#pragma once

#include "engine/core/position.hpp"
#include "engine/march/map.hpp"

namespace lianqi::march {

/// A march in progress. A move is the name of the cell entered.
class Position final : public lianqi::Position {
public:
    explicit Position(std::shared_ptr<const Map> map) : map_(std::move(map)), here_(*map_->start()) {}

    const std::shared_ptr<const Map>& map() const { return map_; }
    Cell here() const { return here_; }
    /// Of every step so far.
    int cost() const { return cost_; }
    bool arrived() const { return here_ == map_->end(); }

    std::unique_ptr<lianqi::Position> clone() const override;
    std::string play(std::string_view move) override;
    std::string status() const override;
    void describe(Json& answer, const Query& query) const override;
    std::string diagram(const Query& query) const override;
    Json legalMoves() const override;
    Solution solve(Query& query) const override;

private:
    std::shared_ptr<const Map> map_;
    Cell here_;
    int cost_ = 0;
};

} // namespace lianqi::march
