#include "game/net/bot.hpp"

#include <nlohmann/json.hpp>

#include "game/net/protocol.hpp"

namespace lianqi::net {

Bot::Bot(BotStyle style, Pace pace, std::function<void()> wake)
    : style_(style), pace_(pace), wake_(std::move(wake)), random_(secretSeed()) {}

Bot::~Bot() = default;

std::optional<Json> Bot::step(const Follower& follower, Time now) {
    constexpr Time hurriedPause = 100ms;
    if (follower.question() != question_) {
        question_ = follower.question();
        thinker_ = {};
        answer_ = {};
        if (question_) {
            dueAt_ = now + (pace_ == Pace::Human     ? follower.hesitation(style_.skill, random_)
                            : pace_ == Pace::Hurried ? hurriedPause
                                                     : 0ms);
            std::packaged_task<std::shared_ptr<const Json>(const std::stop_token&)> task(
                [thought = follower.think(style_, random_.next())](const std::stop_token& stop) {
                    return std::make_shared<const Json>(thought(stop));
                });
            answer_ = task.get_future();
            thinker_ = std::jthread([this, task = std::move(task)](const std::stop_token& stop) mutable {
                task(stop);
                wake_();
            });
        }
    }
    if (answer_.valid() && now >= dueAt_ && answer_.wait_for(0s) == std::future_status::ready) {
        return *answer_.get();
    }
    return std::nullopt;
}

} // namespace lianqi::net
