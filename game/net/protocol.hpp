#pragma once

#include <array>

#include "engine/core/random.hpp"
#include "engine/level/field.hpp"
#include "game/net/limits.hpp"
#include "game/platform/socket.hpp"

namespace lianqi::net {

using platform::Endpoint;

/// Raise this with any change to the messages, or to the rules of a game that they carry.
inline constexpr int protocolVersion = 1;
inline constexpr std::uint16_t usualPort = 17460;

/// Why a connection ends. It travels as a name, so that each player reads it in their own language.
enum class Parting {
    Version,
    Code,
    Full,
    Closed,
    Removed,
    Replaced,
    Malformed,
    Oversized,
    Flood,
    Silent,
    Slow,
    Lost
};
inline constexpr std::array<std::string_view, 12> partingNames{
    "version",   "code",      "full",  "closed", "removed", "replaced",
    "malformed", "oversized", "flood", "silent", "slow",    "lost"};

/// For a guest that the host has sent away.
Message explain(Parting parting, int hostVersion);

/// The end of a connection, as opposed to a request that is only denied.
class Breach : public Error {
public:
    explicit Breach(Parting parting, Message detail = {}) : Error(std::move(detail)), parting_(parting) {}

    Parting parting() const { return parting_; }

private:
    Parting parting_;
};

/// For a message of a type that is unknown, or out of place.
Error unexpected(std::string_view type);

/// For a guest whose host has broken the protocol.
Message faultyHost(const Error& fault);

/// A message as it travels: one line of JSON.
std::string lineOf(const Json& message);

/// The reverse, for a line without its end: an object with a "type". Throws Breach.
Json parseMessage(std::string_view line);

/// A guest's first message.
struct Hello {
    /// With a token, the rest is not read.
    std::optional<std::string> token;
    std::vector<std::string> tickets;
    std::string code;
    std::string name;
};

/// Throws Error, or Breach for another version of the protocol.
Hello readHello(const Field& message);

/// A message with nothing but its type.
std::string bareLine(std::string_view type);

/// The set phrases, which travel as their place in this list.
std::span<const Message> phrases();

/// Cut to length, and without control characters or those that reorder or break a line.
std::string cleanName(std::string_view name);

/// These come from the system's entropy: a guest who could guess a seed would know every army.
Seed secretSeed();
std::string newCode();
std::string newToken();

bool isToken(std::string_view text);

/// Six digits, in any spacing. Throws Error.
std::string parseCode(std::string_view text);

/// From 1 to 65535. Throws Error.
std::uint16_t parsePort(std::string_view text);

/// "ADDRESS:PORT", or an address alone for the usual port. Throws Error.
Endpoint parseEndpoint(std::string_view text);

/// What a host passes on to friends.
struct Invitation {
    Endpoint endpoint;
    std::string code;

    /// "192.168.1.20:17460 #482913"
    std::string text() const { return endpoint.name() + " #" + code; }
};

/// The two parts of an invitation that was typed or pasted, still unchecked. Either may be missing.
struct TypedInvitation {
    std::optional<std::string> address;
    std::optional<std::string> code;
};

TypedInvitation splitInvitation(std::string_view text);

/// What to pass on for a table that listens at `listening`: one for each of its addresses.
std::vector<Invitation> invitationsTo(const Invitation& listening);

} // namespace lianqi::net
