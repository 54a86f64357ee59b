#include "tests/game/process.hpp"

#include <algorithm>
#include <csignal>
#include <regex>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/files.hpp"

namespace lianqi::test {
namespace {

std::vector<char*> pointersTo(Words& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

} // namespace

void waitUntil(const std::string& what, const std::function<bool()>& done) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 2min;
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("gave up waiting for " + what);
        }
        std::this_thread::sleep_for(2ms);
    }
}

Path programFile() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path() / "lianqi";
}

Process::Process(Words words, Words environment, Path output) : output_(std::move(output)) {
    writeFile(output_, "");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output_.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    const int failure = posix_spawnp(&id_, words[0].c_str(), &files, nullptr, pointersTo(words).data(),
                                     pointersTo(environment).data());
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) {
        throw std::system_error(failure, std::generic_category(), words[0]);
    }
}

void Process::signal(int number) const {
    ::kill(id_, number);
}

void Process::kill() {
    if (!status_) {
        signal(SIGKILL);
        waitpid(id_, &status_.emplace(), 0);
    }
}

int Process::exitStatus() {
    int status = 0;
    waitUntil("a program to end", [&] { return waitpid(id_, &status, WNOHANG) == id_; });
    status_ = status;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

std::string Process::printed(const std::string& pattern) const {
    const std::regex wanted(pattern + '\n');
    std::string text;
    std::smatch match;
    waitUntil(pattern, [&] { return std::regex_search(text = output(), match, wanted); });
    return match.str(1);
}

} // namespace lianqi::test
