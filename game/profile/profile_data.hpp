#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>

namespace lianqi {

inline constexpr int profileFormat = 1;

/// The best that the player has done on a level. Each part is the best of its own.
struct Record {
    int stars = 0;
    std::optional<long long> score;
    std::optional<long long> cost;
    std::optional<long long> millis;

    void improve(const Record& other);
    bool operator==(const Record&) const = default;
};

/// What profile.json holds.
struct ProfileData {
    std::map<std::string, std::variant<bool, int, std::string>, std::less<>> settings;
    /// By level id.
    std::map<std::string, Record, std::less<>> records;

    /// Takes the other's settings, and the better of both records.
    void merge(const ProfileData& other);
    bool operator==(const ProfileData&) const = default;
};

/// Throws Error if the file is damaged, or from a later version.
ProfileData readProfile(std::string_view bytes);
std::string writeProfile(const ProfileData& data);

} // namespace lianqi
