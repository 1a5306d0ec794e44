#include "core/run/selection.h"

#include "core/run/queries.h"
#include "core/world/world.h"

namespace biotope {

void Selection::pin(const World& world, const std::optional<AgentKey>& key)
{
    m_inspection = key ? inspect(world, *key) : std::nullopt;
    m_obituary.reset();
}

void Selection::watch(const World& world)
{
    const auto key = living();
    if (!key) {
        return;
    }
    const Population* population = world.find(key->population);
    if (population == nullptr) {
        m_obituary = {Fate::Removed, world.steps(), world.time()};
        return;
    }
    for (const Departure& departure : population->departures()) {
        if (departure.id == key->id) {
            m_obituary = {departure.fate, world.steps(), world.time(), world.eaterOf(*key)};
            if (m_obituary->eater) {
                m_obituary->eaterPopulation =
                    world.scenario().plan(m_obituary->eater->population).name;
            }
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
