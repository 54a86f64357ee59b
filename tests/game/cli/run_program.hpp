#pragma once

#include <sstream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "engine/core/json_fwd.hpp"
#include "game/program.hpp"

namespace lianqi::test {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;

    /// The output, read as one JSON value a line.
    std::vector<Json> lines() const {
        std::vector<Json> values;
        std::istringstream stream(out);
        for (std::string line; std::getline(stream, line);) {
            values.push_back(Json::parse(line));
        }
        return values;
    }
};

/// Runs `lianqi` in this process.
inline Outcome run(std::vector<std::string> arguments, const std::string& input = "") {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status = runProgram(std::move(arguments), in, out, err);
    return {status, out.str(), err.str()};
}

} // namespace lianqi::test
