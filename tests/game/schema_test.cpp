#include <regex>
#include <set>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "engine/junqi/setup.hpp"
#include "engine/level/json_text.hpp"
#include "engine/level/writing.hpp"
#include "game/game.hpp"
#include "tests/support/files.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi {
namespace {

const Json& schema() {
    static const Json document = Json::parse(readFile(test::sourceFolder() / "assets/level.schema.json"));
    return document;
}

bool meets(const Json& value, const Json& rules);

bool meetsMembers(const Json& value, const Json& rules) {
    for (auto member = value.begin(); member != value.end(); ++member) {
        const bool named = rules.contains("properties") && rules["properties"].contains(member.key());
        if (!meets(member.key(), rules.value("propertyNames", Json::object())) ||
            !meets(*member, named ? rules["properties"][member.key()]
                                  : rules.value("additionalProperties", Json::object()))) {
            return false;
        }
    }
    return std::ranges::all_of(rules.value("required", Json::array()),
                               [&](const Json& key) { return value.contains(key.get<std::string>()); });
}

bool meetsKeyword(const Json& value, const std::string& keyword, const Json& rule, const Json& rules) {
    const auto met = [&](const Json& part) { return meets(value, part); };
    const std::map<std::string, std::function<bool()>> checks{
        {"$ref", [&] { return met(schema()[Json::json_pointer(rule.get<std::string>().substr(1))]); }},
        {"type", [&] { return rule == "integer" ? value.is_number_integer() : rule == value.type_name(); }},
        {"enum", [&] { return std::count(rule.begin(), rule.end(), value) > 0; }},
        {"minimum", [&] { return value >= rule; }},
        {"maximum", [&] { return value <= rule; }},
        {"minItems", [&] { return value.size() >= rule.get<std::size_t>(); }},
        {"maxItems", [&] { return value.size() <= rule.get<std::size_t>(); }},
        {"maxLength", [&] { return value.get<std::string>().size() <= rule.get<std::size_t>(); }},
        {"pattern",
         [&] { return std::regex_search(value.get<std::string>(), std::regex(rule.get<std::string>())); }},
        {"items",
         [&] {
             return !value.is_array() || std::all_of(value.begin(), value.end(),
                                                     [&](const Json& item) { return meets(item, rule); });
         }},
        {"allOf", [&] { return std::all_of(rule.begin(), rule.end(), met); }},
        {"anyOf", [&] { return std::any_of(rule.begin(), rule.end(), met); }},
        {"if", [&] { return !met(rule) || met(rules["then"]); }},
    };
    static const std::set<std::string> others{
        "$schema", "title",      "description",          "default",       "examples", "definitions",
        "then",    "properties", "additionalProperties", "propertyNames", "required"};
    return others.contains(keyword) || checks.at(keyword)();
}

/// As much of JSON Schema as ours uses. Any other keyword throws.
bool meets(const Json& value, const Json& rules) {
    for (auto rule = rules.begin(); rule != rules.end(); ++rule) {
        if (!meetsKeyword(value, rule.key(), *rule, rules)) {
            return false;
        }
    }
    return !value.is_object() || meetsMembers(value, rules);
}

bool loads(const Json& level) {
    return test::refusalOf([&] { readDraft(level.dump(), rulebook()); }).empty();
}

std::vector<std::string> namesIn(const Json& object) {
    std::vector<std::string> names;
    for (auto member = object.begin(); member != object.end(); ++member) {
        names.push_back(member.key());
    }
    return names;
}

/// Values on both sides of each bound that the schema sets.
std::vector<Json> probesFor(const Json& rules) {
    std::vector<Json> probes{true, "no such name"};
    for (const Json& name : rules.value("enum", Json::array())) {
        probes.push_back(name);
    }
    if (rules.contains("minimum")) {
        const auto low = rules["minimum"].get<long long>();
        const auto high = rules["maximum"].get<long long>();
        probes.insert(probes.end(), {low - 1, low, high, high + 1, 1.5});
    }
    return probes;
}

TEST_CASE("the schema has the loader's keys, and the same bounds on them") {
    CHECK(schema()["properties"]["game"]["enum"].size() == allGames().size());
    for (const Game* game : allGames()) {
        const Json& own = schema()["definitions"][std::string(game->rules().name)];
        std::vector<std::string> keys = namesIn(own["properties"]);
        std::erase(keys, "moves"); // Every level has them, but a game may say more.
        CHECK(std::ranges::is_permutation(keys, game->rules().keys));

        Json described = schema()["properties"];
        described.update(own["properties"], true);
        CHECK(own["propertyNames"]["enum"] == Json(namesIn(described)));
        for (const std::string& key : namesIn(described)) {
            if (key == "game" || key == "$schema" || key == "progress") {
                continue; // Another game needs another board, and the loader does not look inside the others.
            }
            for (const Json& probe : probesFor(described[key])) {
                Json level = toJson({.setup = game->blank()});
                level[key] = probe;
                INFO(level.dump());
                CHECK(meets(level, schema()) == loads(level));
            }
        }
    }
    const Json& ranks = schema()["definitions"]["army"]["anyOf"][1]["additionalProperties"]["enum"];
    CHECK(std::ranges::equal(ranks.get<std::vector<std::string>>(), junqi::rankNames));
}

TEST_CASE("every shipped level meets the schema, is in the canonical spelling, and has an id of its own") {
    std::set<std::string> ids;
    for (const Pack& pack : readPacks(test::sourceFolder() / "levels")) {
        CHECK_FALSE(pack.error);
        for (const Path& file : pack.levels) {
            INFO(file.string());
            const std::string bytes = readFile(file);
            const Level level = readLevel(bytes, rulebook());
            CHECK(meets(Json::parse(bytes), schema()));
            CHECK(toJson(level) == Json::parse(bytes));
            CHECK((!level.id.empty() && ids.insert(level.id).second));
            CHECK((!level.title.en.empty() && !level.title.zh.empty()));
        }
    }
    CHECK(ids.size() >= 120);
}

TEST_CASE("every level in the docs meets the schema and can be played") {
    int examples = 0;
    for (const auto& page : std::filesystem::directory_iterator(test::sourceFolder() / "docs")) {
        const std::string text = page.path().extension() == ".md" ? readFile(page.path()) : "";
        const std::string fence = "```json\n";
        for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at + 1)) {
            const std::string block =
                text.substr(at + fence.size(), text.find("```", at + 1) - at - fence.size());
            if (block.find("\"game\"") != std::string::npos && block.find("\"type\"") == std::string::npos) {
                INFO(block);
                CHECK(meets(Json::parse(block), schema()));
                CHECK(replay(dealt(readLevel(block, rulebook()), 1)).position().status() == "playing");
                ++examples;
            }
        }
    }
    CHECK(examples >= 4);
}

} // namespace
} // namespace lianqi
