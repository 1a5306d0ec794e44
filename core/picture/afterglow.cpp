#include "core/picture/afterglow.h"

#include "core/world/world.h"

namespace biotope {
namespace {

constexpr size_t maxMoments = 2000;
constexpr size_t placesKept = 8;

} // namespace

const Vec2* Afterglow::Places::find(Id agent) const
{
    const auto found = std::ranges::lower_bound(byId, agent, {}, &std::pair<Id, Vec2>::first);
    return found != byId.end() && found->first == agent ? &found->second : nullptr;
}

void Afterglow::observe(const World& world)
{
    if (world.steps() == m_step) {
        return;
    }
    if (world.steps() != m_step + 1) {
        clear();
    }
    m_step = world.steps();
    while (!m_moments.empty() && m_moments.front().time < world.time() - seconds) {
        m_moments.pop_front();
    }
    for (const LifeEvent& event : world.events()) {
        if (m_moments.size() == maxMoments) {
            break;
        }
        const AgentStore* agents = world.find(event.agent.population);
        if (event.type != LifeEvent::Type::Arrival && event.type != LifeEvent::Type::Removal &&
            agents != nullptr && !agents->kind().anatomy.rooted) {
            m_moments.push_back({world.time(), event});
        }
    }
    const double dt = world.scenario().world.value(worldParameter.dt);
    if (m_step % std::max<std::uint64_t>(std::uint64_t(seconds / placesKept / dt), 1) == 0) {
        notePlaces(world);
    }
}

void Afterglow::notePlaces(const World& world)
{
    std::erase_if(m_places, [&](const auto& entry) {
        const AgentStore* agents = world.find(entry.first);
        return agents == nullptr || agents->size() > maxWakes;
    });
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& agents = world.population(index);
        if (agents.size() > maxWakes || agents.grazed() || agents.trail() != nullptr) {
            continue;
        }
        std::deque<Places>& kept = m_places[agents.serial()];
        Places places{world.time()};
        places.byId.resize(agents.size());
        for (size_t row = 0; row < agents.size(); ++row) {
            places.byId[row] = {agents.idAt(row), agents.place(row)};
        }
        kept.push_front(std::move(places));
        kept.resize(std::min(kept.size(), placesKept));
    }
}

// They are sorted only now, since at full speed most are never drawn.
const std::deque<Afterglow::Places>& Afterglow::placesOf(Serial population)
{
    std::deque<Places>& kept = m_places[population];
    for (Places& places : kept) {
        if (!std::exchange(places.sorted, true)) {
            std::ranges::sort(places.byId, {}, &std::pair<Id, Vec2>::first);
        }
    }
    return kept;
}

} // namespace biotope
