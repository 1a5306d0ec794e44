#include "core/io/export/phylogeny_file.h"
#include "core/history/lineage.h"
#include "core/io/codecs/csv.h"
#include "core/io/export/lineage_file.h"
#include "core/io/export/step_table.h"
#include "core/world/world.h"

namespace biotope {

PhylogenyFile::PhylogenyFile(const World& world, Serial population, const Lineage& past,
                             Names names, const std::string& path,
                             const std::optional<FileMark>& earlier)
    : m_population(population), m_names(std::move(names)), m_file(path)
{
    checkLineagePath(path);
    const AgentStore& agents = world.population(population);
    if (isNewickPath(path)) {
        if (earlier) {
            refuseToReplacePast(path);
        }
        m_tree.emplace(path);
    } else {
        Strings header{"id",    "ancestor_list", "origin_time", "destruction_time",
                       "group", "name",          "cause",       "children"};
        for (const GeneSpec& gene : genesOf(agents.kind(), agents.settings())) {
            m_genes.push_back(gene.key);
            header.push_back(contains(header, gene.key) ? "gene." + gene.key : gene.key);
        }
        const std::string line = (joined(header, ',') + '\n');
        m_file.write(line);
        if (earlier) {
            resume(world, path, line, *earlier);
        }
    }
    meet(agents, world.steps(), &past);
}

void PhylogenyFile::resume(const World& world, const std::string& path, const std::string& header,
                           const FileMark& earlier)
{
    File former(path, File::Mode::Read);
    bool fits = earlier.step == world.steps() && former.readLine() == header;
    const auto whole = [](const std::string& cell) {
        return parseNumber<std::uint64_t>(cell).value_or(0);
    };
    for (std::string row;
         fits && former.position() < earlier.bytes && !(row = former.readLine()).empty();) {
        // Only a name can hold a comma, so the cells after it are counted from the end.
        const Strings cells = split(chopped(row, 1), ',');
        fits = cells.size() >= 8 + m_genes.size() &&
               std::max(whole(cells[2]), whole(cells[3])) <= world.steps();
        if (fits && cells[3] != "inf") {
            m_file.write(row);
        } else if (fits) {
            const size_t firstGene = cells.size() - m_genes.size();
            m_living[whole(cells[0])] = {
                .node = {.id = whole(cells[0]),
                         .born = whole(cells[2]),
                         .children = whole(cells[firstGene - 1])},
                .parent = parseNumber<Id>(chopped(after(cells[1], '['), 1)),
                .group = whole(cells[4]),
                .genes = joined(concatenated({""}, slice(cells, firstGene)), ',')};
        }
    }
    if (!fits) {
        refuseToReplacePast(path);
    }
}

void PhylogenyFile::welcome(Id agent, std::optional<Id> parent, std::uint64_t step, Id group)
{
    Life life{.node = {.id = agent, .born = step},
              .index = m_lives++,
              .group = group,
              .genes = std::string(m_genes.size(), ',')};
    if (const auto bearer = parent ? m_living.find(*parent) : m_living.end();
        bearer != m_living.end() && bearer->second.node.born <= step) {
        life.parent = parent;
        bearer->second.node.bear(bearer->second.index, life.node, life.index);
    } else {
        life.node.sibling = std::exchange(m_lastFounder, life.index);
    }
    m_living.emplace_hint(m_living.end(), agent, std::move(life));
}

void PhylogenyFile::meet(const AgentStore& agents, std::uint64_t step, const Lineage* past)
{
    std::map<Id, size_t> rows;
    agents.forMembers([&](size_t row) {
        if (agents.idAt(row) >= m_firstUnmet) {
            rows[agents.idAt(row)] = row;
        }
    });
    const std::vector<Gene>& genes = agents.kind().genetics.genes;
    for (const auto& [agent, row] : rows) {
        if (!m_living.contains(agent)) {
            const Id parent = agents.parents() != nullptr ? (*agents.parents())[row] : 0;
            const bool known = past != nullptr && past->lives().contains(agent);
            welcome(agent, parent != 0 ? std::optional(parent) : std::nullopt,
                    known ? past->lives().at(agent).born : step,
                    agents.membership() != nullptr ? (*agents.membership())[row] : 0);
        }
        std::string cells;
        for (const std::string& key : m_genes) {
            const auto gene = std::ranges::find(genes, key, &Gene::key);
            cells +=
                ',' + (gene != genes.end() ? toText(float(gene->get(agents, row))) : std::string());
        }
        m_living.at(agent).genes = cells;
    }
    m_firstUnmet = agents.nextId();
}

void PhylogenyFile::follow(const World& world)
{
    const AgentStore* agents = world.find(m_population);
    if (agents == nullptr) {
        writeAll(world.steps(), Fate::Removed);
        return;
    }
    for (const LifeEvent& event : world.events()) {
        if (event.agent.population != m_population) {
            continue;
        }
        if (event.comes() && event.agent.id >= m_firstUnmet) {
            const bool hasParent = event.other.population != noPopulation;
            welcome(event.agent.id, hasParent ? std::optional(event.other.id) : std::nullopt,
                    world.steps(), event.group);
        } else if (event.leaves()) {
            if (auto life = m_living.extract(event.agent.id)) {
                write(life.mapped(), world.steps(), event.fate);
            }
        }
    }
    if (agents->nextId() > m_firstUnmet) {
        meet(*agents, world.steps(), nullptr);
    }
    // Placing a whole population removes the old one without events.
    if (m_living.size() != agents->headcount()) {
        std::vector<Id> present(agents->ids().values().begin(), agents->ids().values().end());
        std::ranges::sort(present);
        std::erase_if(m_living, [&](const auto& entry) {
            const bool gone = !std::ranges::binary_search(present, entry.first);
            if (gone) {
                write(entry.second, world.steps(), Fate::Removed);
            }
            return gone;
        });
    }
}

void PhylogenyFile::write(const Life& life, std::uint64_t step, Fate fate)
{
    if (m_tree) {
        TreeNode node = life.node;
        node.ended = step;
        m_tree->put(life.index, node);
        return;
    }
    const Id agent = life.node.id;
    m_file.write(filled("%1,[%2],%3,%4,%5,%6,%7,%8", agent,
                        life.parent ? toText(*life.parent) : "none", life.node.born,
                        fate == Fate::Alive ? "inf" : toText(step), life.group,
                        csvText(m_names[Names::ofCreature(m_population, agent)]),
                        fateNames[size_t(fate)], life.node.children) +
                 life.genes + '\n');
}

void PhylogenyFile::writeAll(std::uint64_t step, Fate fate)
{
    for (const auto& [agent, life] : std::exchange(m_living, {})) {
        write(life, step, fate);
    }
}

void PhylogenyFile::finish(const World& world)
{
    writeAll(world.steps(), Fate::Alive);
    if (m_tree) {
        writeNewick({[this](std::uint64_t index) { return m_tree->get(index); }, m_lastFounder,
                     [this](Id agent) { return m_names[Names::ofCreature(m_population, agent)]; },
                     "n"},
                    m_file);
    }
    m_file.commit();
}

} // namespace biotope
