#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

namespace lianqi {

/// Work in the background. Destroying or replacing it stops the work, and its result is never delivered.
class Task {
public:
    Task() = default;
    explicit Task(std::stop_source stop) : stop_(std::move(stop)) {}
    Task(Task&&) noexcept = default;
    Task& operator=(Task&& other) noexcept;
    ~Task() { stop_.request_stop(); }

    /// Until its result has been delivered.
    bool running() const { return stop_.stop_possible() && !stop_.stop_requested(); }

private:
    std::stop_source stop_{std::nostopstate};
};

/// Runs long work off the frame loop, and brings the results back to it.
class Workers {
public:
    using Delivery = std::function<void()>;

    /// `work` runs on its own thread, so it must capture by value. `done` gets its result on the frame loop.
    /// An Error that `work` throws is thrown again there.
    template <class Work, class Done>
    [[nodiscard]] Task start(Work work, Done done) {
        return launch(
            [work = std::move(work), done = std::move(done)](const std::stop_token& stop) -> Delivery {
                auto result = std::make_shared<decltype(work(stop))>(work(stop));
                return [done, result] { done(std::move(*result)); };
            });
    }

    /// From any thread.
    void post(Delivery delivery);

    /// What has been posted since the last call, for the frame loop to run.
    std::vector<Delivery> collect();

    /// Returns early if something is posted.
    void sleep(std::chrono::duration<double> time);

    /// Whether any work is still to be collected.
    bool busy();

private:
    struct Worker {
        std::atomic<bool> finished = false;
        std::jthread thread;
    };

    Task launch(std::function<Delivery(const std::stop_token&)> work);

    std::mutex mutex_;
    std::condition_variable posted_;
    std::vector<Delivery> inbox_;
    std::list<Worker> workers_;
};

} // namespace lianqi
