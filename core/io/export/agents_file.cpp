#include "core/io/export/agents_file.h"
#include "core/agents/agent_store.h"
#include "core/io/codecs/csv_table.h"
#include "core/io/export/unwrapping.h"
#include "core/platform/files.h"
#include "core/text/encoding.h"

#include <numeric>

namespace biotope {

namespace {

/// Counts the lines that hold a number, which is far quicker than reading them.
bool hasMoreRowsThan(const std::string& bytes, size_t limit)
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

bool namesPlaces(const Strings& names)
{
    return containsName(names, "x") && containsName(names, "y");
}

} // namespace

AgentRows parseAgents(const std::string& bytes, const std::string& source, size_t maxRows)
{
    if (hasMoreRowsThan(bytes, maxRows + CsvReader::maxTitleRows)) {
        throw InputError(Text::tr("%1: has more agents than the limit of %2"), source, maxRows);
    }
    const std::string text = plainText(bytes);
    CsvTable table(text, source, namesPlaces);
    AgentRows rows{.source = source};
    if (table.names().empty()) {
        throw InputError(Text::tr("%1: there is no header row with the columns x and y"), source);
    }
    for (const std::string& written : table.names()) {
        const std::string name = replaced(caseFolded(written), ' ', '_');
        if (contains(rows.columns, name)) {
            throw InputError(Text::tr("%1: the column \"%2\" appears twice"),
                             table.reader().place(), name);
        }
        rows.columns.push_back(name);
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

AgentRows readAgents(const std::string& path, size_t maxRows)
{
    constexpr std::int64_t maxBytes = 1 << 30;
    return parseAgents(readFile(path, maxBytes), path, maxRows);
}

Strings agentColumns(const AgentStore& population)
{
    Strings names{"id", "x", "y", "vx", "vy"};
    for (const AnyColumn* column : population.table().columns()) {
        if (column->spec().role != ColumnRole::Internal) {
            names.push_back(column->spec().name);
        }
    }
    return names;
}

void writeAgentRows(const AgentStore& population, const Strings& columns, const std::string& lead,
                    const std::function<void(std::string_view)>& write,
                    const Unwrapping* unwrapping)
{
    std::vector<std::function<std::string(Row)>> cells;
    for (const std::string& name : columns) {
        if (name == "vx" || name == "vy") {
            cells.emplace_back([&population, part = name == "vx" ? &Vec2::x : &Vec2::y](Row row) {
                return toText(population.velocity(row).*part);
            });
        } else if (const ptrdiff_t axis = indexOf(Unwrapping::columns, name);
                   axis >= 0 && unwrapping != nullptr) {
            cells.emplace_back([&population, unwrapping, axis](Row row) {
                const double place = unwrapping->placeOf(population.idAt(row), size_t(axis));
                return place == float(place) ? toText(float(place)) : roundedText(place, 12);
            });
        } else {
            cells.emplace_back([column = population.table().find(name)](Row row) {
                return column != nullptr ? column->text(row) : std::string();
            });
        }
    }
    std::vector<Row> byId(population.size());
    std::iota(byId.begin(), byId.end(), 0);
    std::ranges::sort(byId, {}, [&](Row row) { return population.idAt(row); });
    for (const Row row : byId) {
        std::string line = lead;
        for (const auto& cell : cells) {
            line += cell(row);
            line += &cell == &cells.back() ? '\n' : ',';
        }
        write(line);
    }
}

void writeAgents(const AgentStore& population, const std::string& path)
{
    const Strings columns = agentColumns(population);
    OutputFile file(path);
    file.write((joined(columns, ',') + '\n'));
    writeAgentRows(population, columns, {}, [&](std::string_view row) { file.write(row); });
    file.commit();
}

} // namespace biotope
