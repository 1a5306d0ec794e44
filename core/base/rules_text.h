#pragma once

#include <string>

namespace biotope {

struct RulesFile {
    std::string name;
    std::string text;

    auto operator<=>(const RulesFile&) const = default;
};

} // namespace biotope
