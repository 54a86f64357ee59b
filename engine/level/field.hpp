#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/json_fwd.hpp"
#include "engine/core/text.hpp"

namespace lianqi {

/// A value in a parsed file that knows where it is, so that every refusal names the place and the value.
/// The document must outlive it.
class Field {
public:
    explicit Field(const Json& document) : value_(&document) {}

    const Json& json() const { return *value_; }
    bool isText() const;

    std::optional<Field> find(std::string_view key) const;
    Field require(std::string_view key) const;

    /// Refuses any other key, suggesting the nearest.
    void allowOnly(Names keys) const;

    std::vector<std::pair<std::string, Field>> entries() const;
    std::vector<Field> items(std::size_t limit) const;
    std::vector<std::string> texts(std::size_t limit) const;

    std::string text() const;
    bool boolean() const;
    long long wideInteger(long long low, long long high) const;
    int integer(int low, int high) const { return static_cast<int>(wideInteger(low, high)); }

    /// The enumerator whose name this is; `names` are in the enumeration's order.
    template <class Enum>
    Enum choice(Names names) const {
        return static_cast<Enum>(indexIn(names));
    }

    [[noreturn]] void fail(const Message& cause) const;

private:
    Field(const Json& value, std::string path) : value_(&value), path_(std::move(path)) {}

    Field member(std::string_view key, const Json& value) const;
    Field item(std::size_t index) const;
    std::size_t indexIn(Names names) const;
    void expect(bool met, const Message& wanted) const;
    void expectObject() const;
    void expectList(std::size_t limit) const;

    const Json* value_;
    std::string path_;
};

} // namespace lianqi
