#include "game/app/workers.hpp"

#include <utility>

#include "engine/core/message.hpp"

namespace lianqi {

Task& Task::operator=(Task&& other) noexcept {
    stop_.request_stop();
    stop_ = std::move(other.stop_);
    return *this;
}

Task Workers::launch(std::function<Delivery(const std::stop_token&)> work) {
    const std::stop_source stop;
    Worker& worker = workers_.emplace_back();
    worker.thread = std::jthread([this, &worker, stop, work = std::move(work)] {
        Delivery delivery;
        try {
            delivery = work(stop.get_token());
        } catch (const Error& error) {
            delivery = [error] { throw Error(error); };
        }
        post([source = stop, delivery = std::move(delivery)]() mutable {
            // Only the first request succeeds: this both finds a cancelled task and marks a live one as done.
            if (source.request_stop()) {
                delivery();
            }
        });
        worker.finished = true;
    });
    return Task(stop);
}

void Workers::post(Delivery delivery) {
    const std::scoped_lock lock(mutex_);
    inbox_.push_back(std::move(delivery));
    posted_.notify_one();
}

std::vector<Workers::Delivery> Workers::collect() {
    workers_.remove_if([](const Worker& worker) { return worker.finished.load(); });
    const std::scoped_lock lock(mutex_);
    return std::exchange(inbox_, {});
}

void Workers::sleep(std::chrono::duration<double> time) {
    std::unique_lock lock(mutex_);
    posted_.wait_for(lock, time, [&] { return !inbox_.empty(); });
}

bool Workers::busy() {
    const std::scoped_lock lock(mutex_);
    return !workers_.empty() || !inbox_.empty();
}

} // namespace lianqi
