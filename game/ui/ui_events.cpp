#include <utility>

#include "engine/core/text.hpp"
#include "game/ui/ui.hpp"

namespace lianqi::ui {
namespace {

bool offer(const Control* control, const Event& event) {
    return control != nullptr && control->handle && control->handle(event);
}

/// How far `to` is from `from` going in `direction`, where straying sideways counts for more.
double detour(Rect from, Rect to, Point direction) {
    const Point offset = to.center() - from.center();
    const Rect shared = from.overlap(to);
    const bool across = direction.x != 0;
    const double ahead = -(across ? shared.width : shared.height);
    if (offset.x * direction.x + offset.y * direction.y <= 1 || (ahead < -1 && shared.empty())) {
        return std::numeric_limits<double>::infinity();
    }
    const double aside = std::max(0.0, -(across ? shared.height : shared.width));
    return ahead + 4 * aside + 0.1 * std::abs(across ? offset.y : offset.x);
}

} // namespace

bool Ui::handle(Event event) {
    using Kind = Event::Kind;
    if (event.kind == Kind::Key) {
        return key(event);
    }
    if (event.kind == Kind::Text) {
        const std::string spent = std::exchange(spentKey_, {});
        return (spent.empty() || folded(event.text) != folded(spent == "Space" ? " " : spent)) &&
               offer(find(focused_), event);
    }
    pointer_ = event.at = event.at / canvas.scale();
    const bool hoverChanged = updateHover();
    const bool used = event.kind == Kind::Press     ? press(event)
                      : event.kind == Kind::Release ? release(event)
                      : event.kind == Kind::Wheel
                          ? wheel(event)
                          : offer(find(pressed_.empty() ? hovered_ : pressed_), event);
    return used || hoverChanged;
}

const Control* Ui::under(Point point) const {
    const auto found = std::find_if(controls_.rbegin(), controls_.rend(),
                                    [&](const Placed& placed) { return placed.reachable.contains(point); });
    return found == controls_.rend() ? nullptr : &found->control;
}

bool Ui::updateHover() {
    const Control* control = under(pointer_);
    const std::string id = control == nullptr ? "" : control->id;
    return std::exchange(hovered_, id) != id;
}

bool Ui::press(const Event& event) {
    const Control* control = find(hovered_);
    pressed_ = hovered_;
    focused_ = control != nullptr && control->takesText ? control->id : "";
    offer(control, event);
    return true;
}

bool Ui::release(const Event& event) {
    const Control* control = find(std::exchange(pressed_, ""));
    if (!offer(control, event) && control != nullptr && control->activate && control->id == hovered_ &&
        event.button == MouseButton::Left) {
        control->activate();
    }
    return true;
}

bool Ui::wheel(const Event& event) {
    return std::any_of(controls_.rbegin(), controls_.rend(), [&](const Placed& placed) {
        return placed.reachable.contains(pointer_) && offer(&placed.control, event);
    });
}

bool Ui::key(const Event& event) {
    const std::string& name = event.text;
    const Control* focus = find(focused_);
    spentKey_.clear();
    if (offer(focus, event)) {
        return true;
    }
    if (focus != nullptr && focus->activate && (name == "Enter" || name == "Space")) {
        spentKey_ = name;
        focus->activate();
        return true;
    }
    if (focus != nullptr && !focus->handle && name == "Space") {
        return true;
    }
    const bool typing = focus != nullptr && focus->takesText;
    const bool isCommand =
        name.starts_with("Ctrl+") || name == "Esc" || name == "Enter" || (name.size() > 1 && name[0] == 'F');
    if (typing && (name == "Esc" || name == "Enter")) {
        focused_.clear();
        if (name == "Esc" && !covered_) {
            return true;
        }
    }
    if (const auto found = shortcuts_.find(name); found != shortcuts_.end() && (!typing || isCommand)) {
        spentKey_ = name;
        found->second();
        return true;
    }
    return navigate(name) || typing;
}

bool Ui::navigate(const std::string& key) {
    static const std::map<std::string, Point> directions{
        {"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}};
    std::vector<const Control*> stops;
    for (std::size_t index = 0; index < controls_.size(); ++index) {
        if (const Control& control = controls_[(firstStop_ + index) % controls_.size()].control;
            control.focusable) {
            stops.push_back(&control);
        }
    }
    if (stops.empty() || (key != "Tab" && key != "Shift+Tab" && !directions.contains(key))) {
        return false;
    }
    const auto current = std::ranges::find(stops, find(focused_));
    const Control* next = key == "Shift+Tab" ? stops.back() : stops.front();
    if (current != stops.end() && directions.contains(key)) {
        const auto cost = [&](const Control* stop) {
            return detour((*current)->area, stop->area, directions.at(key));
        };
        next = std::ranges::min(stops, {}, cost);
        next = std::isinf(cost(next)) ? *current : next;
    } else if (current != stops.end()) {
        next = stops[(current - stops.begin() + (key == "Tab" ? 1 : stops.size() - 1)) % stops.size()];
    }
    focused_ = next->id;
    focusMoved_ = true;
    return true;
}

} // namespace lianqi::ui
