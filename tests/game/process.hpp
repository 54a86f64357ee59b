#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/level/file.hpp"

namespace lianqi::test {

using Words = std::vector<std::string>;

/// Polls until `done`. Throws std::runtime_error, naming `what`, if that takes minutes.
void waitUntil(const std::string& what, const std::function<bool()>& done);

/// The built program, which lies beside the tests.
Path programFile();

/// A program that runs beside the test, and is killed with it.
class Process {
public:
    /// It gets only this `environment`, and all that it prints goes to the file `output`.
    Process(Words words, Words environment, Path output);
    ~Process() { kill(); }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    int id() const { return id_; }
    void signal(int number) const;
    /// As `kill -9` does.
    void kill();
    /// Waits for it to end. Gives -1 if a signal ended it.
    int exitStatus();

    std::string output() const { return readFile(output_); }
    /// Waits for a line that ends with the pattern, and gives the pattern's first group.
    std::string printed(const std::string& pattern) const;

private:
    Path output_;
    int id_ = 0;
    std::optional<int> status_;
};

} // namespace lianqi::test
