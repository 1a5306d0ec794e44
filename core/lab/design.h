#pragma once

#include "core/text/strings.h"

#include <vector>

namespace biotope {

/// A table with a column for each key and a row for each setting, as it was written.
struct Design {
    static constexpr size_t maxKeys = 200;
    static constexpr size_t maxRows = 1000000;

    /// `source` names the text in messages. Both throw an InputError.
    static Design parse(const std::string& bytes, const std::string& source);
    static Design read(const std::string& path);

    /// "design.csv:14"
    std::string placeOf(size_t row) const;

    std::string source;
    Strings keys; ///< None if there is no design.
    std::vector<size_t> lines;
    std::vector<std::string> cells; ///< Row by row.
};

} // namespace biotope
