#include "game/play/session.hpp"

#include <random>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"
#include "game/game.hpp"
#include "game/play/library.hpp"

namespace lianqi {
namespace {

constexpr Millis maxClock = Millis{1} << 40U;
constexpr int maxHints = 1'000'000;

void readProgress(const Field& progress, Session& session, const Places& places) {
    if (const auto clock = progress.find("clock")) {
        session.clock = clock->wideInteger(0, maxClock);
    }
    if (const auto hints = progress.find("hints")) {
        session.hints = hints->integer(0, maxHints);
    }
    if (const auto deal = progress.find("deal")) {
        session.deal = deal->wideInteger(0, maxSeed);
    }
    if (const auto times = progress.find("times")) {
        for (const Field& time : times->items(maxMoves)) {
            session.times.push_back(time.wideInteger(0, maxClock));
        }
    }
    if (const auto redo = progress.find("redo")) {
        const std::size_t played = session.history.cursor();
        session.history.playAll(redo->texts(maxMoves));
        session.history.seek(played);
    }
    if (const auto source = progress.find("source")) {
        session.source = levelNamed(source->text(), places);
    }
    if (const auto own = progress.find("game")) {
        session.own = std::make_shared<const Json>(own->json());
    }
}

} // namespace

Session beginSession(Level level, const Places& places, std::optional<Seed> seed) {
    std::optional<Seed> number;
    std::optional<std::vector<std::string>> solution;
    if (level.setup->needsDeal()) {
        number = seed ? seed : level.seed ? level.seed : randomSeed();
        Deal deal = level.setup->deal(*number);
        solution = std::move(deal.solution);
        level = withDeal(std::move(level), deal);
    }
    Session session{
        .level = level, .history = replay(level), .deal = number, .solution = std::move(solution)};
    session.level.moves.clear();
    session.level.progress.reset();
    if (level.progress) {
        const Json file{{"progress", *level.progress}};
        readProgress(Field(file).require("progress"), session, places);
    }
    return session;
}

Session loadSession(const Path& file, const Places& places, std::optional<Seed> seed) {
    try {
        Level level = readLevel(readFile(file), rulebook());
        level.id = recordKey(level);
        const bool isSave = level.progress != nullptr;
        Session session = beginSession(std::move(level), places, seed);
        if (!isSave) {
            session.source = file;
        }
        if (isInside(file, places.saves())) {
            session.resumed = file;
        }
        return session;
    } catch (const Error& error) {
        throw error.within(Message::verbatim(file.string()));
    }
}

Level toSave(const Session& session, const Places& places) {
    Json progress{{"clock", session.clock}, {"hints", session.hints}, {"times", session.times}};
    if (const auto undone = session.history.undone(); !undone.empty()) {
        progress["redo"] = std::vector(undone.begin(), undone.end());
    }
    if (session.deal) {
        progress["deal"] = *session.deal;
    }
    if (const std::string source = nameOfLevel(session.source, places); !source.empty()) {
        progress["source"] = source;
    }
    if (session.own) {
        progress["game"] = *session.own;
    }
    Level save = session.level;
    save.moves.assign(session.history.played().begin(), session.history.played().end());
    save.progress = std::make_shared<const Json>(std::move(progress));
    return save;
}

std::string recordKey(const Level& level) {
    if (!level.id.empty()) {
        return level.id;
    }
    Json setup = Json::object();
    level.setup->write(setup);
    return fmt::format("{}-{}", level.setup->rules().name, digestOf(compactJson(setup)));
}

Seed randomSeed() {
    constexpr int largest = 999'999;
    return Random(std::random_device()()).between(1, largest);
}

} // namespace lianqi
