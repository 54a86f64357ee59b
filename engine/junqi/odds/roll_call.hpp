#pragma once

#include "engine/junqi/odds/deductions.hpp"

namespace lianqi::junqi {

/// Rules out the ranks that an army's counts leave no room for.
class RollCall {
public:
    /// The army must outlive this.
    explicit RollCall(const Army& army) : army_(&army) {}

    /// Keeps exactly the ranks that each piece has in some way of making up a whole army.
    void narrow(PerStation<RankSet>& possible);

private:
    bool enlist(int soldier, RankSet& tried);

    const Army* army_;
    /// The army's pieces, and then its missing ones.
    std::array<RankSet, armySize> options_{};
    /// One way to make up the army, kept from call to call.
    std::array<std::optional<Rank>, armySize> posts_{};
    PerRank<int> vacancies_ = armyCounts;
};

} // namespace lianqi::junqi
