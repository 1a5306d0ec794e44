#include "core/rules/kind/faults.h"
#include "core/rules/vm/effects.h"
#include "core/rules/vm/neighbour_list.h"

namespace biotope::rules {
namespace {

ColumnHandle<Id> tallyOf(const AgentStore& agents)
{
    const auto& columns = agents.kind().columns.entries();
    return {size_t(std::ranges::find(columns, faultsKey,
                                     [](const Schema::Entry& entry) { return entry.spec.name; }) -
                   columns.begin())};
}

std::string textOf(FaultSite::Cause cause)
{
    switch (cause) {
    case FaultSite::Crowd:
        return filled(Text::tr("near() found more than %1, and left the rest out"),
                      NeighbourList::maxLength);
    case FaultSite::Wishes:
        return filled(
            Text::tr("one agent asked for more than %1 things at once, and the rest were ignored"),
            Effects::maxRequests);
    case FaultSite::Nobody:
        return Text::tr("nobody was found, so this gave 0; test for that with \"if\", or give min "
                        "and max a default");
    default:
        return Text::tr("a value was not finite, and was left out; is something divided by 0?");
    }
}

} // namespace

void noteFaults(AgentStore& agents, const Script& script, const Program& program,
                const std::map<int, std::uint64_t>& met)
{
    for (const auto& [number, count] : met) {
        if (count > 0) {
            const FaultSite& faultSite = program.faultSites[size_t(number)];
            const Location location(*script.files, faultSite.pos);
            agents.faults()[filled("%1:%2: %3", location.file, location.line,
                                   textOf(faultSite.cause))] += count;
            agents[tallyOf(agents)][0] += count;
        }
    }
}

std::uint64_t faultsOf(const AgentStore& agents)
{
    return agents[tallyOf(agents)][0];
}

} // namespace biotope::rules
