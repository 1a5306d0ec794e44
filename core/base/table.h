#pragma once

#include "core/base/column.h"

#include <memory>

namespace biotope {

class ThreadPool;

/// A table's contents as plain bytes, for snapshots and keyframes.
struct StoredTable {
    struct StoredColumn {
        std::string name;
        std::string type;
        Bytes bytes;
    };

    std::string name;
    size_t rows = 0;
    std::vector<StoredColumn> columns;
};

/// Named, typed columns of equal length: a structure of arrays.
class Table {
public:
    explicit Table(const char* name, size_t rows = 0) : m_name(name), m_rows(rows) {}

    /// The reference is good for the table's life.
    template <typename T>
    Column<T>& add(const ColumnSpec& spec)
    {
        return static_cast<Column<T>&>(add(std::make_unique<Column<T>>(spec)));
    }
    AnyColumn& add(std::unique_ptr<AnyColumn> column);

    const char* name() const { return m_name; }
    size_t size() const { return m_rows; }
    std::vector<const AnyColumn*> columns() const;

    /// Null if there is none.
    AnyColumn* find(const std::string& name);
    const AnyColumn* find(const std::string& name) const
    {
        return const_cast<Table*>(this)->find(name);
    }

    void resize(size_t rows);
    /// Adds a row of initial values and returns its index.
    size_t append();
    void copyRow(size_t from, size_t to);
    /// Returns the new row.
    size_t appendCopy(size_t from);
    /// Keeps the rows listed in `order`, in that order, and frees those in `dropped`. No row may be
    /// listed twice.
    void reorder(std::span<const Row> order, std::span<const Row> dropped, ThreadPool& pool);

    template <typename Predicate>
    void removeIf(ThreadPool& pool, Predicate unwanted)
    {
        std::vector<Row> kept;
        std::vector<Row> dropped;
        for (Row row = 0; row < m_rows; ++row) {
            (unwanted(row) ? dropped : kept).push_back(row);
        }
        if (!dropped.empty()) {
            reorder(kept, dropped, pool);
        }
    }

    StoredTable store() const;
    /// Checks every value. A column that `stored` lacks gets its initial value.
    void restore(const StoredTable& stored);

private:
    const char* m_name;
    size_t m_rows;
    std::vector<std::unique_ptr<AnyColumn>> m_columns;
};

} // namespace biotope
