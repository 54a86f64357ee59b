#include "game/platform/speaker.hpp"

#include <list>
#include <optional>

#include <SFML/Audio.hpp>
#include <fcntl.h>
#include <unistd.h>

namespace lianqi::platform {
namespace {

// An open device costs about 1% of a core, even in silence.
constexpr std::chrono::seconds releaseAfter(4);
constexpr std::size_t maxVoices = 12;

/// The sound libraries print dozens of lines while they look for a device, and have no switch for it.
class QuietStandardError {
public:
    QuietStandardError() {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ~QuietStandardError() {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }
    QuietStandardError(const QuietStandardError&) = delete;
    QuietStandardError& operator=(const QuietStandardError&) = delete;

private:
    int saved_ = dup(STDERR_FILENO);
};

/// SFML holds the device open for as long as one of these lives.
class Voice {
public:
    explicit Voice(const Samples& samples) {
#if SFML_VERSION_MAJOR >= 3
        const bool loaded =
            buffer_.loadFromSamples(samples.data(), samples.size(), 1, sampleRate, {sf::SoundChannel::Mono});
#else
        const bool loaded = buffer_.loadFromSamples(samples.data(), samples.size(), 1, sampleRate);
#endif
        if (loaded) {
            sound_.emplace(buffer_).play();
        }
    }

private:
    sf::SoundBuffer buffer_;
    std::optional<sf::Sound> sound_;
};

} // namespace

void Speaker::play(std::function<Samples()> make) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(make));
    if (!thread_.joinable()) {
        thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    }
    wake_.notify_one();
}

void Speaker::serve(const std::stop_token& stop) {
    std::list<Voice> voices;
    while (!stop.stop_requested()) {
        std::vector<std::function<Samples()>> due;
        {
            std::unique_lock lock(mutex_);
            wake_.wait_for(lock, stop, releaseAfter, [&] { return !waiting_.empty(); });
            due.swap(waiting_);
        }
        if (due.empty()) {
            voices.clear();
        }
        for (const auto& make : due) {
            std::optional<QuietStandardError> quiet;
            if (voices.empty()) {
                quiet.emplace();
            }
            voices.emplace_back(make());
            if (voices.size() > maxVoices) {
                voices.pop_front();
            }
        }
    }
}

} // namespace lianqi::platform
