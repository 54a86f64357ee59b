#include "game/ui/sounds.hpp"

#include <algorithm>
#include <cstdlib>

#include <doctest/doctest.h>

namespace lianqi::ui {
namespace {

TEST_CASE("every sound can be heard, leaves room for another, and starts and ends without a click") {
    constexpr int fullScale = 32'767;
    for (int sound = 0; sound <= static_cast<int>(Sound::Lose); ++sound) {
        for (const int semitones : {0, 12}) {
            CAPTURE(sound);
            const platform::Samples samples = synthesize(static_cast<Sound>(sound), semitones, 1);
            const int peak =
                std::abs(std::ranges::max(samples, {}, [](int sample) { return std::abs(sample); }));
            CHECK(peak > fullScale / 50);
            CHECK(peak < fullScale * 2 / 3);
            CHECK(std::abs(samples.front()) < fullScale / 500);
            CHECK(std::abs(samples.back()) < fullScale / 500);
        }
    }
}

} // namespace
} // namespace lianqi::ui
