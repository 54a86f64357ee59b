#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace lianqi::platform {

inline constexpr int sampleRate = 44'100;

/// Mono sound.
using Samples = std::vector<std::int16_t>;

/// Plays sounds on a thread of its own, so that neither making one nor opening the device holds up a frame.
/// With no device, it is silent.
class Speaker {
public:
    void play(std::function<Samples()> make);

private:
    void serve(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::vector<std::function<Samples()>> waiting_;
    std::jthread thread_;
};

} // namespace lianqi::platform
