#include "core/io/export/phylogeny_file.h"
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
        header = concatenated(header, {"birth_x", "birth_y", "birth_zone"});
        constexpr size_t mostSites = 100;
        for (const ChromosomeSpec& chromosome : agents.kind().genetics.chromosomes) {
            if (chromosome.sites <= mostSites) {
                m_chromosomes.push_back(chromosome.key);
                header.push_back("genotype." + chromosome.key);
            }
        }
        const std::string line = joined(header, ',') + '\n';
        m_file.write(line);
        if (earlier) {
            resume(world, path, line, *earlier);
        }
    }
    meet(world, &past);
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
        // Only the ancestors and a name can hold a comma, so other cells are counted from an end.
        const Strings cells = split(chopped(after(row, ']'), 1), ',');
        const size_t last = m_genes.size() + 3 + m_chromosomes.size();
        fits =
            cells.size() >= 7 + last && std::max(whole(cells[1]), whole(cells[2])) <= world.steps();
        if (fits && cells[2] != "inf") {
            m_file.write(row);
        } else if (fits) {
            size_t next = cells.size() - last;
            const auto take = [&](size_t count) {
                next += count;
                return joined(concatenated({""}, slice(cells, next - count, count)), ',');
            };
            const Id agent = whole(before(row, ','));
            m_living[agent] = {
                .node = {.id = agent, .born = whole(cells[1]), .children = whole(cells[next - 1])},
                .group = whole(cells[3]),
                .ancestors = '[' + before(after(row, '['), ']') + ']',
                .genes = take(m_genes.size()),
                .birthplace = take(3),
                .genotypes = take(m_chromosomes.size())};
        }
    }
    if (!fits) {
        refuseToReplacePast(path);
    }
}

void PhylogenyFile::welcome(Id agent, const Lineage::Life& origin)
{
    Life life{.node = {.id = agent, .born = origin.born},
              .index = m_lives++,
              .group = origin.group,
              .genes = std::string(m_genes.size(), ','),
              .birthplace = ',' + birthplaceCells(origin.birthplace),
              .genotypes = std::string(m_chromosomes.size(), ',')};
    const auto findElder = [&](std::optional<Id> parent) {
        const auto found = parent ? m_living.find(*parent) : m_living.end();
        return found != m_living.end() && found->second.node.born <= origin.born ? found
                                                                                 : m_living.end();
    };
    if (const auto bearer = findElder(origin.parent); bearer != m_living.end()) {
        const auto mate = findElder(origin.mate);
        life.ancestors = mate != m_living.end() && mate != bearer
                             ? filled("[%1,%2]", bearer->first, mate->first)
                             : filled("[%1]", bearer->first);
        bearer->second.node.bear(bearer->second.index, life.node, life.index);
    } else {
        life.node.sibling = std::exchange(m_lastFounder, life.index);
    }
    m_living.emplace_hint(m_living.end(), agent, std::move(life));
}

void PhylogenyFile::meet(const World& world, const Lineage* past)
{
    const AgentStore& agents = world.population(m_population);
    std::map<Id, size_t> rows;
    agents.forMembers([&](size_t row) {
        if (agents.idAt(row) >= m_firstUnmet) {
            rows[agents.idAt(row)] = row;
        }
    });
    const std::vector<Gene>& genes = agents.kind().genetics.genes;
    const std::vector<ChromosomeSpec>& chromosomes = agents.kind().genetics.chromosomes;
    for (const auto& [agent, row] : rows) {
        if (!m_living.contains(agent)) {
            const Id parent = agents.parents() != nullptr ? (*agents.parents())[row] : 0;
            const bool known = past != nullptr && past->lives().contains(agent);
            Lineage::Life origin =
                known ? past->lives().at(agent)
                      : Lineage::Life{
                            .born = world.steps(),
                            .birthplace = {agents.place(row), world.zoneAt(agents.place(row))}};
            origin.parent = parent != 0 ? std::optional(parent) : std::nullopt;
            origin.group = agents.membership() != nullptr ? (*agents.membership())[row] : 0;
            welcome(agent, origin);
        }
        std::string cells;
        for (const std::string& key : m_genes) {
            const auto gene = std::ranges::find(genes, key, &Gene::key);
            cells +=
                ',' + (gene != genes.end() ? toText(float(gene->get(agents, row))) : std::string());
        }
        m_living.at(agent).genes = std::exchange(cells, {});
        for (const std::string& key : m_chromosomes) {
            const auto spec = std::ranges::find(chromosomes, key, &ChromosomeSpec::key);
            const Chromosome* own =
                spec != chromosomes.end() ? &agents[spec->column][row] : nullptr;
            cells += ',' + (own != nullptr ? own->text(0) + '|' + own->text(1) : std::string());
        }
        m_living.at(agent).genotypes = cells;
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
            welcome(event.agent.id,
                    {.parent = hasParent ? std::optional(event.other.id) : std::nullopt,
                     .born = world.steps(),
                     .group = event.group,
                     .mate = event.mate,
                     .birthplace = {event.place, world.zoneAt(event.place)}});
        } else if (event.leaves()) {
            if (auto life = m_living.extract(event.agent.id)) {
                write(life.mapped(), world.steps(), event.fate);
            }
        }
    }
    if (agents->nextId() > m_firstUnmet) {
        meet(world, nullptr);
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
    m_file.write(filled("%1,%2,%3,%4,%5,%6,%7,%8", agent, csvText(life.ancestors), life.node.born,
                        fate == Fate::Alive ? "inf" : toText(step), life.group,
                        csvText(m_names[Names::ofCreature(m_population, agent)]),
                        fateNames[size_t(fate)], life.node.children) +
                 life.genes + life.birthplace + life.genotypes + '\n');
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
