#include "core/lab/designed_runs.h"

#include "core/io/codecs/csv.h"

#include <set>

namespace biotope {

namespace {

bool isMarkedAsKey(const std::string& name)
{
    return name.starts_with("set.") && occurrences(name, '.') > 1;
}

/// A slip in a key must not pass for a remark.
bool isMeantAsKey(const std::string& name, const Scenario& scenario)
{
    const std::string owner = keyForm(before(name, '.'));
    const auto isOfItsName = [&](const Scenario::Entry& entry) {
        return sameName(entry.name, after(name, '.'));
    };
    return contains(name, '.') &&
           (scenario.find(owner) != nullptr || containsName({"world", "cycles", "events"}, owner) ||
            std::ranges::any_of(scenario.entries(), isOfItsName));
}

} // namespace

DesignedRuns::DesignedRuns(const Design& design, Testbed& testbed) : rows(design.lines.size())
{
    // In Biotope's own tables the keys are marked, and the other names are statistics.
    const bool isResult = contains(design.columns, "hash") || contains(design.columns, "distance");
    const bool marksKeys = isResult && std::ranges::any_of(design.columns, isMarkedAsKey);
    for (size_t column = 0; column < design.columns.size(); ++column) {
        const std::string& name = design.columns[column];
        if (sameName(name, "seed")) {
            addSeeds(design, column);
        } else if (isMarkedAsKey(name) || (!marksKeys && isMeantAsKey(name, testbed.scenario()))) {
            addKey(design, column, at(design.source, [&] {
                       return testbed.vary(isMarkedAsKey(name) ? name.substr(4) : name);
                   }));
        } else {
            carry(design, column);
        }
    }
    if (values.empty() && seeds.empty()) {
        const auto dotted = std::ranges::find_if(
            design.columns, [](const std::string& name) { return contains(name, '.'); });
        at(design.source, [&] {
            testbed.vary(dotted != design.columns.end() ? *dotted : design.columns.front());
        });
    }
    warnOfRepeats(design);
}

void DesignedRuns::addKey(const Design& design, size_t column, const Testbed::Key& key)
{
    std::vector<double>& parsed = values.emplace_back();
    bool hasRounded = false;
    for (size_t row = 0; row < rows; ++row) {
        std::string written = design.cell(row, column);
        // Samplers know only real numbers.
        if (const auto real = parseNumber<double>(written);
            real && key.parameter->type == ValueType::Whole && std::isfinite(*real) &&
            *real != std::round(*real)) {
            written = toText(std::round(*real));
            hasRounded = true;
        } else if (real && key.parameter->type == ValueType::Switch) {
            written = toText(*real);
        }
        try {
            parsed.push_back(key.parameter->parse(key.key, written));
        } catch (const InputError& error) {
            throw InputError("%1: %2", design.placeOf(row), error.message());
        }
    }
    if (hasRounded) {
        warnings.push_back(
            filled(Text::tr("%1: %2 was rounded to whole numbers"), design.source, key.key));
    }
}

void DesignedRuns::addSeeds(const Design& design, size_t column)
{
    if (!seeds.empty()) {
        throw InputError(Text::tr("%1: the column \"%2\" appears twice"), design.source, "seed");
    }
    for (size_t row = 0; row < rows; ++row) {
        // Data frames write whole numbers as "3.0", and NumPy as "3.000e+00".
        const std::string& written = design.cell(row, column);
        const double real = parseNumber<double>(written).value_or(-1);
        const bool isExact = real >= 0 && real < 0x1p53 && real == std::floor(real);
        seeds.push_back(isExact ? std::uint64_t(real)
                                : at(design.placeOf(row), [&] { return parseSeed(written); }));
    }
}

void DesignedRuns::carry(const Design& design, size_t column)
{
    carriedNames.push_back(simplified(design.columns[column]));
    carried.resize(rows);
    for (size_t row = 0; row < rows; ++row) {
        const std::string cell = simplified(design.cell(row, column));
        carried[row] += (cell.empty() || parseNumber<double>(cell) ? cell : csvText(cell)) + ',';
    }
}

void DesignedRuns::warnOfRepeats(const Design& design)
{
    std::set<std::string> seen;
    for (size_t row = 0; row < rows && seeds.empty(); ++row) {
        std::string setting;
        for (const std::vector<double>& ofKey : values) {
            setting += toText(ofKey[row]) + ',';
        }
        if (!seen.insert(setting).second) {
            warnings.push_back(filled(Text::tr("%1: repeats an earlier row, and so its results; a "
                                               "column \"seed\" gives each row its own chance"),
                                      design.placeOf(row)));
            return;
        }
    }
}

std::string DesignedRuns::carriedColumns(const Strings& taken) const
{
    Strings used = taken;
    std::string text;
    for (std::string name : carriedNames) {
        while (contains(used, name) || name.starts_with("set.")) {
            name.insert(0, "design.");
        }
        text += csvText(used.emplace_back(name)) + ',';
    }
    return text;
}

} // namespace biotope
