#include "core/io/agents_file.h"

#include "core/io/csv_table.h"
#include "core/io/files.h"
#include "core/world/agent_store.h"

#include <numeric>

namespace biotope {

namespace {

/// Counts the lines that hold a number, which is far quicker than reading them.
bool hasMoreRowsThan(const QByteArray& bytes, size_t limit)
{
    size_t rows = 0;
    bool counted = false;
    for (const char byte : bytes) {
        if (byte == '\n' || byte == '\r' || byte == '#') {
            counted = byte == '#';
        } else if (!counted && byte >= '0' && byte <= '9') {
            counted = true;
            if (++rows > limit) {
                return true;
            }
        }
    }
    return false;
}

bool namesPlaces(const QStringList& names)
{
    return names.contains("x", Qt::CaseInsensitive) && names.contains("y", Qt::CaseInsensitive);
}

} // namespace

AgentRows parseAgents(const QByteArray& bytes, const QString& source, size_t maxRows)
{
    if (hasMoreRowsThan(bytes, maxRows + CsvReader::maxTitleRows)) {
        throw InputError(Text::tr("%1: has more agents than the limit of %2"), source, maxRows);
    }
    const std::string text = plainText(bytes);
    CsvTable table(text, source, namesPlaces);
    AgentRows rows{.source = source};
    if (table.names().isEmpty()) {
        throw InputError(Text::tr("%1: there is no header row with the columns x and y"), source);
    }
    for (const QString& written : table.names()) {
        const QString name = written.toCaseFolded().replace(' ', '_');
        if (rows.columns.contains(name)) {
            throw InputError(Text::tr("%1: the column \"%2\" appears twice"),
                             table.reader().place(), name);
        }
        rows.columns << name;
    }
    for (std::vector<std::string> cells; table.next(cells);) {
        rows.lines.push_back(table.reader().line());
        for (const size_t column : table.doubtful()) {
            rows.doubtful.push_back(rows.cells.size() + column);
        }
        for (std::string& cell : cells) {
            rows.cells.push_back(isMissing(cell) ? std::string() : std::move(cell));
        }
    }
    rows.doubtfulMark = table.reader().doubtfulMark();
    if (rows.doubtfulMark == 0) {
        rows.doubtful.clear();
    }
    return rows;
}

AgentRows readAgents(const QString& path, size_t maxRows)
{
    constexpr qint64 maxBytes = qint64(1) << 30;
    return parseAgents(readFile(path, maxBytes), path, maxRows);
}

QStringList agentColumns(const AgentStore& population)
{
    QStringList names{"id", "x", "y", "vx", "vy"};
    for (const AnyColumn* column : population.table().columns()) {
        if (column->spec().role != ColumnRole::Internal) {
            names << column->spec().name;
        }
    }
    return names;
}

void writeAgentRows(const AgentStore& population, const QStringList& columns,
                    const QByteArray& lead, const std::function<void(QByteArrayView)>& write)
{
    std::vector<std::function<QString(Row)>> cells;
    for (const QString& name : columns) {
        if (name == "vx" || name == "vy") {
            cells.emplace_back([&population, part = name == "vx" ? &Vec2::x : &Vec2::y](Row row) {
                return toText(population.velocity(row).*part);
            });
        } else {
            cells.emplace_back([column = population.table().find(name)](Row row) {
                return column != nullptr ? column->text(row) : QString();
            });
        }
    }
    std::vector<Row> byId(population.size());
    std::iota(byId.begin(), byId.end(), 0);
    std::ranges::sort(byId, {}, [&](Row row) { return population.idAt(row); });
    for (const Row row : byId) {
        QByteArray line = lead;
        for (const auto& cell : cells) {
            line += cell(row).toLatin1();
            line += &cell == &cells.back() ? '\n' : ',';
        }
        write(line);
    }
}

void writeAgents(const AgentStore& population, const QString& path)
{
    const QStringList columns = agentColumns(population);
    OutputFile file(path);
    file.write((columns.join(',') + '\n').toUtf8());
    writeAgentRows(population, columns, {}, [&](QByteArrayView row) { file.write(row); });
    file.commit();
}

} // namespace biotope
