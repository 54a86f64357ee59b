#include "game/ui/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "engine/core/random.hpp"

namespace lianqi::ui {
namespace {

/// A struck note, as on a small marimba.
struct Note {
    double start;
    double hertz;
    double seconds;
    double loudness = 1;
    /// The share that is a knock or a rumble instead of a tone.
    double noise = 0;
};

// The tunes keep to one pentatonic scale, so sounds that overlap agree.
const std::vector<Note>& notesOf(Sound sound) {
    static const std::map<Sound, std::vector<Note>> tunes{
        {Sound::Tap, {{0, 587, 0.05, 0.45, 0.2}}},
        {Sound::Select, {{0, 784, 0.09, 0.6, 0.1}}},
        {Sound::Match, {{0, 523, 0.16, 0.8}, {0.06, 784, 0.26, 0.8}}},
        {Sound::Refuse, {{0, 220, 0.11, 0.9}, {0.09, 196, 0.16, 0.9}}},
        {Sound::Step, {{0, 330, 0.07, 0.9, 0.45}}},
        {Sound::Shuffle,
         {{0, 440, 0.06, 0.6, 0.6},
          {0.06, 523, 0.06, 0.6, 0.6},
          {0.12, 392, 0.06, 0.6, 0.6},
          {0.18, 587, 0.12, 0.7, 0.3}}},
        {Sound::Hint, {{0, 1047, 0.2, 0.45}, {0.08, 1319, 0.3, 0.45}}},
        {Sound::Tick, {{0, 1175, 0.035, 0.4, 0.2}}},
        {Sound::Turn, {{0, 659, 0.22, 0.5}, {0.11, 880, 0.32, 0.5}}},
        {Sound::Capture, {{0, 262, 0.09, 1, 0.5}, {0.07, 523, 0.14, 0.7}, {0.14, 659, 0.24, 0.7}}},
        {Sound::Repulse, {{0, 262, 0.09, 1, 0.5}, {0.08, 220, 0.16, 0.8}, {0.17, 165, 0.28, 0.9}}},
        {Sound::Blast, {{0, 98, 0.5, 1.3, 0.7}, {0, 262, 0.12, 0.7, 0.8}}},
        {Sound::Win,
         {{0, 523, 0.3, 0.7},
          {0.11, 659, 0.3, 0.7},
          {0.22, 784, 0.3, 0.7},
          {0.33, 880, 0.3, 0.7},
          {0.48, 1047, 0.9, 0.7},
          {0.48, 523, 0.9, 0.5}}},
        {Sound::Lose, {{0, 392, 0.3, 0.7}, {0.18, 330, 0.3, 0.7}, {0.36, 220, 0.8, 0.8}}},
    };
    return tunes.at(sound);
}

void mixIn(std::vector<double>& wave, const Note& note, double hertz) {
    constexpr double attackSeconds = 0.004;
    const auto first = static_cast<std::size_t>(note.start * platform::sampleRate);
    const int count = static_cast<int>(note.seconds * platform::sampleRate);
    wave.resize(std::max(wave.size(), first + count));
    Random random(first);
    const double step = 2 * std::numbers::pi * hertz / platform::sampleRate;
    double rumble = 0;
    for (int i = 0; i < count; ++i) {
        const double part = 1.0 * i / count;
        // It starts and ends at silence, so that it cannot click.
        const double envelope =
            std::min(1.0, i / (attackSeconds * platform::sampleRate)) * std::exp(-3.5 * part) * (1 - part);
        const double tone = std::sin(step * i) + 0.25 * std::sin(4 * step * i) * std::exp(-14 * part);
        rumble += std::min(1.0, 3 * step) * (2 * random.fraction() - 1 - rumble);
        wave[first + i] += note.loudness * envelope * std::lerp(tone, 4 * rumble, note.noise);
    }
}

} // namespace

platform::Samples synthesize(Sound sound, int semitones, double volume) {
    // Leaves room for several sounds at once.
    constexpr double fullScale = 0.3 * 32767;
    std::vector<double> wave;
    for (const Note& note : notesOf(sound)) {
        mixIn(wave, note, note.hertz * std::exp2(semitones / 12.0));
    }
    platform::Samples samples(wave.size());
    std::ranges::transform(wave, samples.begin(), [&](double level) {
        return static_cast<std::int16_t>(level * volume * fullScale);
    });
    return samples;
}

} // namespace lianqi::ui
