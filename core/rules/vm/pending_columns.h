#pragma once

#include "core/base/table.h"

namespace biotope::rules {

/// Calls `visit` with the column as what it is, if rules could have declared one like it.
template <typename Any, typename Visit>
bool visitPlain(Any& column, const Visit& visit)
{
    const auto tryAs = [&]<typename T>(T) {
        using Typed = std::conditional_t<std::is_const_v<Any>, const Column<T>, Column<T>>;
        auto* typed = dynamic_cast<Typed*>(&column);
        if (typed != nullptr) {
            visit(*typed);
        }
        return typed != nullptr;
    };
    return tryAs(double()) || tryAs(float()) || tryAs(std::int64_t()) || tryAs(std::uint8_t());
}

/// The new values of columns, by their names.
using Drafts = std::map<std::string, void*>;

/// Where rules write. In a step that is beside the columns, since others still read them.
class PendingColumns {
public:
    enum class Mode : std::uint8_t { Aside, InPlace };

    PendingColumns(Table& table, Mode mode) : m_table(table), m_mode(mode) {}

    /// Room for a column's new values, all of which must then be written. Null if there is no such
    /// column.
    void* open(const std::string& name);
    const Drafts& drafts() const { return m_opened; }
    void discard(const std::string& name) { m_opened.erase(name); }
    /// Makes the new values the columns'.
    void commit();

private:
    Table& m_table;
    Mode m_mode;
    Drafts m_opened;
};

} // namespace biotope::rules
