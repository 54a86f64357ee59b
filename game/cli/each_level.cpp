#include "game/cli/each_level.hpp"

#include <ostream>

#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"
#include "engine/level/pack.hpp"

namespace lianqi::cli {
namespace {

void report(const Call& call, const std::string& file, const Message& error) {
    if (call.has("json")) {
        call.out << compactJson({{"file", file}, {"error", call.translate(error)}}) << '\n';
    } else {
        call.out.flush();
        call.err << file << ": " << call.translate(error) << '\n';
    }
}

bool isFolder(const std::string& name) {
    std::error_code ignored;
    return name != "-" && std::filesystem::is_directory(name, ignored);
}

} // namespace

std::string readInput(const Call& call, const std::string& file) {
    return file == "-" ? readStream(call.in) : readFile(file);
}

int forEachLevel(const Call& call, const std::function<void(const std::string& file, const Level&)>& visit) {
    int status = Success;
    const auto fail = [&](const std::string& file, const Message& error) {
        report(call, file, error);
        status = Failure;
    };
    const auto visitFile = [&](const std::string& file) {
        try {
            visit(file, readLevel(readInput(call, file), call.rulebook));
        } catch (const Error& error) {
            fail(file, error.message());
        }
    };
    for (const std::string& name : call.files) {
        if (!isFolder(name)) {
            visitFile(name);
            continue;
        }
        std::size_t count = 0;
        for (const Pack& pack : readPacks(name)) {
            if (pack.error) {
                fail((pack.folder / packFileName).string(), *pack.error);
            }
            for (const Path& level : pack.levels) {
                visitFile(level.string());
            }
            count += pack.levels.size();
        }
        if (count == 0) {
            fail(name, "the folder holds no levels"_msg);
        }
    }
    return status;
}

int answerEach(const Call& call, const std::function<Answer(const Level&, const History&)>& ask) {
    return forEachLevel(call, [&](const std::string& file, const Level& level) {
        const History history = replay(dealt(level, seedFor(call, level)));
        const Answer answer = ask(level, history);
        if (call.has("json")) {
            Json line{{"file", file}};
            answer.keys(line);
            call.out << compactJson(line) << '\n';
        } else {
            const std::string text = answer.plain();
            call.out << file << ": " << text << '\n';
        }
    });
}

Seed seedFor(const Call& call, const Level& level) {
    return call.number("seed").value_or(level.seed.value_or(1));
}

} // namespace lianqi::cli
