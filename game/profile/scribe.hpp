#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <set>
#include <thread>

#include "engine/level/file.hpp"

namespace lianqi {

/// Writes files on a thread of its own, in order, so that a slow disk never holds up a frame.
/// It finishes its work before it is destroyed.
class Scribe {
public:
    using Report = std::function<void(const Message&)>;

    /// `report` is called on the scribe's thread, once for each trouble until a write succeeds again.
    explicit Scribe(Report report);

    /// `job` may throw Error. It replaces one for the same file that is still waiting.
    void later(const Path& file, std::function<void()> job);
    void remove(const Path& file);

    /// Waits until all is written.
    void flush();

private:
    struct Job {
        Path file;
        std::function<void()> run;
    };

    void serve(const std::stop_token& stop);
    void attempt(const Job& job);

    Report report_;
    std::set<Path> failingFolders_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Job> waiting_;
    bool writing_ = false;
    std::jthread thread_;
};

} // namespace lianqi
