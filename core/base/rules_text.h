#pragma once

#include <map>
#include <string>

namespace biotope {

struct RulesFile {
    /// Of all the data of a world's rules. Every stored state holds a copy.
    static constexpr size_t maxDataBytes = 8 << 20;

    std::string name;
    std::string text;
    /// The bytes of the files that it names with `file=`, by their names.
    std::map<std::string, std::string> data;

    auto operator<=>(const RulesFile&) const = default;
};

/// The state that the World's stop() sets.
inline const std::string stoppedState = "stopped";

} // namespace biotope
