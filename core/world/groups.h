#pragma once

#include "core/base/table.h"

#include <QtGlobal>

#include <optional>

namespace biotope {

/// The species, colonies or schools of a population. Rows are in the order of their ids.
class Groups : public Table {
public:
    Groups() : Table("groups") {}

    std::optional<size_t> find(Id group) const;
    /// The group must exist.
    size_t rowOf(Id group) const
    {
        return size_t(std::ranges::lower_bound(id.values(), group) - id.values().begin());
    }

    Column<Id>& id = add<Id>({.name = "id", .label = QT_TRANSLATE_NOOP("model", "Number")});
    Column<std::int32_t>& count = add<std::int32_t>(
        {.name = "count", .label = QT_TRANSLATE_NOOP("model", "Count"), .allowed = {0, 1 << 30}});
    Column<double>& founded = add<double>({.name = "founded", .role = ColumnRole::Internal});
    Column<Id>& parent = add<Id>({.name = "parent", .label = QT_TRANSLATE_NOOP("model", "Parent")});
};

inline std::optional<size_t> Groups::find(Id group) const
{
    const size_t row = rowOf(group);
    return row < size() && id[row] == group ? std::optional(row) : std::nullopt;
}

} // namespace biotope
