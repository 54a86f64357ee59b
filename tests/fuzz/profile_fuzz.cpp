#include "engine/core/message.hpp"
#include "game/profile/profile_data.hpp"
#include "tests/fuzz/fuzz.hpp"

void lianqi::test::fuzz(std::string_view bytes) {
    ProfileData data;
    try {
        data = readProfile(bytes);
    } catch (const Error&) {
        return;
    }
    if (readProfile(writeProfile(data)) != data) {
        std::abort();
    }
}
