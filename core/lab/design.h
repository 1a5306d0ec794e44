#pragma once

#include "core/text/strings.h"

#include <vector>

namespace biotope {

/// A table with a row for each setting, as it was written. Its columns are keys, `seed`, and any
/// that are only to be carried along.
struct Design {
    static constexpr size_t maxKeys = 200;
    static constexpr size_t maxRows = 1000000;

    /// `source` names the text in messages. Both throw an InputError.
    static Design parse(const std::string& bytes, const std::string& source);
    static Design read(const std::string& path);

    /// "design.csv:14"
    std::string placeOf(size_t row) const;

    const std::string& cell(size_t row, size_t column) const
    {
        return cells[row * columns.size() + column];
    }
    bool empty() const { return columns.empty(); }

    std::string source;
    std::string text; ///< Empty if it is too long for a note.
    Strings columns;
    std::vector<size_t> lines;
    std::vector<std::string> cells; ///< Row by row.
};

} // namespace biotope
