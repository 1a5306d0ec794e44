#include "core/lab/search/fit.h"

#include "core/io/load/provenance.h"
#include "core/io/scenario/scenario_file.h"
#include "core/lab/estimate.h"

#include <numeric>

namespace biotope {

namespace {

constexpr size_t generationsInAll = 20;
constexpr size_t courseSamples = 120;
/// An interval that still spans this share of its range has hardly been narrowed. With no data at
/// all it spans 0.9.
constexpr double widestIdentified = 0.7;

using Weighted = std::vector<std::pair<double, double>>;

Fit::Interval intervalOf(Weighted values)
{
    std::erase_if(values, [](const auto& each) { return !hasValue(each.first); });
    std::ranges::sort(values);
    const double total =
        std::accumulate(values.begin(), values.end(), 0.0,
                        [](double sum, const auto& each) { return sum + each.second; });
    const auto quantile = [&](double share) {
        double left = share * total;
        for (const auto& [value, weight] : values) {
            if ((left -= weight) <= 0) {
                return value;
            }
        }
        return noValue;
    };
    return {quantile(0.05), quantile(0.5), quantile(0.95)};
}

/// Each statistic counts by how much it varies in the data, whatever its unit.
std::vector<double> scalesOf(const Target& target)
{
    std::vector<RunningMean> spreads(target.statistics.size());
    for (const Target::Observation& observation : target.observations) {
        spreads[observation.statistic].add(observation.value);
    }
    std::vector<double> scales(spreads.size());
    std::ranges::transform(spreads, scales.begin(), [](const RunningMean& spread) {
        return spread.deviation() > 0        ? spread.deviation()
               : std::abs(spread.mean()) > 0 ? std::abs(spread.mean())
                                             : 1;
    });
    return scales;
}

} // namespace

FitPlan FitPlan::in(const Json& note)
{
    return {SearchPlan::in(note), textIn(note, "target"), textIn(note, "target_text")};
}

Fit::Fit(const FitPlan& plan) : SettingsSearch("fit", plan), m_targetName(plan.targetName)
{
    if (std::ranges::count(testbed().keys(), "world.dt", &Testbed::Key::key) > 0) {
        throw InputError(
            Text::tr("world.dt cannot be fitted, because the data's times depend on it"));
    }
    reads(m_targetName);
    Machine machine(1);
    const std::uint64_t first = testbed().firstStep();
    m_target = Target::parse(plan.targetBytes, m_targetName,
                             {allStatisticNames(*sample(machine)),
                              testbed().scenario().world.value(worldParameter.dt), first});
    m_scales = scalesOf(m_target);
    const std::uint64_t length = m_target.observations.back().step - first;
    for (std::uint64_t index = 0, count = std::min<std::uint64_t>(length, courseSamples);
         plan.keepsCourses && index <= count; ++index) {
        m_courseSteps.push_back(first + length * index / std::max<std::uint64_t>(count, 1));
    }
}

size_t Fit::beginBatch()
{
    // Fewer would give no shape to a bell.
    if (m_particles.size() < space().size() + 5) {
        m_generations.push_back({Proposal(space().size()), done()});
    } else {
        std::vector<Point> centres(m_particles.size());
        std::ranges::transform(m_particles, centres.begin(), &Particle::point);
        m_generations.push_back({{space(), centres, weights(), randomFor(done(), "cut")}, done()});
    }
    return std::max<size_t>(runs() / generationsInAll, 16) * (done() == 0 ? 4 : 1);
}

std::function<bool(const World&)> Fit::observer(Outcome& outcome) const
{
    return [this, &outcome, next = size_t(0), sampled = size_t(0),
            squares = 0.0](const World& world) mutable {
        // A world that its rules have stopped stays as it is.
        const std::uint64_t now = world.isStopped() ? UINT64_MAX : world.steps();
        for (; sampled < m_courseSteps.size() && m_courseSteps[sampled] <= now; ++sampled) {
            for (const StatisticName& statistic : m_target.statistics) {
                outcome.course.push_back(float(measure(world, statistic)));
            }
        }
        const auto& observations = m_target.observations;
        for (; next < observations.size() && observations[next].step <= now; ++next) {
            const auto& [step, index, observed] = observations[next];
            const double value = measure(world, m_target.statistics[index]);
            const double miss = (value - observed) / m_scales[index];
            squares += miss * miss;
            if (!hasValue(value) ||
                (m_target.statistics[index].name == "count" && value == 0 && observed > 0)) {
                outcome.end = Outcome::End::DiedOut;
            }
        }
        outcome.figures = {std::isfinite(squares) ? std::sqrt(squares / double(observations.size()))
                                                  : noValue};
        return next < observations.size() && std::isfinite(squares);
    };
}

// What even the best run misses is noise, or a flaw of the model. A tolerance under the one that
// least squares would allow for that would only narrow in on the noise.
double Fit::leastTolerance() const
{
    const auto keys = double(space().size());
    const double freedom = std::max(double(m_target.observations.size()) - keys, 1.0);
    return m_best ? m_best->distance * std::sqrt(1 + (keys + 2) / freedom) : 0;
}

void Fit::learn(Candidate candidate, Outcome outcome)
{
    const double distance = outcome.figures.front();
    if (!hasValue(distance)) {
        return;
    }
    const std::uint64_t lot = randomFor(candidate.run, "lot").key();
    m_particles.push_back({std::move(candidate), distance, lot, std::move(outcome.course)});
    if (!m_best || distance < m_best->distance) {
        m_best = m_particles.back();
    }
    if (m_particles.size() > std::clamp<size_t>(runs() / generationsInAll, 30, 500)) {
        m_particles.erase(std::ranges::max_element(
            m_particles, {}, [least = leastTolerance()](const Particle& particle) {
                return std::pair(std::max(particle.distance, least), particle.lot);
            }));
    }
}

std::vector<double> Fit::weights() const
{
    std::vector<double> all;
    for (const Particle& particle : m_particles) {
        double drawn = 0;
        for (size_t index = 0; index < m_generations.size(); ++index) {
            const size_t end =
                index + 1 < m_generations.size() ? m_generations[index + 1].firstRun : done();
            drawn += double(end - m_generations[index].firstRun) *
                     m_generations[index].proposal.density(particle.point);
        }
        all.push_back(1 / drawn);
    }
    const double sum = std::accumulate(all.begin(), all.end(), 0.0);
    std::ranges::transform(all, all.begin(), [sum](double weight) { return weight / sum; });
    return all;
}

double Fit::effectiveSize() const
{
    const std::vector<double> all = weights();
    return all.empty() ? 0 : 1 / std::inner_product(all.begin(), all.end(), all.begin(), 0.0);
}

std::vector<Fit::Finding> Fit::findings() const
{
    const std::vector<double> all = weights();
    std::vector<Finding> found;
    for (size_t key = 0; key < space().size() && !all.empty(); ++key) {
        Weighted values;
        for (const Particle& particle : m_particles) {
            values.emplace_back(particle.trial.values[key], all[values.size()]);
        }
        const Interval interval = intervalOf(values);
        const Range range = space().rangeOf(key);
        found.push_back(
            {interval, interval.high - interval.low < widestIdentified * (range.high - range.low)});
    }
    return found;
}

std::vector<Fit::Band> Fit::bands() const
{
    const std::vector<double> all = weights();
    const size_t statistics = m_target.statistics.size();
    std::vector<Band> found(all.empty() ? 0 : statistics, {m_courseSteps});
    for (size_t place = 0; place < found.size() * m_courseSteps.size(); ++place) {
        Weighted values;
        for (const Particle& particle : m_particles) {
            values.emplace_back(place < particle.course.size() ? particle.course[place] : noValue,
                                all[values.size()]);
        }
        found[place % statistics].values.push_back(intervalOf(values));
    }
    return found;
}

std::optional<Trial> Fit::best() const
{
    return m_best ? std::optional(m_best->trial) : std::nullopt;
}

Strings Fit::warnings() const
{
    constexpr double fewest = 20;
    Strings all = concatenated(m_target.warnings, SettingsSearch::warnings());
    if (const double size = done() == runs() ? effectiveSize() : 0; size > 0 && size < fewest) {
        all.push_back(filled(Text::tr("the intervals rest on only about %1 runs; give the fit more "
                                      "runs, or fewer free parameters"),
                             std::round(size)));
    }
    return all;
}

std::string Fit::table() const
{
    const std::vector<double> all = weights();
    std::vector<size_t> order(all.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t index) { return m_particles[index].distance; });
    std::string text = testbed().keyColumns() + "seed,distance,weight\n";
    for (const size_t index : order) {
        const Particle& particle = m_particles[index];
        text += testbed().cellsOf(particle.trial) +
                filled("%1,%2,%3\n", particle.trial.seed, particle.distance, all[index]);
    }
    return text;
}

std::string Fit::companion(int /*threads*/)
{
    Scenario scenario = testbed().scenario();
    const Trial trial = best().value();
    scenario.seed = trial.seed;
    for (size_t key = 0; key < space().size(); ++key) {
        scenario.set(testbed().keys()[key].key, trial.values[key]);
    }
    return scenarioText(scenario, Detail::Complete);
}

void Fit::describePlan(Json& note, Strings& words) const
{
    note["target"] = m_targetName;
    note["target_text"] = m_target.text();
    append(words, {"--target", m_targetName});
}

void Fit::summarise(Json& summary) const
{
    summary["distance"] = m_best ? Json(m_best->distance) : Json();
    summary["effective_size"] = std::round(effectiveSize());
    Json& parameters = summary["parameters"] = Json::object();
    for (size_t index = 0; const Finding& finding : findings()) {
        const Testbed::Key& key = testbed().keys()[index++];
        parameters[key.key] = {{"median", jsonOf(*key.parameter, finding.median)},
                               {"low", jsonOf(*key.parameter, finding.low)},
                               {"high", jsonOf(*key.parameter, finding.high)},
                               {"identified", finding.isIdentified}};
    }
}

} // namespace biotope
