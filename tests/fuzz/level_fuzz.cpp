// Levels, saves, and QQ's .jgs and .jql files all come through the one reader.

#include "engine/level/writing.hpp"
#include "game/game.hpp"
#include "game/play/session.hpp"
#include "tests/fuzz/fuzz.hpp"

void lianqi::test::fuzz(std::string_view bytes) {
    std::string written;
    try {
        const Level level = readDraft(bytes, rulebook());
        written = toText(level);
        if (faultsOf(level).empty()) {
            const Session session = beginSession(level, {}, 1);
            Query query{Budget::ofNodes(20)};
            session.history.position().diagram(query);
            session.history.position().status();
        }
    } catch (const Error&) {
        // A refusal is the right answer to most inputs.
    }
    if (!written.empty() && toText(readDraft(written, rulebook())) != written) {
        std::abort();
    }
}
