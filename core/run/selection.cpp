#include "core/run/selection.h"

#include "core/run/run.h"

namespace biotope {

void Selection::pin(const World& world, const std::optional<AgentKey>& key)
{
    m_inspection = key ? inspect(world, *key) : std::nullopt;
    m_obituary.reset();
}

void Selection::jumped(const Run& run)
{
    pin(run.world(), m_inspection ? std::optional(m_inspection->key) : std::nullopt);
}

void Selection::changed(const Run& run)
{
    const World& world = run.world();
    const auto key = living();
    if (!key) {
        return;
    }
    if (world.find(key->population) == nullptr) {
        m_obituary = {Fate::Removed, world.steps(), world.time()};
        return;
    }
    Obituary obituary{Fate::Alive, world.steps(), world.time()};
    for (const LifeEvent& event : world.events()) {
        if (event.type == LifeEvent::Type::Meal && event.other == *key) {
            obituary.eater = event.agent;
            obituary.eaterPopulation =
                shownName(world.scenario().plan(event.agent.population).name);
        } else if (event.leaves() && event.agent == *key) {
            obituary.fate = event.fate;
            m_obituary = obituary;
        }
    }
}

void Selection::refresh(const World& world, float lag)
{
    if (const auto key = living()) {
        m_inspection = inspect(world, *key, lag);
    }
}

} // namespace biotope
