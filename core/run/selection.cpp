#include "core/run/selection.h"

#include "core/history/roll.h"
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
        }
    }
}

void Selection::refresh(const World& world, float lag)
{
    if (const auto key = living()) {
        m_inspection = inspect(world, *key, lag);
    }
}

void Selection::rename(const Renaming& renaming)
{
    // An obituary keeps the name that the population had.
    const auto found = m_inspection ? renaming.find(m_inspection->key.population) : renaming.end();
    if (found != renaming.end() && !Roll::isAbsent(found->second)) {
        m_inspection->key.population = found->second;
    }
}

} // namespace biotope
