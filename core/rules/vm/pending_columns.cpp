#include "core/rules/vm/pending_columns.h"

namespace biotope::rules {

void* PendingColumns::open(const std::string& name)
{
    void* values = nullptr;
    if (AnyColumn* column = m_table.find(name)) {
        visitPlain(*column, [&](auto& typed) {
            values = m_mode == Mode::InPlace ? typed.data() : m_opened[name] = typed.next();
        });
    }
    return values;
}

void PendingColumns::commit()
{
    for (const auto& opened : std::exchange(m_opened, {})) {
        visitPlain(*m_table.find(opened.first), [](auto& typed) { typed.advance(); });
    }
}

} // namespace biotope::rules
