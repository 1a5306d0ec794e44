#include "core/behaviour/speciation.h"
#include "core/life/hunters/hunters.h"

namespace biotope::hunters {
namespace {

float distanceToSpecies(const AgentStore& agents, size_t row, size_t group, float limit)
{
    float distance = 0;
    for (size_t gene = 0; gene < column.founderGenes.size(); ++gene) {
        distance +=
            std::abs(agents[column.genes[gene]][row] - agents[column.founderGenes[gene]][group]);
    }
    return distance > limit ? distance
                            : distance + compatibilityDistance(agents[column.brain][row].genome(),
                                                               agents[column.founderBrain][group]);
}

} // namespace

void classify(const ActContext& context, Rows rows, const std::function<Id(size_t)>& relative)
{
    AgentStore& agents = context.agents;
    const auto found = [&](size_t row, size_t group) {
        agents[column.founderBrain][group] = agents[column.brain][row].genome();
        for (size_t gene = 0; gene < column.founderGenes.size(); ++gene) {
            agents[column.founderGenes[gene]][group] = agents[column.genes[gene]][row];
        }
    };
    classify(context, rows, relative,
             {context[parameter.speciesDistance],
              std::bind_front(distanceToSpecies, std::cref(agents)), found});
}

} // namespace biotope::hunters
