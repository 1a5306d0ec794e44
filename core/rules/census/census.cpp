#include "core/rules/census/census.h"

namespace biotope::rules {

std::optional<size_t> gridAmong(std::span<const Peer> everyone, const KindSpec& kind)
{
    const auto found = std::ranges::find_if(everyone, [&](const Peer& peer) {
        return peer.agents->kind().hasCells() && peer.agents->kind().name == kind.topology.grid;
    });
    return found != everyone.end() ? std::optional(size_t(found - everyone.begin())) : std::nullopt;
}

Census::Census(const Context& ground, std::vector<Peer> everyone)
    : m_ground(ground), m_everyone(std::move(everyone)), m_indexes(m_everyone.size())
{
    for (const Peer& peer : m_everyone) {
        m_grids.push_back(gridAmong(m_everyone, peer.agents->kind()));
    }
    m_extents.resize(m_everyone.size());
    for (size_t population = 0; population < m_everyone.size(); ++population) {
        renewExtent(population);
    }
}

void Census::renewExtent(size_t population)
{
    const AgentStore& store = agents(population);
    const Indexes& indexes = m_indexes[population];
    const std::optional<size_t> grid = m_grids[population];
    Extent& extent = m_extents[population] = Extent::of(store);
    if (!indexes.byPlace && indexes.byCell.empty() && !(grid && m_indexes[*grid].vacancies)) {
        extent.x = store.x().data();
        extent.y = store.y().data();
    }
    for (const auto& [field, index] : indexes.byCell) {
        if (field == grid) {
            extent.firstOnEach = index.firstOnEach();
            extent.sharing = index.sharing();
        }
    }
}

Census::Roster& Census::rosterOf(size_t population)
{
    std::optional<Roster>& roster = m_indexes[population].roster;
    if (roster) {
        return *roster;
    }
    const AgentStore& store = agents(population);
    Roster& made = roster.emplace();
    made.numbers.assign(store.size(), noRow);
    made.rows.reserve(store.size());
    for (Row row = 0; row < store.size(); ++row) {
        if (store.alive(row) && store.isMember(row)) {
            made.numbers[row] = Row(made.rows.size());
            made.rows.push_back(row);
        }
    }
    return made;
}

size_t Census::count(size_t population)
{
    const AgentStore& store = agents(population);
    return store.kind().isField() ? store.stepped().size() : rosterOf(population).rows.size();
}

Row Census::member(size_t population, size_t number)
{
    return agents(population).kind().isField() ? Row(number) : rosterOf(population).rows[number];
}

void Census::Ids::add(Id agent, Row row)
{
    if (agent < first) {
        old[agent] = row;
        return;
    }
    recent.resize(std::max<size_t>(recent.size(), agent - first + 1), noRow);
    recent[agent - first] = row;
}

Row Census::rowOf(size_t population, Id agent)
{
    const AgentStore& store = agents(population);
    if (store.kind().isField()) {
        return agent < store.stepped().size() ? Row(agent) : noRow;
    }
    std::optional<Ids>& known = m_indexes[population].ids;
    const bool isNew = !known;
    Ids& ids =
        known ? *known
              : known.emplace(Ids{store.nextId() - std::min<Id>(store.nextId(), 4 * store.size())});
    for (Row row = 0; isNew && row < store.size(); ++row) {
        ids.add(store.idAt(row), row);
    }
    Row row = noRow;
    if (agent >= ids.first) {
        row = agent - ids.first < ids.recent.size() ? ids.recent[agent - ids.first] : noRow;
    } else if (const auto found = ids.old.find(agent); found != ids.old.end()) {
        row = found->second;
    }
    return row != noRow && store.alive(row) ? row : noRow;
}

const PlaceIndex& Census::byPlace(size_t population)
{
    std::optional<PlaceIndex>& index = m_indexes[population].byPlace;
    if (index && !index->isOutgrown()) {
        return *index;
    }
    const PlaceIndex& made = index.emplace(agents(population));
    renewExtent(population);
    return made;
}

const CellIndex& Census::findByCell(size_t population, size_t field)
{
    auto& known = m_indexes[population].byCell;
    for (const auto& [itsField, index] : known) {
        if (itsField == field) {
            return index;
        }
    }
    known.emplace_back(field, CellIndex(agents(population), agents(field).lattice()));
    renewExtent(population);
    return known.back().second;
}

const Vacancies& Census::vacancies(size_t field)
{
    std::optional<Vacancies>& known = m_indexes[field].vacancies;
    if (known) {
        return *known;
    }
    const Cells& cells = agents(field).lattice();
    std::vector<Row> tenants(cells.count());
    for (size_t population = 0; population < m_everyone.size(); ++population) {
        const AgentStore& store = agents(population);
        for (size_t row = 0; m_grids[population] == field && row < store.size(); ++row) {
            tenants[size_t(cells.cellOf(store.place(row)))] += store.alive(row) ? 1 : 0;
        }
    }
    const Vacancies& made = known.emplace(m_ground, cells, std::move(tenants));
    for (size_t population = 0; population < m_everyone.size(); ++population) {
        renewExtent(population);
    }
    return made;
}

void Census::enterCell(Who who, Vec2 place)
{
    for (auto& index : m_indexes[who.population].byCell) {
        index.second.insert(who.row, place);
    }
    if (const auto grid = m_grids[who.population]) {
        if (auto& free = m_indexes[*grid].vacancies) {
            free->enter(Row(agents(*grid).lattice().cellOf(place)));
        }
    }
}

void Census::leaveCell(Who who, Vec2 place)
{
    for (auto& index : m_indexes[who.population].byCell) {
        index.second.remove(who.row, place);
    }
    if (const auto grid = m_grids[who.population]) {
        if (auto& free = m_indexes[*grid].vacancies) {
            free->leave(Row(agents(*grid).lattice().cellOf(place)));
        }
    }
}

void Census::noteArrival(Who who)
{
    const AgentStore& store = agents(who.population);
    renewExtent(who.population);
    Indexes& indexes = m_indexes[who.population];
    if (indexes.roster) {
        indexes.roster->numbers.push_back(Row(indexes.roster->rows.size()));
        indexes.roster->rows.push_back(who.row);
    }
    if (indexes.ids) {
        indexes.ids->add(store.idAt(who.row), who.row);
    }
    if (indexes.byPlace) {
        indexes.byPlace->insert(who.row, store.place(who.row));
    }
    enterCell(who, store.place(who.row));
    componentSizes.clear();
}

void Census::noteDeath(Who who)
{
    if (auto& roster = m_indexes[who.population].roster;
        roster && roster->numbers[who.row] != noRow) {
        const Row number = roster->numbers[who.row];
        roster->numbers[roster->rows[number] = roster->rows.back()] = number;
        roster->rows.pop_back();
    }
    const Vec2 place = agents(who.population).place(who.row);
    if (auto& index = m_indexes[who.population].byPlace) {
        index->remove(who.row, place);
    }
    leaveCell(who, place);
    componentSizes.clear();
}

void Census::noteMove(Who who, Vec2 from)
{
    if (isAlive(who)) {
        const Vec2 to = agents(who.population).place(who.row);
        if (auto& index = m_indexes[who.population].byPlace) {
            index->move(who.row, from, to);
        }
        leaveCell(who, from);
        enterCell(who, to);
    }
}

} // namespace biotope::rules
