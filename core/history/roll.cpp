#include "core/history/roll.h"

#include "core/world/world.h"

namespace biotope {

Renaming Roll::update(const World& world)
{
    const auto before = m_names;
    for (auto& [absent, name] : m_names) {
        name = absent;
    }
    for (size_t index = 0; index < world.populationCount(); ++index) {
        // After a branch, another kind may be given the same serial number.
        const Population& population = world.population(index);
        m_names[filled("#%1 %2", population.serial(), population.kind().name)] =
            world.nameOf(index);
    }
    Renaming changes;
    for (const auto& [absent, name] : before) {
        if (name != m_names[absent]) {
            changes[name] = m_names[absent];
        }
    }
    return changes;
}

Renaming Roll::absentees() const
{
    Renaming dropped;
    for (const auto& [absent, name] : m_names) {
        dropped[absent] = {};
    }
    return dropped;
}

} // namespace biotope
