#pragma once

#include <algorithm>

#include "game/profile/profile_data.hpp"
#include "game/profile/scribe.hpp"

namespace lianqi {

/// A bool, an int or a string. Whoever uses a setting declares it. Its key is in lower case.
template <class Value>
struct Setting {
    std::string_view key;
    Value usual{};
};

/// The player's settings and records. A change is merged into the file as it is then, under a lock, so two
/// copies of the program keep each other's progress.
class Profile {
public:
    /// A file that cannot be used is set aside, and `report` is told, perhaps on the scribe's thread.
    Profile(Path file, Scribe& scribe, Scribe::Report report);
    ~Profile(); // NOLINT(bugprone-exception-escape)
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    template <class Value>
    Value get(const Setting<Value>& setting) const {
        const auto found = data_.settings.find(setting.key);
        const Value* value = found == data_.settings.end() ? nullptr : std::get_if<Value>(&found->second);
        return value != nullptr ? *value : setting.usual;
    }

    /// For a number that must be in range whatever the file says.
    int get(const Setting<int>& setting, int low, int high) const {
        return std::clamp(get(setting), low, high);
    }

    template <class Value>
    void set(const Setting<Value>& setting, std::type_identity_t<Value> value) {
        ProfileData changes;
        changes.settings.emplace(setting.key, std::move(value));
        apply(changes);
    }

    Record record(std::string_view id) const;
    void improve(const std::string& id, const Record& record);

private:
    void apply(const ProfileData& changes);
    ProfileData load() const;
    void store();

    Path file_;
    Scribe& scribe_;
    Scribe::Report report_;
    ProfileData data_;
    std::mutex mutex_;
    ProfileData unsaved_;
};

} // namespace lianqi
