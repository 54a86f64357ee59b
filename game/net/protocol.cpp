#include "game/net/protocol.hpp"

#include <charconv>
#include <random>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"

namespace lianqi::net {
namespace {

constexpr std::size_t codeLength = 6;
constexpr std::size_t tokenLength = 32;

/// UTF-8 sorts as its code points do.
bool isUnfitForName(std::string_view character) {
    const auto within = [&](std::string_view first, std::string_view last) {
        return character >= first && character <= last;
    };
    return character < " " || within("\x7f", "\xc2\x9f") ||          // Controls.
           character == "\xd8\x9c" || character == "\xef\xbb\xbf" || // Arabic letter and byte order marks.
           within("\xe2\x80\x8b", "\xe2\x80\x8f") ||                 // Zero-width and direction marks.
           within("\xe2\x80\xa8", "\xe2\x80\xaf") ||                 // Line breaks and direction overrides.
           within("\xe2\x81\xa0", "\xe2\x81\xaf"); // Invisible signs and direction isolates.
}

/// Chinese keyboards give full-width digits and punctuation.
std::string inPlainCharacters(std::string_view typed) {
    constexpr std::string_view plain = "0123456789:..#";
    constexpr std::string_view wide = "０１２３４５６７８９：。．＃";
    constexpr std::size_t wideBytes = wide.size() / plain.size();
    std::string text = withoutSpaces(typed);
    for (std::size_t i = 0; i < plain.size(); ++i) {
        for (std::size_t at = 0;
             (at = text.find(wide.substr(i * wideBytes, wideBytes))) != std::string::npos;) {
            text.replace(at, wideBytes, 1, plain[i]);
        }
    }
    return text;
}

bool isCode(std::string_view plain) {
    return plain.size() == codeLength && plain.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace

Message explain(Parting parting, int hostVersion) {
    switch (parting) {
    case Parting::Version:
        return "the host speaks version {} of the protocol, and this program version {}: install the same release of Lianqi on both"_msg(
            hostVersion, protocolVersion);
    case Parting::Code:
        return "that is the wrong room code: ask the host for it again"_msg;
    case Parting::Full:
        return "the table is full, or its game has begun"_msg;
    case Parting::Closed:
        return "the host has closed the table"_msg;
    case Parting::Removed:
        return "the host has given your seat away"_msg;
    case Parting::Replaced:
        return "you have taken your seat from another window"_msg;
    default:
        return "the host has dropped the connection ({})"_msg(partingNames[static_cast<int>(parting)]);
    }
}

Error unexpected(std::string_view type) {
    return Error("unexpected message {}"_msg(inQuotes(type)));
}

Message faultyHost(const Error& fault) {
    return "the host is faulty, or is not a Lianqi table ({})"_msg(fault.message());
}

std::string lineOf(const Json& message) {
    return compactJson(message) + '\n';
}

Json parseMessage(std::string_view line) {
    try {
        Json message = parseJson(line);
        Field(message).require("type").text();
        return message;
    } catch (const Error& error) {
        throw Breach(Parting::Malformed, error.message());
    }
}

Hello readHello(const Field& message) {
    if (const std::string type = message.require("type").text(); type != "hello") {
        throw unexpected(type);
    }
    if (message.require("protocol").json() != protocolVersion) {
        throw Breach(Parting::Version);
    }
    if (const auto token = message.find("token")) {
        return {.token = token->text()};
    }
    const auto tickets = message.find("tickets");
    return {.tickets = tickets ? tickets->texts(maxTickets) : std::vector<std::string>(),
            .code = message.require("code").text(),
            .name = message.require("name").text()};
}

std::string bareLine(std::string_view type) {
    return lineOf({{"type", type}});
}

std::span<const Message> phrases() {
    static const std::array all{"Good luck!"_msg, "Nice move!"_msg,          "Well played!"_msg,
                                "Oops!"_msg,      "One moment, please."_msg, "Your turn!"_msg,
                                "Thanks!"_msg,    "One more game?"_msg};
    return all;
}

std::string cleanName(std::string_view name) {
    std::string clean;
    name = trimmed(name);
    for (std::size_t length = 0; length < maxNameLength && !name.empty();) {
        const std::string_view character = firstCharacter(name);
        name.remove_prefix(character.size());
        if (!isUnfitForName(character)) {
            clean += character;
            ++length;
        }
    }
    return std::string(trimmed(clean));
}

Seed secretSeed() {
    std::random_device entropy;
    return std::uniform_int_distribution<Seed>()(entropy);
}

std::string newCode() {
    return fmt::format("{:06}", secretSeed() % 1'000'000);
}

std::string newToken() {
    return fmt::format("{:016x}{:016x}", secretSeed(), secretSeed());
}

bool isToken(std::string_view text) {
    return text.size() == tokenLength && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string parseCode(std::string_view text) {
    std::string code = inPlainCharacters(text);
    if (!isCode(code)) {
        throw Error("a room code is six digits, and {} is not"_msg(inQuotes(text)));
    }
    return code;
}

std::uint16_t parsePort(std::string_view text) {
    const std::string plain = inPlainCharacters(text);
    const char* const end = plain.data() + plain.size();
    std::uint16_t port = 0;
    if (std::from_chars(plain.data(), end, port).ptr != end || port == 0) {
        throw Error("a port is a number from 1 to 65535, and {} is not"_msg(inQuotes(text)));
    }
    return port;
}

Endpoint parseEndpoint(std::string_view text) {
    const std::string plain = folded(inPlainCharacters(text));
    const std::size_t colon = plain.rfind(':');
    const std::string address = plain.substr(0, colon);
    if (address.empty() ||
        address.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") != std::string::npos) {
        throw Error("{} is not an address: write it like 192.168.1.20:{}"_msg(inQuotes(text), usualPort));
    }
    return {address, colon == std::string::npos ? usualPort : parsePort(plain.substr(colon + 1))};
}

TypedInvitation splitInvitation(std::string_view text) {
    const std::string plain = inPlainCharacters(text);
    if (isCode(plain)) {
        return {.code = plain};
    }
    const std::size_t mark = plain.find('#');
    if (mark == std::string::npos) {
        return {.address = plain};
    }
    return {mark > 0 ? std::optional(plain.substr(0, mark)) : std::nullopt, plain.substr(mark + 1)};
}

std::vector<Invitation> invitationsTo(const Invitation& listening) {
    if (listening.endpoint.address != platform::everyAddress) {
        return {listening};
    }
    std::vector<std::string> addresses = platform::localAddresses();
    if (addresses.empty()) {
        addresses.emplace_back(platform::loopbackAddress);
    }
    std::vector<Invitation> invitations(addresses.size(), listening);
    for (std::size_t i = 0; i < addresses.size(); ++i) {
        invitations[i].endpoint.address = addresses[i];
    }
    return invitations;
}

} // namespace lianqi::net
