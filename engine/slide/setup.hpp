#pragma once

#include "engine/level/setup.hpp"
#include "engine/slide/notation.hpp"

namespace lianqi::slide {

/// A sliding puzzle's own key, its board. An unsolvable one is no fault of form: `solve` calls it impossible.
class Setup final : public lianqi::Setup {
public:
    explicit Setup(const Layout& written) : layout(written) {}

    Layout layout;

    const Rules& rules() const override;
    void write(Json& level) const override;
    std::vector<Fault> faults() const override { return {}; }
    bool needsDeal() const override { return !layout.board; }
    Deal deal(Seed seed) const override;
    std::unique_ptr<lianqi::Position> start() const override;
};

const Rules& rules();

} // namespace lianqi::slide
