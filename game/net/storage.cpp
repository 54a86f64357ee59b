#include "game/net/storage.hpp"

#include <fstream>
#include <iomanip>

#include "game/platform/disk.hpp"
#include "game/play/library.hpp"

namespace lianqi::net {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::days ticketLife{30};

} // namespace

Path tablesFolder(const Places& places) {
    return places.user / "tables";
}

Path newTableSave(const Path& folder) {
    return folder / (uniqueName() + ".json");
}

void writeSecret(const Path& file, std::string_view bytes) {
    // A file keeps its permissions when it is replaced, so they are set while it is still empty.
    std::error_code failure;
    if (!exists(file, failure)) {
        platform::writeAtomically(file, "");
        permissions(file, fs::perms::owner_read | fs::perms::owner_write, failure);
    }
    platform::writeAtomically(file, bytes);
}

Tickets::Tickets(const Places& places, const Invitation& invitation)
    : folder_(places.user / "tickets"), prefix_(digestOf(invitation.text())) {}

/// A token comes from the host, so it is never part of a path.
Path Tickets::fileOf(const std::string& token) const {
    return folder_ / (prefix_ + '-' + digestOf(token) + ".json");
}

std::vector<std::string> Tickets::tokens() const {
    std::vector<std::string> tokens;
    for (const Path& file : newestFirst(folder_)) {
        std::error_code ignored;
        if (last_write_time(file, ignored) < fs::file_time_type::clock::now() - ticketLife) {
            remove(file, ignored);
        } else if (std::string token; file.filename().string().starts_with(prefix_) &&
                                      tokens.size() < maxTickets &&
                                      std::ifstream(file) >> std::quoted(token) && isToken(token)) {
            tokens.push_back(token);
        }
    }
    return tokens;
}

void Tickets::keep(const std::string& token) const {
    try {
        writeSecret(fileOf(token), '"' + token + "\"\n");
    } catch (const Error&) {
        // Only a rejoin after a crash is lost.
    }
}

void Tickets::forget(const std::string& token) const {
    std::error_code alreadyGone;
    remove(fileOf(token), alreadyGone);
}

} // namespace lianqi::net
