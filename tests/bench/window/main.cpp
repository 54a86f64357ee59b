// Times the real window under Xvfb. A word, such as "Junqi", times only the scenes that have it in their
// name.

#include "tests/bench/window/timing.hpp"
#include "tests/e2e/real_window.hpp"

int main(int count, char** arguments) {
    try {
        lianqi::test::ownDisplay();
        lianqi::test::timeFrames(count > 1 ? arguments[1] : "");
        if (count == 1) {
            lianqi::test::timeProgram();
        }
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        return 1;
    }
}
