#include "core/history/lineage.h"
#include "core/body/body_part.h"
#include "core/world/world.h"

namespace biotope {

namespace {

struct LifeTable : Table {
    LifeTable() : Table("lives") {}

    Column<Id>& id = add<Id>({.name = "id", .allowed = {0, double(idLimit)}});
    Column<Id>& parent = add<Id>({.name = "parent"});
    Column<Id>& born = add<Id>({.name = "born"});
    Column<Id>& died = add<Id>({.name = "died"});
    Column<Id>& group = add<Id>({.name = "group"});
    Column<Id>& hue = add<Id>({.name = "hue"});
    /// A parent of 0 is none, unless this says that it is the creature with that id.
    Column<std::uint8_t>& childOfZero = add<std::uint8_t>({.name = "child_of_zero"});
    Column<std::int32_t>& grazed = add<std::int32_t>({.name = "grazed", .allowed = {0, maxTally}});
    Column<std::int32_t>& caught = add<std::int32_t>({.name = "caught", .allowed = {0, maxTally}});
    Column<std::uint8_t>& fate =
        add<std::uint8_t>({.name = "fate", .allowed = {0, double(fateNames.size() - 1)}});
    Column<Body>& body = add<Body>({.name = "body"});
    Column<Id>& mate = add<Id>({.name = "mate_plus_one"});
    Column<Birthplace>& birthplace = add<Birthplace>({.name = "birthplace"});
    Column<Id>& partedBefore = add<Id>({.name = "parted_before_birth"});
};

std::optional<Id> parentIf(bool known, Id parent)
{
    return known ? std::optional(parent) : std::nullopt;
}

} // namespace

void Lineage::observe(const World& world, const AgentStore& population)
{
    const std::uint64_t step = world.steps();
    const Id firstNew = m_firstUnseen;
    if (m_firstUnseen == 0) {
        std::map<Id, size_t> rows;
        population.forMembers([&](size_t row) { rows[population.idAt(row)] = row; });
        for (const auto& [agent, row] : rows) {
            const Id parent = (*population.parents())[row];
            welcome(
                population, agent,
                {.parent = parentIf(parent != 0, parent),
                 .born = step,
                 .group = population.membership() != nullptr ? (*population.membership())[row] : 0,
                 .birthplace = {population.place(row), world.zoneAt(population.place(row))}});
        }
    }
    // The same step may be observed twice, and its meals must count once.
    const bool isNews = std::exchange(m_step, step) != step;
    for (const LifeEvent& event : world.events()) {
        if (event.agent.population != population.serial()) {
            continue;
        }
        if (event.comes() && event.agent.id >= m_firstUnseen) {
            welcome(population, event.agent.id,
                    {.parent = parentIf(event.other.population != noPopulation, event.other.id),
                     .born = step,
                     .group = event.group,
                     .mate = event.mate,
                     .birthplace = {event.place, world.zoneAt(event.place)}});
        } else if (event.leaves()) {
            bury(event.agent.id, step, event.fate);
        } else if (event.type == LifeEvent::Type::Meal && isNews) {
            noteMeal(event);
        }
    }
    if (const auto* bodies = bodiesOf(population); bodies != nullptr && m_firstUnseen != firstNew) {
        population.forMembers([&](size_t row) {
            if (const auto life = population.idAt(row) >= firstNew
                                      ? m_lives.find(population.idAt(row))
                                      : m_lives.end();
                life != m_lives.end()) {
                life->second.body = (*bodies)[row];
            }
        });
    }
    if (m_lives.size() > 3 * population.size() + maxDead) {
        shorten();
    }
}

void Lineage::welcome(const AgentStore& population, Id agent, Life life)
{
    if (const auto group = population.groups().find(life.group)) {
        life.hue = population.groupHue(*group);
    }
    life.parted = life.born;
    add(agent, life);
    m_firstUnseen = agent + 1;
}

void Lineage::noteMeal(const LifeEvent& meal)
{
    if (const auto life = m_lives.find(meal.agent.id); life != m_lives.end()) {
        std::int32_t& tally = meal.grazed ? life->second.grazed : life->second.caught;
        tally = oneMore(tally);
    }
}

void Lineage::add(Id agent, Life life)
{
    if (const auto parent = life.parent ? m_lives.find(*life.parent) : m_lives.end();
        parent != m_lives.end() && parent->second.born <= life.born) {
        ++parent->second.heirs;
        life.parted = std::max(life.parted, parent->second.born);
    } else {
        life.parent.reset();
    }
    m_lives.emplace_hint(m_lives.end(), agent, life);
}

void Lineage::bury(Id agent, std::uint64_t step, Fate fate)
{
    auto life = m_lives.find(agent);
    if (life == m_lives.end() || !life->second.alive()) {
        return;
    }
    life->second.died = step;
    life->second.fate = fate;
    while (!life->second.alive() && life->second.heirs == 0) {
        const std::optional<Id> parent = life->second.parent;
        m_lives.erase(life);
        if (!parent) {
            return;
        }
        life = m_lives.find(*parent);
        --life->second.heirs;
    }
}

void Lineage::shorten()
{
    const auto isLink = [](const Life& life) { return !life.alive() && life.heirs == 1; };
    auto surplus =
        std::ranges::count_if(m_lives, [&](const auto& entry) { return isLink(entry.second); }) -
        std::ptrdiff_t(maxDead / 2);
    std::map<std::optional<Id>, std::pair<std::optional<Id>, std::uint64_t>> replacements;
    for (auto entry = m_lives.begin(); entry != m_lives.end();) {
        Life& life = entry->second;
        if (const auto replaced = replacements.extract(life.parent)) {
            std::tie(life.parent, life.parted) = replaced.mapped();
        }
        if (isLink(life) && surplus-- > 0) {
            replacements[entry->first] = {life.parent, life.parted};
            entry = m_lives.erase(entry);
        } else {
            ++entry;
        }
    }
}

StoredTable Lineage::store() const
{
    LifeTable table;
    table.resize(m_lives.size());
    size_t row = 0;
    for (const auto& [agent, life] : m_lives) {
        table.id[row] = agent;
        table.parent[row] = life.parent.value_or(0);
        table.childOfZero[row] = life.parent == Id(0) ? 1 : 0;
        table.born[row] = life.born;
        table.died[row] = life.died;
        table.group[row] = life.group;
        table.grazed[row] = life.grazed;
        table.caught[row] = life.caught;
        table.fate[row] = std::uint8_t(life.fate);
        table.body[row] = life.body;
        table.mate[row] = life.mate ? *life.mate + 1 : 0;
        table.birthplace[row] = life.birthplace;
        table.partedBefore[row] = life.born - life.parted;
        table.hue[row++] = life.hue;
    }
    return table.store();
}

Lineage Lineage::restore(const StoredTable& stored)
{
    LifeTable table;
    table.restore(stored);
    Lineage lineage;
    for (size_t row = 0; row < table.size(); ++row) {
        if (table.id[row] < lineage.m_firstUnseen) {
            throw InputError(Text::tr("the history is invalid"));
        }
        lineage.add(
            table.id[row],
            {parentIf(table.parent[row] != 0 || table.childOfZero[row] != 0, table.parent[row]),
             table.born[row], table.died[row], table.group[row], table.hue[row], 0,
             table.grazed[row], table.caught[row], Fate(table.fate[row]), table.body[row],
             parentIf(table.mate[row] != 0, table.mate[row] - 1), table.birthplace[row],
             table.born[row] - std::min(table.partedBefore[row], table.born[row])});
        lineage.m_firstUnseen = table.id[row] + 1;
    }
    return lineage;
}

} // namespace biotope
