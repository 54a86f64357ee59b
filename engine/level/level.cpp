#include "engine/level/level.hpp"

#include <array>
#include <climits>

#include <nlohmann/json.hpp>

#include "engine/level/file.hpp"
#include "engine/level/json_text.hpp"

namespace lianqi {
namespace {

constexpr std::array<std::string_view, 12> commonKeys{"$schema", "format", "game",   "id",
                                                      "title",   "intro",  "author", "notes",
                                                      "stars",   "seed",   "moves",  "progress"};

const Rules& rulesOf(const Field& file, Rulebook rulebook) {
    std::vector<std::string_view> games;
    std::vector<std::string_view> anyKey(commonKeys.begin(), commonKeys.end());
    for (const Rules* rules : rulebook) {
        games.push_back(rules->name);
        anyKey.insert(anyKey.end(), rules->keys.begin(), rules->keys.end());
    }
    if (!file.find("game")) {
        file.allowOnly(anyKey); // A misspelt "game" says more than a missing one.
        file.fail("the key \"game\" is missing: {}"_msg(suggestion("", games)));
    }
    return *rulebook[file.require("game").choice<std::size_t>(games)];
}

Stars readStars(const Field& field) {
    const std::vector<Field> thresholds = field.items(2);
    if (thresholds.size() != 2) {
        field.fail("give two numbers, for two stars and for three"_msg);
    }
    return {thresholds[0].integer(0, INT_MAX), thresholds[1].integer(0, INT_MAX)};
}

Level readDocument(const Field& file, Rulebook rulebook) {
    checkFormat(file, levelFormat);
    const Rules& rules = rulesOf(file, rulebook);
    std::vector<std::string_view> keys(rules.keys.begin(), rules.keys.end());
    keys.insert(keys.end(), commonKeys.begin(), commonKeys.end());
    file.allowOnly(keys);

    Level level;
    if (const auto schema = file.find("$schema"); schema && schema->isText()) {
        level.schema = schema->text();
    }
    if (const auto id = file.find("id")) {
        level.id = trimmed(id->text());
    }
    if (const auto title = file.find("title")) {
        level.title = readLocalized(*title);
    }
    if (const auto intro = file.find("intro")) {
        level.intro = readLocalized(*intro);
    }
    if (const auto author = file.find("author")) {
        level.author = author->text();
    }
    if (const auto notes = file.find("notes")) {
        level.notes = notes->text();
    }
    if (const auto stars = file.find("stars")) {
        level.stars = readStars(*stars);
    }
    if (const auto seed = file.find("seed")) {
        level.seed = seed->wideInteger(0, maxSeed);
    }
    if (const auto moves = file.find("moves")) {
        level.moves = moves->texts(maxMoves);
    }
    if (const auto progress = file.find("progress")) {
        level.progress = std::make_shared<const Json>(progress->json());
    }
    level.setup = rules.read(file);
    return level;
}

} // namespace

int Stars::earnedBy(long long result, StarMeasure measure) const {
    const auto meets = [&](int threshold) {
        return measure == StarMeasure::HighScore ? result >= threshold : result <= threshold;
    };
    return meets(three) ? 3 : meets(two) ? 2 : 1;
}

Level readDraft(std::string_view bytes, Rulebook rulebook) {
    checkFileSize(bytes.size());
    for (const Rules* rules : rulebook) {
        if (std::optional<Level> imported = rules->import ? rules->import(bytes) : std::nullopt) {
            return std::move(*imported);
        }
    }
    return readDocument(Field(parseJson(bytes)), rulebook);
}

std::vector<Fault> faultsOf(const Level& level) {
    std::vector<Fault> faults = level.setup->faults();
    if (!level.moves.empty() && level.setup->needsDeal()) {
        faults.push_back({"a level with \"moves\" can have nothing left to deal"_msg});
    }
    if (const auto& stars = level.stars) {
        const bool high = level.setup->rules().starMeasure == StarMeasure::HighScore;
        if (high ? stars->three < stars->two : stars->three > stars->two) {
            faults.push_back({"stars: three stars must be no easier than two: write [{}, {}]"_msg(
                stars->three, stars->two)});
        }
    }
    return faults;
}

Level readLevel(std::string_view bytes, Rulebook rulebook) {
    Level level = readDraft(bytes, rulebook);
    if (const std::vector<Fault> faults = faultsOf(level); !faults.empty()) {
        throw Error(faults.front().cause);
    }
    return level;
}

Json toJson(const Level& level) {
    Json file = Json::object();
    // Growing an ordered object copies every value in it.
    file.get_ref<Json::object_t&>().reserve(commonKeys.size() + level.setup->rules().keys.size());
    const auto put = [&](const char* key, const std::string& text) {
        if (!text.empty()) {
            file[key] = text;
        }
    };
    put("$schema", level.schema);
    file["format"] = levelFormat;
    file["game"] = level.setup->rules().name;
    put("id", level.id);
    if (!level.title.empty()) {
        file["title"] = toJson(level.title);
    }
    if (!level.intro.empty()) {
        file["intro"] = toJson(level.intro);
    }
    put("author", level.author);
    put("notes", level.notes);
    if (level.stars) {
        file["stars"] = {level.stars->two, level.stars->three};
    }
    if (level.seed) {
        file["seed"] = *level.seed;
    }
    level.setup->write(file);
    if (!level.moves.empty()) {
        file["moves"] = level.moves;
    }
    if (level.progress) {
        file["progress"] = *level.progress;
    }
    return file;
}

Level withDeal(Level level, const Deal& deal) {
    level.setup = deal.setup;
    level.seed.reset();
    return level;
}

Level dealt(Level level, Seed seed) {
    if (!level.setup->needsDeal()) {
        return level;
    }
    const Deal deal = level.setup->deal(seed);
    return withDeal(std::move(level), deal);
}

History replay(const Level& level) {
    History history(level.setup->start());
    history.playAll(level.moves);
    return history;
}

} // namespace lianqi
