#include "core/rules/kind/newcomers.h"
#include "core/rules/census/census.h"
#include "core/rules/kind/routine_run.h"
#include "core/scenario/society.h"

namespace biotope::rules {

std::optional<size_t> limitOf(const Script& first, const Context& context)
{
    const auto parameters = context.settings.parameters();
    const auto found = std::ranges::find(parameters, "max_count", &Parameter::key);
    if (found == parameters.end()) {
        return std::nullopt;
    }
    const size_t limit = context.settings.whole(context.settings.handleOf(*found));
    const Member* member = first.member("max_count");
    return member != nullptr && !member->declared && limit == maxAgents ? std::nullopt
                                                                        : std::optional(limit);
}

FaultError overcrowding(const Script& script, const AgentStore& agents, SourcePos pos)
{
    return FaultError(faultOf(*script.module, agents, pos,
                              filled(Text::tr("there would be more than %1, which is the engine's "
                                              "limit; let them breed less, or declare a max_count"),
                                     agents.kind().capacity.agents)));
}

void centreOnGrid(const ActContext& context, Rows rows)
{
    AgentStore& agents = context.agents;
    const std::vector<Peer> everyone =
        agents.kind().topology.grid.empty() ? std::vector<Peer>() : context.society->everyone();
    const auto grid = gridAmong(everyone, agents.kind());
    for (size_t row = rows.begin; grid && row < rows.end; ++row) {
        const Cells& cells = everyone[*grid].agents->lattice();
        if (const Vec2 centre = cells.centreOf(Row(cells.cellOf(agents.place(row))));
            isOpen(context, centre)) {
            agents.setPlace(row, centre);
        }
    }
}

} // namespace biotope::rules
