#include "game/platform/socket.hpp"

#include <cerrno>
#include <system_error>

#include <SFML/Network.hpp>
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "engine/core/text.hpp"

namespace lianqi::platform {
namespace {

using Status = sf::Socket::Status;

/// Opens up the system's handle, which SFML keeps to itself and its heirs.
template <class Base>
class Exposed : public Base {
public:
    Exposed() { this->setBlocking(false); }

    using Base::create;
#if SFML_VERSION_MAJOR >= 3
    int descriptor() const { return this->getNativeHandle(); }
#else
    int descriptor() const { return this->getHandle(); }
#endif
};

sf::IpAddress addressNamed(const std::string& name) {
#if SFML_VERSION_MAJOR >= 3
    if (const std::optional<sf::IpAddress> address = sf::IpAddress::resolve(name)) {
        return *address;
    }
#else
    if (const sf::IpAddress address(name); address != sf::IpAddress::None) {
        return address;
    }
#endif
    throw Error("no computer is known as {}: check the address"_msg(inQuotes(name)));
}

std::optional<std::size_t> unlessClosed(Status status, std::size_t count) {
    return status == Status::Disconnected || status == Status::Error ? std::nullopt : std::optional(count);
}

Error cannotListen(const Endpoint& endpoint, int failure) {
    switch (failure) {
    case EADDRINUSE:
        return Error("port {} is in use: close the other table, or choose another port"_msg(endpoint.port));
    case EADDRNOTAVAIL:
        return Error("{} is not an address of this computer"_msg(endpoint.address));
    case EACCES:
        return Error("port {} is kept for the system: choose one above 1023"_msg(endpoint.port));
    default:
        return Error(
            "cannot listen on {}: {}"_msg(endpoint.name(), std::generic_category().message(failure)));
    }
}

} // namespace

std::string resolve(const std::string& name) {
    return addressNamed(name).toString();
}

std::vector<std::string> localAddresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    std::vector<std::string> addresses;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            const in_addr address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr;
            addresses.push_back(sf::IpAddress(ntohl(address.s_addr)).toString());
        }
    }
    freeifaddrs(first);
    return addresses;
}

struct Socket::Parts : Exposed<sf::TcpSocket> {};

Socket::Socket() : parts_(std::make_unique<Parts>()) {}
Socket::Socket(Socket&&) noexcept = default;
Socket& Socket::operator=(Socket&&) noexcept = default;
Socket::~Socket() = default;

Socket::Socket(const Endpoint& endpoint) : Socket() {
    std::ignore = parts_->connect(addressNamed(endpoint.address), endpoint.port);
}

std::optional<std::size_t> Socket::send(std::string_view bytes) {
    std::size_t count = 0;
    const Status status = parts_->send(bytes.data(), bytes.size(), count);
    return unlessClosed(status, count);
}

std::optional<std::size_t> Socket::receive(std::span<char> buffer) {
    std::size_t count = 0;
    const Status status = parts_->receive(buffer.data(), buffer.size(), count);
    return unlessClosed(status, count);
}

std::string Socket::remoteAddress() const {
    return std::optional<sf::IpAddress>(parts_->getRemoteAddress()).value_or(sf::IpAddress::Any).toString();
}

int Socket::descriptor() const {
    return parts_->descriptor();
}

struct Listener::Parts : Exposed<sf::TcpListener> {};

// SFML's own `listen` does not say why it failed, and cannot take back the port of a host that has just
// crashed, which the system holds for a minute.
Listener::Listener(const Endpoint& endpoint) : parts_(std::make_unique<Parts>()) {
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(endpoint.port),
                              .sin_addr = {htonl(addressNamed(endpoint.address).toInteger())}};
    const int yes = 1;
    parts_->create();
    if (setsockopt(descriptor(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
        bind(descriptor(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        listen(descriptor(), SOMAXCONN) != 0) {
        throw cannotListen(endpoint, errno);
    }
}

Listener::~Listener() = default;

std::optional<Socket> Listener::accept() {
    Socket socket;
    return parts_->accept(*socket.parts_) == Status::Done ? std::optional(std::move(socket)) : std::nullopt;
}

std::uint16_t Listener::port() const {
    return parts_->getLocalPort();
}

int Listener::descriptor() const {
    return parts_->descriptor();
}

Waiter::Waiter() : signal_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    if (signal_ < 0) {
        throw std::system_error(errno, std::generic_category());
    }
}

Waiter::~Waiter() {
    close(signal_);
}

void Waiter::wait(std::span<const Watch> watches, std::chrono::milliseconds atMost) const {
    std::vector<pollfd> polled{{signal_, POLLIN}};
    for (const Watch& watch : watches) {
        if (const int events = (watch.reading ? POLLIN : 0) | (watch.writing ? POLLOUT : 0); events != 0) {
            polled.push_back({watch.descriptor, static_cast<short>(events)});
        }
    }
    poll(polled.data(), polled.size(), static_cast<int>(atMost.count()));
    eventfd_t count = 0;
    eventfd_read(signal_, &count);
}

void Waiter::wake() const {
    eventfd_write(signal_, 1);
}

} // namespace lianqi::platform
