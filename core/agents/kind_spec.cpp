#include "core/agents/kind_spec.h"
#include "core/agents/agent_store.h"

namespace biotope {

double Capacity::demand(const Settings& settings) const
{
    double largest = 0;
    for (const auto& factors : demands) {
        double product = 1;
        for (const ParameterHandle factor : factors) {
            product *= settings.value(factor);
        }
        largest = std::max(largest, product);
    }
    return largest;
}

std::function<float(const AgentStore&, size_t)> worth(ParameterHandle food)
{
    return [food](const AgentStore& agents, size_t row) {
        return agents.local(food)(agents.place(row));
    };
}

float usualCellSize(const AgentStore& agents, size_t count)
{
    constexpr float agentsPerCell = 3;
    return std::sqrt(agents.arena().area() * agentsPerCell / float(count + 1));
}

Cells Topology::lattice(const Arena& arena, const Settings& settings) const
{
    return form == Form::Single ? Cells{1, 1, 1 / arena.width, 1 / arena.height}
                                : Cells::fitted(arena, settings.value(cellSide));
}

} // namespace biotope
