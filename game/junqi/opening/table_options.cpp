#include "game/junqi/opening/table_options.hpp"

#include "game/junqi/table/words.hpp"

namespace lianqi::junqi {
namespace {

constexpr std::array clockSeconds{0, 15, 30, 60};

int choiceIn(const Profile& profile, const Setting<int>& setting, std::size_t count) {
    return profile.get(setting, 0, static_cast<int>(count) - 1);
}

} // namespace

Sights::Sights(Mode mode) {
    for (const See see : {See::Own, See::Partner, See::All}) {
        if (see != See::Partner || mode == Mode::Four) {
            values.push_back(see);
            labels.push_back(labelOf(see, mode));
        }
    }
}

int Sights::indexOf(See see) const {
    const auto found = std::ranges::find(values, see);
    return found == values.end() ? 0 : static_cast<int>(found - values.begin());
}

See TableOptions::seeIn(const Profile& profile, Mode mode) const {
    const Sights sights(mode);
    return sights.values[sights.indexOf(static_cast<See>(choiceIn(profile, sight, seeNames.size())))];
}

int TableOptions::secondsIn(const Profile& profile) const {
    return clockSeconds[choiceIn(profile, clock, clockSeconds.size())];
}

void TableOptions::addSightRow(Profile& profile, ui::Form& form, Mode mode) const {
    const Sights sights(mode);
    form.segmented("see|Pieces"_msg, sights.labels, sights.indexOf(seeIn(profile, mode)),
                   [&profile, setting = sight, values = sights.values](int choice) {
                       profile.set(setting, static_cast<int>(values[choice]));
                   });
}

void TableOptions::addClockRow(Profile& profile, ui::Form& form) const {
    std::array<Message, clockSeconds.size()> labels;
    std::ranges::transform(clockSeconds, labels.begin(), [](int seconds) {
        return seconds == 0 ? "clock|None"_msg : "clock|{} s"_msg(seconds);
    });
    form.segmented("Move clock"_msg, labels, choiceIn(profile, clock, clockSeconds.size()),
                   [&profile, setting = clock](int choice) { profile.set(setting, choice); });
}

} // namespace lianqi::junqi
