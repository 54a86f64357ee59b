#include "game/profile/scribe.hpp"

namespace lianqi {

Scribe::Scribe(Report report)
    : report_(std::move(report)), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void Scribe::later(const Path& file, std::function<void()> job) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_, [&](const Job& waiting) { return waiting.file == file; });
    waiting_.push_back({file, std::move(job)});
    changed_.notify_all();
}

void Scribe::remove(const Path& file) {
    later(file, [file] {
        std::error_code ignored; // A file that stays behind loses nothing.
        std::filesystem::remove(file, ignored);
    });
}

void Scribe::flush() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return waiting_.empty() && !writing_; });
}

void Scribe::serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return !waiting_.empty(); })) {
        const Job job = std::move(waiting_.front());
        waiting_.pop_front();
        writing_ = true;
        lock.unlock();
        attempt(job);
        lock.lock();
        writing_ = false;
        changed_.notify_all();
    }
}

void Scribe::attempt(const Job& job) {
    try {
        job.run();
        failingFolders_.erase(job.file.parent_path());
    } catch (const Error& error) {
        if (failingFolders_.insert(job.file.parent_path()).second) {
            report_(error.message());
        }
    }
}

} // namespace lianqi
