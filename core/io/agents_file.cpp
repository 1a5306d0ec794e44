#include "core/io/agents_file.h"

#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/world/agent_store.h"

#include <numeric>

namespace biotope {

namespace {

constexpr size_t maxTitleRows = 1000;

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

/// Empty unless the names hold x and y. A column without a name is a data frame's index, or a
/// margin.
QStringList asHeader(QStringList names)
{
    // R calls an index that it has read back X.
    if (names.startsWith("X") && names.contains("x")) {
        names.front().clear();
    }
    for (QString& name : names) {
        name = name.toLower().replace(' ', '_');
    }
    return names.contains("x") && names.contains("y") ? names : QStringList();
}

/// Whatever stands above the header is a title. Leaves the first row of agents in `cells`.
QStringList readHeader(CsvReader& reader, const QString& source, std::vector<std::string>& cells)
{
    for (size_t row = 0; row < maxTitleRows && reader.next(cells); ++row) {
        QStringList names;
        for (const std::string& cell : cells) {
            names << QString::fromStdString(cell);
        }
        const QStringList own = asHeader(names);
        const bool isData = parseNumber<double>(names.front()).has_value();
        const QStringList header = own.isEmpty() && isData ? asHeader(reader.commentAbove()) : own;
        for (const QString& name : header) {
            if (!name.isEmpty() && header.count(name) > 1) {
                throw InputError(Text::tr("%1: the column \"%2\" appears twice"), reader.place(),
                                 name);
            }
        }
        if (!own.isEmpty()) {
            reader.next(cells);
        }
        if (!header.isEmpty()) {
            return header;
        }
    }
    throw InputError(Text::tr("%1: there is no header row with the columns x and y"), source);
}

} // namespace

AgentRows parseAgents(const QByteArray& bytes, const QString& source, size_t maxRows)
{
    if (hasMoreRowsThan(bytes, maxRows + maxTitleRows)) {
        throw InputError(Text::tr("%1: has more agents than the limit of %2"), source, maxRows);
    }
    const std::string text = plainText(bytes);
    CsvReader reader(text, source);
    std::vector<std::string> cells;
    QStringList header = readHeader(reader, source, cells);
    if (reader.beginsWithName(cells, header.size())) {
        header.prepend(QString());
    }
    AgentRows rows{.source = source, .columns = header};
    rows.columns.removeAll(QString());

    const auto width = size_t(header.size());
    for (; !cells.empty(); reader.next(cells)) {
        reader.fit(cells, width);
        rows.lines.push_back(reader.line());
        for (size_t index = 0; index < width; ++index) {
            if (header[qsizetype(index)].isEmpty()) {
                continue;
            }
            if (std::ranges::count(reader.doubtful(), index) > 0) {
                rows.doubtful.push_back(rows.cells.size());
            }
            rows.cells.push_back(isMissing(cells[index]) ? std::string() : std::move(cells[index]));
        }
    }
    if (reader.commaIsDecimal()) {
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
                    const QByteArray& lead, OutputFile& file)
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
        file.write(line);
    }
}

void writeAgents(const AgentStore& population, const QString& path)
{
    const QStringList columns = agentColumns(population);
    OutputFile file(path);
    file.write((columns.join(',') + '\n').toUtf8());
    writeAgentRows(population, columns, {}, file);
    file.commit();
}

} // namespace biotope
