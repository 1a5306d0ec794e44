#include "core/history/chronicle.h"
#include "core/base/no_value.h"
#include "core/history/ancestry.h"
#include "core/history/history.h"
#include "core/history/species_name.h"
#include "core/scenario/keys.h"
#include "core/world/world.h"

#include <numeric>

namespace biotope {
namespace {

using Subject = ChronicleEntry::Subject;
using Tidings = std::vector<ChronicleEntry>;

/// Calls `visit(step, value)` for a statistic's samples up to the present.
template <typename Visit>
void forSamples(const World& world, const History& history, const Address& statistic,
                const Visit& visit)
{
    const std::span<const double> series = history.series(statistic);
    for (size_t sample = 0;
         sample < series.size() && history.steps()[sample] <= double(world.steps()); ++sample) {
        if (hasValue(series[sample])) {
            visit(std::uint64_t(history.steps()[sample]), series[sample]);
        }
    }
}

void tellOfCounts(const World& world, const History& history, const PopulationPlan& plan,
                  Tidings& told)
{
    const std::string name = shownName(plan.name);
    std::optional<double> last;
    double record = 0;
    std::pair<double, std::uint64_t> peak;
    bool hasLived = false;
    forSamples(world, history, {plan.serial, "count"}, [&](std::uint64_t step, double count) {
        if (last > 0 && count == 0) {
            told.push_back(
                {step, Subject::Extinction, filled(Text::tr("Died out: %1."), name), plan.serial});
        } else if (last == 0 && count > 0 && hasLived) {
            told.push_back(
                {step, Subject::Return, filled(Text::tr("Back again: %1."), name), plan.serial});
        }
        record = hasLived ? record : count;
        hasLived = hasLived || count > 0;
        last = count;
        peak = count > peak.first ? std::pair{count, step} : peak;
        // A peak is told once it is over, and only if it is well above the last.
        if (count < 0.9 * peak.first && peak.first >= 1.2 * record + 5 &&
            !plan.kind->anatomy.rooted) {
            record = peak.first;
            told.push_back(
                {peak.second, Subject::Record,
                 filled(Text::tr("A record for %1: %2 alive."), name, std::int64_t(record)),
                 plan.serial});
        }
    });
}

void tellOfGene(const World& world, const History& history, const PopulationPlan& plan,
                const Gene& gene, Tidings& told)
{
    const double stride = 0.2 * (gene.range.high - gene.range.low);
    std::optional<Range> known;
    forSamples(
        world, history, {plan.serial, gene.key + "_mean"}, [&](std::uint64_t step, double mean) {
            known = known.value_or(Range{mean, mean});
            const bool higher = mean > known->high + stride;
            if (higher || mean < known->low - stride) {
                (higher ? known->high : known->low) = mean;
                told.push_back(
                    {step, Subject::Record,
                     filled(
                         higher
                             ? Text::tr("A record for %1: the gene “%2” has risen to a mean of %3.")
                             : Text::tr(
                                   "A record for %1: the gene “%2” has fallen to a mean of %3."),
                         shownName(plan.name), gene.translatedLabel(), Text::number(mean, 3)),
                     plan.serial});
            }
        });
}

/// Tells of those species that have ever been a notable share of their population.
class SpeciesTeller {
public:
    SpeciesTeller(const AgentStore& agents, const std::string& population,
                  const Succession& succession, const Names& names, Tidings& told)
        : m_agents(agents), m_population(population), m_succession(succession), m_names(names),
          m_told(told)
    {
    }

    void tell(std::uint64_t now)
    {
        const auto& samples = m_succession.samples();
        for (size_t sample = 0; sample < samples.size(); ++sample) {
            take(*samples[sample], sample);
        }
        for (const auto& [group, known] : m_known) {
            const auto row = m_agents.groups().find(group);
            if (!row || m_agents.groups().count(*row) == 0) {
                add(known.lastSeen + 1 < samples.size() ? samples[known.lastSeen + 1]->step : now,
                    Subject::Extinction, group,
                    filled(Text::tr("%1 has died out. At its height it had %2 members."),
                           nameOf(group), known.most));
            }
        }
    }

private:
    struct Known {
        size_t lastSeen = 0;
        std::int32_t most = 0;
        bool hasLed = false;
    };

    void take(const Succession::Sample& sample, size_t index)
    {
        const double all =
            std::accumulate(sample.sizes.begin(), sample.sizes.end(), 0.0,
                            [](double sum, const auto& size) { return sum + size.second; });
        for (const auto& [group, count] : sample.sizes) {
            const bool notable = count >= std::max(8.0, 0.08 * all);
            if (count == 0 || !m_succession.origins().contains(group) ||
                (!notable && !m_known.contains(group))) {
                continue;
            }
            if (!m_known.contains(group) && index > 0) {
                announce(sample.step, group, count);
            }
            Known& known = m_known[group];
            known.lastSeen = index;
            known.most = std::max(known.most, count);
            if (notable && 2 * count > all && !std::exchange(known.hasLed, true) && index > 0) {
                add(sample.step, Subject::Dominance, group,
                    filled(Text::tr("%1 now makes up most of the population “%2”."), nameOf(group),
                           m_population));
            }
        }
    }

    void announce(std::uint64_t step, Id group, std::int32_t count)
    {
        Id parent = m_succession.origins().at(group).parent;
        while (parent != 0 && !m_known.contains(parent)) {
            parent = m_succession.origins().at(parent).parent;
        }
        add(step, Subject::Rise, group,
            parent != 0 ? filled(Text::tr("%1, a new species descended from %2, has %3 members."),
                                 nameOf(group), nameOf(parent), count)
                        : filled(Text::tr("The species %1 is on the rise, with %2 members."),
                                 nameOf(group), count));
    }

    Id hueOf(Id group) const { return m_succession.origins().at(group).hue; }
    std::string nameOf(Id group) const
    {
        return nameOfGroup(m_names, m_agents.serial(), group, hueOf(group), true);
    }
    void add(std::uint64_t step, Subject subject, Id group, const std::string& text)
    {
        m_told.push_back({step, subject, text, m_agents.serial(), group, hueOf(group)});
    }

    const AgentStore& m_agents;
    std::string m_population;
    const Succession& m_succession;
    const Names& m_names;
    Tidings& m_told;
    std::map<Id, Known> m_known;
};

} // namespace

std::vector<ChronicleEntry> chronicleOf(const World& world, const History& history,
                                        const Ancestry& ancestry, const Names& names)
{
    Tidings told;
    for (const Event& event : world.scenario().habitat.events) {
        const auto tell = [&](double step, const std::string& pattern) {
            if (step <= double(world.steps())) {
                told.push_back({std::uint64_t(step), Subject::Event,
                                filled(pattern, titleOf(world.scenario(), event))});
            }
        };
        if (event.isUnderWayAt(event.at)) {
            tell(event.at, Text::tr("The event “%1” begins."));
            tell(*event.until, Text::tr("The event “%1” ends."));
        } else {
            tell(event.at, Text::tr("The event “%1” takes place."));
        }
    }
    for (const PopulationPlan& plan : world.scenario().populations) {
        tellOfCounts(world, history, plan, told);
        for (const Gene& gene : plan.kind->genetics.genes) {
            if (!gene.isDigit()) {
                tellOfGene(world, history, plan, gene, told);
            }
        }
        if (const AgentStore& agents = world.population(plan.serial); plan.kind->hasSpecies()) {
            SpeciesTeller(agents, shownName(plan.name), ancestry.of(agents).succession, names, told)
                .tell(world.steps());
        }
    }
    std::ranges::stable_sort(told, {}, &ChronicleEntry::step);
    return told;
}

} // namespace biotope
