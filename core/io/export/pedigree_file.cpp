#include "core/io/export/pedigree_file.h"
#include "core/world/world.h"

namespace biotope {

PedigreeFile::PedigreeFile(const World& world, Serial population, const std::string& path)
    : m_population(population), m_file(path), m_lives(path)
{
    meet(world);
}

void PedigreeFile::welcome(Life life)
{
    constexpr double moment = 1.0 / 1024;
    for (std::optional<Id>& parent : life.parents) {
        if (const auto known = parent ? m_living.find(*parent) : m_living.end();
            known != m_living.end()) {
            known->second.isParent = true;
            life.born = std::max(life.born, known->second.born + moment);
        } else {
            parent.reset();
        }
    }
    m_latest = std::max(m_latest, life.born);
    m_living[life.id] = {life.born};
    m_lives.put(m_count++, life);
}

void PedigreeFile::meet(const World& world)
{
    const AgentStore& agents = world.population(m_population);
    std::vector<Id> newcomers;
    agents.forMembers([&](size_t row) {
        if (agents.idAt(row) >= m_firstUnmet && !m_living.contains(agents.idAt(row))) {
            newcomers.push_back(agents.idAt(row));
        }
    });
    std::ranges::sort(newcomers);
    for (const Id agent : newcomers) {
        welcome({agent, {}, double(world.steps())});
    }
    m_firstUnmet = agents.nextId();
}

void PedigreeFile::follow(const World& world)
{
    const AgentStore* agents = world.find(m_population);
    if (agents == nullptr) {
        return;
    }
    for (const LifeEvent& event : world.events()) {
        if (event.agent.population != m_population) {
            continue;
        }
        if (event.comes() && event.agent.id >= m_firstUnmet) {
            const bool hasParent = event.other.population != noPopulation;
            welcome({event.agent.id,
                     {hasParent ? std::optional(event.other.id) : std::nullopt, event.mate},
                     double(world.steps())});
        } else if (event.leaves()) {
            m_living.erase(event.agent.id);
        }
    }
    if (agents->nextId() > m_firstUnmet) {
        meet(world);
    }
}

void PedigreeFile::finish(const World& world)
{
    // msprime cannot simulate a sample that has children.
    std::vector<Id> samples;
    if (const AgentStore* agents = world.find(m_population)) {
        agents->forMembers([&](size_t row) {
            if (const auto life = m_living.find(agents->idAt(row));
                life != m_living.end() && !life->second.isParent) {
                samples.push_back(life->first);
            }
        });
    }
    std::ranges::sort(samples);
    const double now = std::max(m_latest, double(world.steps()));
    const auto cell = [](std::optional<Id> parent) { return parent ? toText(*parent) : "."; };
    m_file.write("# id\tparent0\tparent1\ttime\tis_sample\n");
    for (std::uint64_t index = 0; index < m_count; ++index) {
        const Life life = m_lives.get(index);
        m_file.write(filled("%1\t%2\t%3\t%4\t%5\n", life.id, cell(life.parents[0]),
                            cell(life.parents[1]), now - life.born,
                            int(std::ranges::binary_search(samples, life.id))));
    }
    m_file.commit();
}

} // namespace biotope
