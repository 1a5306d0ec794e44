#include "core/history/history.h"
#include "core/measure/statistics.h"
#include "core/world/world.h"

namespace biotope {
namespace {

constexpr std::uint64_t firstStride = 15;

} // namespace

std::uint64_t History::stride() const
{
    const auto span = m_steps.empty() ? 0 : std::uint64_t(m_steps.back() - m_steps.front());
    return firstStride * std::bit_ceil(span / (firstStride * (maxSamples - 2)) + 1);
}

bool History::sampleIfDue(const World& world, const std::vector<Address>& extras)
{
    if (!m_steps.empty() &&
        (world.steps() % stride() != 0 || double(world.steps()) <= m_steps.back())) {
        return false;
    }
    sample(world, extras);
    return true;
}

void History::sample(const World& world, const std::vector<Address>& extras)
{
    // Nobody can ask afterwards how alleles have spread.
    std::vector<Address> measured = extras;
    for (const PopulationPlan& plan : world.scenario().populations) {
        for (const ChromosomeSpec& chromosome : plan.kind->genetics.chromosomes) {
            for (const size_t site : chromosome.followedSites()) {
                measured.push_back({plan.serial, chromosome.siteKey(site)});
            }
        }
    }
    const auto names = statisticNames(world, measured);
    const auto values = measure(world, measured);
    m_steps.push_back(double(world.steps()));
    for (const StatisticName& name : names) {
        m_series.try_emplace(name.address());
    }
    for (auto& [statistic, series] : m_series) {
        series.resize(m_steps.size(), noValue);
    }
    for (size_t index = 0; index < names.size(); ++index) {
        m_series[names[index].address()].back() = values[index];
    }
    if (m_steps.size() >= maxSamples) {
        thin();
    }
}

void History::thin()
{
    const std::vector<double> steps = m_steps;
    const std::uint64_t every = stride();
    const auto isDue = [&](size_t index) {
        return std::uint64_t(steps[index]) / every != std::uint64_t(steps[index - 1]) / every;
    };
    const auto keepDue = [&](std::vector<double>& values) {
        size_t kept = 1;
        for (size_t index = 1; index < steps.size(); ++index) {
            if (isDue(index)) {
                values[kept++] = values[index];
            }
        }
        values.resize(kept);
    };
    keepDue(m_steps);
    for (auto& [statistic, series] : m_series) {
        keepDue(series);
    }
}

void History::forgetAfter(std::uint64_t step)
{
    m_steps.erase(std::ranges::upper_bound(m_steps, double(step)), m_steps.end());
    for (auto& [statistic, series] : m_series) {
        series.resize(m_steps.size());
    }
}

std::span<const double> History::series(const Address& statistic) const
{
    const auto found = m_series.find(statistic);
    return found == m_series.end() ? std::span<const double>() : found->second;
}

StoredTable History::store(const Scenario& scenario) const
{
    return storeAs([&](Serial serial) {
        return scenario.find(serial) != nullptr ? scenario.plan(serial).name : std::string();
    });
}

StoredTable History::store() const
{
    return storeAs([](Serial serial) { return toText(Id(serial)); });
}

History History::restore(const StoredTable& stored, const Scenario& scenario)
{
    return restoreAs(stored, [&](const std::string& name) {
        const PopulationPlan* plan = scenario.find(name);
        return plan != nullptr ? std::optional(plan->serial) : std::nullopt;
    });
}

History History::restore(const StoredTable& stored)
{
    return restoreAs(stored, [](const std::string& name) {
        const auto serial = parseNumber<Id>(name);
        return serial ? std::optional(Serial(*serial)) : std::nullopt;
    });
}

StoredTable History::storeAs(const std::function<std::string(Serial)>& nameOf) const
{
    StoredTable stored{.name = "history", .rows = m_steps.size()};
    const auto add = [&](const std::string& name, const std::vector<double>& values) {
        stored.columns.push_back({name, "f64"});
        ByteWriter(stored.columns.back().bytes).putAll(std::span(values));
    };
    add("step", m_steps);
    for (const auto& [statistic, series] : m_series) {
        if (const std::string owner = nameOf(statistic.population); !owner.empty()) {
            add(owner + '.' + statistic.name, series);
        }
    }
    return stored;
}

History History::restoreAs(const StoredTable& stored,
                           const std::function<std::optional<Serial>(const std::string&)>& serialOf)
{
    History history;
    bool valid = stored.rows <= maxSamples;
    for (const auto& column : stored.columns) {
        valid =
            valid && column.type == "f64" && column.bytes.size() == stored.rows * sizeof(double);
        const std::optional<Serial> owner = serialOf(before(column.name, '.'));
        if (valid && (column.name == "step" || owner)) {
            std::vector<double>& values = column.name == "step"
                                              ? history.m_steps
                                              : history.m_series[{*owner, after(column.name, '.')}];
            values.resize(stored.rows);
            ByteReader(column.bytes).getAll(std::span(values));
        }
    }
    const auto isStep = [](double step) {
        return Range{0, double(World::maxSteps)}.contains(step);
    };
    if (!valid || history.m_steps.size() != stored.rows ||
        !std::ranges::all_of(history.m_steps, isStep) || !std::ranges::is_sorted(history.m_steps)) {
        throw InputError(Text::tr("the history is invalid"));
    }
    return history;
}

} // namespace biotope
