#include "core/lab/search/target.h"

#include "core/io/codecs/csv_table.h"
#include "core/text/encoding.h"
#include "core/text/error.h"

#include <cmath>

namespace biotope {

namespace {

/// "time" for "Time (s)"
std::string plainName(const std::string& name)
{
    return keyForm(caseFolded(before(before(name, '('), '[')));
}

ptrdiff_t columnCalled(const Strings& names, const Strings& wanted)
{
    const auto found = std::ranges::find_if(
        names, [&](const std::string& name) { return contains(wanted, plainName(name)); });
    return found != names.end() ? found - names.begin() : -1;
}

const Strings stepNames{"step", "steps"};
const Strings timeNames{"time", "seconds", "t"};

bool hasClock(const Strings& names)
{
    return columnCalled(names, concatenated(stepNames, timeNames)) >= 0;
}

/// By its key, by its population for a count, or by a name that only one statistic has.
const StatisticName* statisticCalled(const StatisticNames& all, const std::string& written)
{
    const std::string name = plainName(written);
    std::vector<const StatisticName*> alike;
    for (const StatisticName& statistic : all) {
        if (sameName(statistic.key(), name) || sameName(statistic.key(), name + ".count")) {
            return &statistic;
        }
        if (sameName(statistic.name, name) ||
            sameName(statistic.population + '_' + statistic.name, name)) {
            alike.push_back(&statistic);
        }
    }
    return alike.size() == 1 ? alike.front() : nullptr;
}

/// Adds the statistics to the target, and gives the file's column for each.
std::vector<size_t> matchColumns(Target& target, const Strings& names, const std::string& source,
                                 const Target::Context& context)
{
    std::vector<size_t> columns;
    std::vector<size_t> strangers;
    for (size_t column = 0; column < names.size(); ++column) {
        const std::string& name = names[column];
        if (hasClock({name})) {
            continue;
        }
        if (const StatisticName* statistic = statisticCalled(context.statistics, name)) {
            if (std::ranges::count(target.statistics, *statistic) > 0) {
                throw InputError(Text::tr("%1: the column \"%2\" appears twice"), source,
                                 statistic->key());
            }
            target.statistics.push_back(*statistic);
            columns.push_back(column);
        } else {
            strangers.push_back(column);
        }
    }
    if (columns.empty() && strangers.size() == 1 && context.otherwise) {
        target.statistics = {*context.otherwise};
        return strangers;
    }
    for (const size_t column : strangers) {
        // What looks like a key is a slip, and no remark.
        if (const std::string name = plainName(names[column]);
            columns.empty() || !after(name, '.').empty()) {
            at(source, [&] { statisticIndex(context.statistics, names[column]); });
        }
        target.warnings.push_back(
            filled(Text::tr("%1: the column \"%2\" is no statistic, and is left out"), source,
                   names[column]));
    }
    return columns;
}

double numberIn(const std::string& cell, const std::string& column)
{
    const auto number = parseNumber<double>(cell);
    if (!number || !std::isfinite(*number)) {
        throw InputError(Text::tr("%1 must be a number, not \"%2\""), column, cell);
    }
    return *number;
}

} // namespace

Target Target::parse(const std::string& bytes, const std::string& source, const Context& context)
{
    const std::string text = plainText(bytes);
    CsvTable table(text, source, hasClock);
    const Strings& names = table.names();
    if (!hasClock(names)) {
        throw InputError(Text::tr("%1: there is no header row with a column step or time"), source);
    }
    Target target;
    const std::vector<size_t> columns = matchColumns(target, names, source, context);
    const bool countsSteps = columnCalled(names, stepNames) >= 0;
    const auto clock = size_t(columnCalled(names, countsSteps ? stepNames : timeNames));

    std::optional<std::pair<std::string, std::string>> doubtful;
    const auto addRow = [&](const Strings& cells) {
        for (size_t statistic = 0; statistic < columns.size(); ++statistic) {
            if (const std::string& cell = cells[columns[statistic]]; !isMissing(cell)) {
                const double step = std::round(numberIn(cells[clock], names[clock]) /
                                               (countsSteps ? 1 : context.dt));
                Parameter{.allowed = {double(context.firstStep), 1e15}}.check("step", step);
                target.observations.push_back(
                    {std::uint64_t(step), statistic, numberIn(cell, names[columns[statistic]])});
            }
        }
    };
    for (Strings cells; table.next(cells);) {
        at(table.reader().place(), [&] { addRow(cells); });
        for (const size_t column : table.doubtful()) {
            if (!doubtful && (column == clock || std::ranges::count(columns, column) > 0)) {
                doubtful = {table.reader().place(), cells[column]};
            }
        }
        if (target.observations.size() > maxValues) {
            throw InputError(Text::tr("%1: a fit may have at most %2 values"), source, maxValues);
        }
    }
    if (doubtful && table.reader().doubtfulMark() != 0) {
        throw InputError("%1: %2", doubtful->first,
                         twoReadings(doubtful->second, table.reader().doubtfulMark()));
    }
    if (target.observations.empty()) {
        throw InputError(Text::tr("%1: has no value of a statistic"), source);
    }
    std::ranges::stable_sort(target.observations, {}, &Observation::step);
    return target;
}

std::string Target::text() const
{
    std::string table = "step";
    for (const StatisticName& statistic : statistics) {
        table += ',' + csvText(statistic.key());
    }
    // Observations share a row while they can, and keep their order.
    for (size_t next = 0; next < observations.size();) {
        const std::uint64_t step = observations[next].step;
        table += '\n' + toText(step);
        for (size_t statistic = 0; statistic < statistics.size(); ++statistic) {
            const bool isHere = next < observations.size() && observations[next].step == step &&
                                observations[next].statistic == statistic;
            table += ',' + (isHere ? toText(observations[next++].value) : "");
        }
    }
    return table + '\n';
}

} // namespace biotope
