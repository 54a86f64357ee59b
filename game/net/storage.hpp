#pragma once

#include "game/net/protocol.hpp"
#include "game/profile/places.hpp"

// What network play keeps on disk, so that either side can come back after a crash.
namespace lianqi::net {

/// Holds the autosave of each game hosted in the window that is not over.
Path tablesFolder(const Places& places);
Path newTableSave(const Path& folder);

/// Writes a file that only its owner can read, since it has tokens or hidden pieces in it. Throws Error.
void writeSecret(const Path& file, std::string_view bytes);

/// The tokens that this computer's guests hold for one table, a file each. They are a convenience: a guest
/// that cannot keep them plays on, and can still rejoin for as long as it runs.
class Tickets {
public:
    Tickets(const Places& places, const Invitation& invitation);

    /// The newest, as many as a hello may carry.
    std::vector<std::string> tokens() const;
    void keep(const std::string& token) const;
    void forget(const std::string& token) const;

private:
    Path fileOf(const std::string& token) const;

    Path folder_;
    std::string prefix_;
};

} // namespace lianqi::net
