#include "core/io/agents_file.h"

#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/world/agent_store.h"

#include <numeric>

namespace biotope {

AgentRows parseAgents(const QByteArray& bytes, const QString& source)
{
    const std::string text = plainText(bytes);
    CsvReader reader(text, source);
    AgentRows rows{.source = source};
    std::vector<std::string> cells;
    // Whatever stands above the header is a title.
    while (!rows.columns.contains("x") || !rows.columns.contains("y")) {
        if (!reader.next(cells)) {
            throw InputError(Text::tr("%1: there is no header row with the columns x and y"),
                             source);
        }
        rows.columns.clear();
        for (const std::string& cell : cells) {
            rows.columns << QString::fromStdString(cell).toLower().replace(' ', '_');
        }
    }
    // A column without a name is a data frame's index, or a margin.
    const QStringList header = rows.columns;
    rows.columns.removeAll(QString());
    for (const QString& name : rows.columns) {
        if (header.count(name) > 1) {
            throw InputError(Text::tr("%1: the column \"%2\" appears twice"), reader.place(), name);
        }
    }
    while (reader.next(cells)) {
        if (qsizetype(cells.size()) != header.size()) {
            throw InputError(Text::tr("%1: this row has %2 values, but the header has %3"),
                             reader.place(), cells.size(), header.size());
        }
        rows.lines.push_back(reader.line());
        for (size_t index = 0; index < cells.size(); ++index) {
            if (!header[qsizetype(index)].isEmpty()) {
                rows.cells.push_back(std::move(cells[index]));
            }
        }
    }
    return rows;
}

AgentRows readAgents(const QString& path)
{
    constexpr qint64 maxBytes = qint64(1) << 30;
    return parseAgents(readFile(path, maxBytes), path);
}

void writeAgents(const AgentStore& population, const QString& path)
{
    std::vector<const AnyColumn*> own;
    QString line = "id,x,y,vx,vy";
    for (const AnyColumn* column : population.table().columns()) {
        if (column->spec().role != ColumnRole::Internal) {
            own.push_back(column);
            line += ',' + column->spec().name;
        }
    }
    OutputFile file(path);
    file.write((line + '\n').toUtf8());
    std::vector<Row> byId(population.size());
    std::iota(byId.begin(), byId.end(), 0);
    std::ranges::sort(byId, {}, [&](Row row) { return population.idAt(row); });
    for (const Row row : byId) {
        line = toText(population.idAt(row));
        for (const Vec2 vector : {population.place(row), population.velocity(row)}) {
            line += ',' + toText(vector.x) + ',' + toText(vector.y);
        }
        for (const AnyColumn* column : own) {
            line += ',' + column->text(row);
        }
        file.write((line + '\n').toUtf8());
    }
    file.commit();
}

} // namespace biotope
