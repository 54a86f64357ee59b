#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lianqi::platform {

inline constexpr std::string_view everyAddress = "0.0.0.0";
inline constexpr std::string_view loopbackAddress = "127.0.0.1";

struct Endpoint {
    /// An IPv4 address, or a computer's name.
    std::string address;
    std::uint16_t port = 0;

    std::string name() const { return address + ':' + std::to_string(port); }
};

/// The IPv4 address that a name stands for. It may wait for a name server. Throws Error.
std::string resolve(const std::string& name);

/// This computer's addresses on its networks, without the loopback one. Nothing is sent to find them.
std::vector<std::string> localAddresses();

/// Something for `Waiter` to watch.
struct Watch {
    int descriptor = -1;
    bool reading = true;
    bool writing = false;
};

/// A TCP connection that never blocks.
class Socket {
public:
    /// Starts to connect to a resolved address. A failure shows as a closed connection.
    explicit Socket(const Endpoint& endpoint);
    Socket(Socket&&) noexcept;
    Socket& operator=(Socket&&) noexcept;
    ~Socket();

    /// Both give the number of bytes moved, which may be 0, or nothing once the connection is closed.
    std::optional<std::size_t> send(std::string_view bytes);
    std::optional<std::size_t> receive(std::span<char> buffer);

    std::string remoteAddress() const;
    int descriptor() const;

private:
    friend class Listener;
    struct Parts;

    Socket();

    std::unique_ptr<Parts> parts_;
};

class Listener {
public:
    /// Port 0 takes any that is free. Throws Error.
    explicit Listener(const Endpoint& endpoint);
    ~Listener();
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    /// Does not wait.
    std::optional<Socket> accept();

    std::uint16_t port() const;
    int descriptor() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Sleeps until a socket is ready or another thread wakes it. SFML's selector can neither be woken nor wait
/// for room to write.
class Waiter {
public:
    Waiter();
    ~Waiter();
    Waiter(const Waiter&) = delete;
    Waiter& operator=(const Waiter&) = delete;

    void wait(std::span<const Watch> watches, std::chrono::milliseconds atMost) const;

    /// From any thread. If nobody is waiting, the next wait returns at once.
    void wake() const;

private:
    int signal_;
};

} // namespace lianqi::platform
