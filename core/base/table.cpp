#include "core/base/table.h"
#include "core/base/thread_pool.h"

namespace biotope {

AnyColumn& Table::add(std::unique_ptr<AnyColumn> column)
{
    column->resize(m_rows);
    return *m_columns.emplace_back(std::move(column));
}

std::vector<const AnyColumn*> Table::columns() const
{
    std::vector<const AnyColumn*> all(m_columns.size());
    std::ranges::transform(m_columns, all.begin(), &std::unique_ptr<AnyColumn>::get);
    return all;
}
AnyColumn* Table::find(const std::string& name)
{
    for (const auto& column : m_columns) {
        if (sameName(name, column->spec().name)) {
            return column.get();
        }
    }
    return nullptr;
}

void Table::resize(size_t rows)
{
    for (const auto& column : m_columns) {
        column->resize(rows);
    }
    m_rows = rows;
}

size_t Table::append()
{
    resize(m_rows + 1);
    return m_rows - 1;
}

size_t Table::appendCopy(size_t from)
{
    for (const auto& column : m_columns) {
        column->appendCopy(from);
    }
    return m_rows++;
}

void Table::copyRow(size_t from, size_t to)
{
    for (const auto& column : m_columns) {
        column->copyRow(from, to);
    }
}

void Table::reorder(std::span<const Row> order, std::span<const Row> dropped, ThreadPool& pool)
{
    for (const auto& column : m_columns) {
        column->beginReorder(order.size());
    }
    // Even a small table has two halves, each of which then stays in one core's cache.
    const size_t grain = std::clamp<size_t>((order.size() + 1) / 2, 128, 4096);
    // One thread frees all the dropped rows while the others copy: several would only queue for
    // the heap's locks.
    pool.forStrips(order.size(), grain, [&](Strip strip) {
        for (const auto& column : m_columns) {
            if (strip.index == 0) {
                column->release(dropped);
            }
            column->reorder(order, strip.begin, strip.end);
        }
    });
    for (const auto& column : m_columns) {
        column->endReorder();
    }
    m_rows = order.size();
}

StoredTable Table::store() const
{
    StoredTable stored{.name = m_name, .rows = m_rows};
    for (const auto& column : m_columns) {
        stored.columns.push_back({.name = column->spec().name, .type = column->typeName()});
        ByteWriter writer(stored.columns.back().bytes);
        column->write(0, m_rows, writer);
    }
    return stored;
}

void Table::restore(const StoredTable& stored)
{
    // Every value takes at least a byte, which bounds what a false row count can allocate.
    if (stored.rows > m_rows &&
        (stored.columns.empty() || stored.columns.front().bytes.size() < stored.rows)) {
        throw InputError(Text::tr("the data ends too early"));
    }
    resize(0);
    resize(stored.rows);
    for (const auto& source : stored.columns) {
        AnyColumn* column = find(source.name);
        if (column == nullptr || source.type != column->typeName()) {
            throw InputError(Text::tr("unknown column \"%1\" of type %2"), source.name,
                             source.type);
        }
        ByteReader reader(source.bytes);
        column->read(0, m_rows, reader);
        if (reader.remaining() > 0) {
            throw InputError(Text::tr("column \"%1\" is longer than its table"), source.name);
        }
    }
}

} // namespace biotope
