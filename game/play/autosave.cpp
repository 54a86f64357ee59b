#include "game/play/autosave.hpp"

#include "engine/level/writing.hpp"
#include "game/platform/disk.hpp"
#include "game/play/library.hpp"

namespace lianqi {

Autosave::Autosave(Scribe& scribe, const Places& places, const Session& session)
    : scribe_(scribe),
      places_(places),
      file_(newSaveFor(recordKey(session.level), places)),
      resumed_(session.resumed) {}

void Autosave::write(const Session& session) {
    writeInPlaceOf(file_, session, {resumed_});
}

void Autosave::discard() {
    scribe_.remove(file_);
    if (!resumed_.empty()) {
        scribe_.remove(resumed_);
    }
}

Path Autosave::keepAsReplay(const Session& session) {
    Path replay = places_.replays() / (uniqueName() + ".json");
    writeInPlaceOf(replay, session, {file_, resumed_});
    return replay;
}

void Autosave::writeInPlaceOf(const Path& file, const Session& session, std::vector<Path> outdated) {
    scribe_.later(file, [file, save = toSave(session, places_), outdated = std::move(outdated)] {
        platform::writeAtomically(file, toText(save));
        for (const Path& old : outdated) {
            std::error_code alreadyGone;
            std::filesystem::remove(old, alreadyGone);
        }
    });
}

} // namespace lianqi
