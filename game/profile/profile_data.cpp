#include "game/profile/profile_data.hpp"

#include <climits>

#include <nlohmann/json.hpp>

#include "engine/level/file.hpp"
#include "engine/level/json_text.hpp"

namespace lianqi {
namespace {

struct Measure {
    const char* key;
    std::optional<long long> Record::*value;
    bool higherIsBetter;
};

constexpr std::array<Measure, 3> measures{
    {{"score", &Record::score, true}, {"cost", &Record::cost, false}, {"millis", &Record::millis, false}}};

Record readRecord(const Field& field) {
    constexpr long long largest = 1LL << 53U;
    Record record{field.require("stars").integer(0, 3)};
    for (const Measure& measure : measures) {
        if (const auto value = field.find(measure.key)) {
            record.*measure.value = value->wideInteger(-largest, largest);
        }
    }
    return record;
}

} // namespace

void Record::improve(const Record& other) {
    stars = std::max(stars, other.stars);
    for (const Measure& measure : measures) {
        std::optional<long long>& best = this->*measure.value;
        const std::optional<long long>& rival = other.*measure.value;
        if (rival && (!best || (*rival > *best) == measure.higherIsBetter)) {
            best = rival;
        }
    }
}

void ProfileData::merge(const ProfileData& other) {
    for (const auto& [key, value] : other.settings) {
        settings[key] = value;
    }
    for (const auto& [id, record] : other.records) {
        records[id].improve(record);
    }
}

ProfileData readProfile(std::string_view bytes) {
    const Json document = parseJson(bytes);
    const Field file(document);
    checkFormat(file, profileFormat);
    constexpr std::array<std::string_view, 3> keys{"format", "settings", "records"};
    file.allowOnly(keys);

    ProfileData data;
    for (const auto& [key, value] : file.require("settings").entries()) {
        if (value.isText()) {
            data.settings[key] = value.text();
        } else if (value.json().is_boolean()) {
            data.settings[key] = value.boolean();
        } else {
            data.settings[key] = value.integer(INT_MIN, INT_MAX);
        }
    }
    for (const Field& record : file.require("records").items(maxFileSize)) {
        data.records[record.require("id").text()].improve(readRecord(record));
    }
    return data;
}

std::string writeProfile(const ProfileData& data) {
    Json settings = Json::object();
    for (const auto& setting : data.settings) {
        std::visit([&](const auto& value) { settings[setting.first] = value; }, setting.second);
    }
    // A list, not an object: keys are read in any letter case, but ids are exact.
    Json records = Json::array();
    for (const auto& [id, record] : data.records) {
        Json& entry = records.emplace_back(Json{{"id", id}, {"stars", record.stars}});
        for (const Measure& measure : measures) {
            if (const auto& value = record.*measure.value) {
                entry[measure.key] = *value;
            }
        }
    }
    return tidyJson({{"format", profileFormat}, {"settings", settings}, {"records", records}});
}

} // namespace lianqi
