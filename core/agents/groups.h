#pragma once

#include "core/agents/ids.h"
#include "core/base/table.h"

#include <optional>

namespace biotope {

/// The species, colonies or schools of a population. Rows are in the order of their ids.
class Groups : public Table {
public:
    Groups() : Table("groups") {}

    std::span<const Id> ids() const { return m_id.values(); }
    Id id(size_t row) const { return m_id[row]; }
    std::int32_t count(size_t row) const { return m_count[row]; }
    /// In seconds.
    double founded(size_t row) const { return m_founded[row]; }
    Id parent(size_t row) const { return m_parent[row]; }

    /// The first row whose id is at least this.
    size_t rowOf(Id group) const
    {
        // Without a branch to mispredict: herds ask this for most of their members in every step.
        size_t first = 0;
        size_t length = size();
        for (; length > 1; length -= length / 2) {
            first += m_id[first + length / 2 - 1] < group ? length / 2 : 0;
        }
        return first + (length > 0 && m_id[first] < group ? 1 : 0);
    }

    std::optional<size_t> find(Id group) const
    {
        const size_t row = rowOf(group);
        return row < size() && id(row) == group ? std::optional(row) : std::nullopt;
    }

    size_t found(Id group, double time, Id parent)
    {
        const size_t row = append();
        m_id[row] = group;
        m_founded[row] = time;
        m_parent[row] = parent;
        return row;
    }

    /// Group 0 is no group, and is not counted.
    void addMembers(Id group, std::int32_t members)
    {
        if (group != 0) {
            m_count[rowOf(group)] += members;
        }
    }

private:
    Column<Id>& m_id = add<Id>({"id", Text::mark("Number")});
    Column<std::int32_t>& m_count =
        add<std::int32_t>({"count", Text::mark("Count"), ColumnRole::Trait, {0, 1 << 30}});
    Column<double>& m_founded = add<double>({"founded", {}, ColumnRole::Internal});
    Column<Id>& m_parent = add<Id>({"parent", Text::mark("Parent")});
};

} // namespace biotope
