#pragma once

namespace lianqi::platform {

/// Proof that there is a display, since SFML aborts without one. Throws Error if there is none.
/// It stays open, because a bare X server resets when its last client leaves.
class DisplayConnection {
public:
    DisplayConnection();
    ~DisplayConnection();
    DisplayConnection(const DisplayConnection&) = delete;
    DisplayConnection& operator=(const DisplayConnection&) = delete;

private:
    void* display_;
};

} // namespace lianqi::platform
