#include "core/agents/agent_store.h"

namespace biotope {

AgentStore::AgentStore(Serial serial, KindPointer kind, Settings settings, const Arena& arena,
                       const Cells& trailCells)
    : m_kind(std::move(kind)), m_settings(std::move(settings)), m_arena(arena)
{
    m_serial[0] = Id(serial);
    if (const size_t channels = m_kind->trails.inUse(m_settings).size(); channels > 0) {
        m_trail = std::make_unique<TrailField>(trailCells, channels);
    }
    if (m_kind->isField()) {
        m_lattice = m_kind->topology.lattice(arena, m_settings);
        m_cells.resize(m_lattice.count());
    }
}

std::vector<AnyColumn*> AgentStore::addDeclaredColumns()
{
    const std::array<Table*, 4> tableFor{&m_agents, &m_groups, &m_totals, &m_cells};
    std::vector<AnyColumn*> columns;
    for (const Schema::Entry& entry : m_kind->columns.entries()) {
        columns.push_back(&tableFor[size_t(entry.per)]->add(entry.make(entry.spec)));
    }
    return columns;
}

std::vector<const Table*> AgentStore::tables() const
{
    std::vector<const Table*> all{&m_agents, &m_groups, &m_totals};
    if (m_trail) {
        all.push_back(&m_trail->table());
    }
    if (m_kind->isField()) {
        all.push_back(&m_cells);
    }
    return all;
}

void AgentStore::restore(const std::vector<StoredTable>& tables, bool validates)
{
    for (const StoredTable& stored : tables) {
        if (stored.name == m_agents.name()) {
            if (stored.rows > m_kind->capacity.agents) {
                throw InputError(Text::tr("%1 agents are more than the limit of %2"), stored.rows,
                                 m_kind->capacity.agents);
            }
            m_agents.restore(stored);
        } else if (stored.name == m_groups.name()) {
            m_groups.restore(stored);
        } else if (stored.name == m_totals.name() && stored.rows == 1) {
            m_totals.restore(stored);
        } else if (stored.name == m_cells.name() && stored.rows == m_cells.size()) {
            m_cells.restore(stored);
        } else if (m_trail && stored.name == m_trail->table().name() &&
                   stored.rows == m_trail->table().size()) {
            m_trail->table().restore(stored);
        } else {
            throw InputError(Text::tr("the table \"%1\" does not fit this world"), stored.name);
        }
    }
    m_fates.assign(size() + vectorPadding, 0);
    for (size_t row = 0; row < size(); ++row) {
        if (!m_arena.contains(place(row)) || m_id[row] >= m_nextId[0]) {
            throw InputError(Text::tr("agent %1 does not fit this world"), m_id[row]);
        }
    }
    m_restored = true;
    checkGroups();
    if (validates && m_kind->founding.validate) {
        m_kind->founding.validate(*this);
    }
}

std::unique_ptr<AgentStore> AgentStore::part(const std::vector<bool>& rows, ThreadPool& pool) const
{
    auto copy = std::make_unique<AgentStore>(serial(), m_kind, m_settings, m_arena, Cells());
    copy->restore({m_agents.store(), m_groups.store(), m_totals.store()}, false);
    copy->m_zoneValues = m_zoneValues;
    for (size_t row = 0; row < size(); ++row) {
        copy->kill(row, rows[row] ? Fate::Alive : Fate::Removed);
    }
    copy->settle(pool, {true, false}, nullptr);
    return copy;
}

void AgentStore::tallyByZone(const ZoneMap& map,
                             const std::function<std::string(size_t zone)>& nameOf)
{
    std::array<std::array<std::uint64_t, 2>, ZoneMap::maxZones> added{};
    const auto add = [&](size_t row, size_t tally) {
        for (auto left = isMember(row) ? map.holdersOf(place(row)) : 0; left != 0;
             left &= left - 1) {
            ++added[size_t(std::countr_zero(left))][tally];
        }
    };
    for (const Rows born : m_born) {
        for (size_t row = born.begin; row < born.end; ++row) {
            add(row, ZoneTallies::births);
        }
    }
    for (size_t row = staying() < size() ? 0 : size(); row < size(); ++row) {
        if (!alive(row) && Fate(m_fates[row]) != Fate::Removed) {
            add(row, ZoneTallies::deaths);
        }
    }
    for (size_t zone = 0; zone < added.size(); ++zone) {
        if (added[zone][0] + added[zone][1] > 0) {
            auto& tallies = m_zoneTallies[0].byZone[nameOf(zone)];
            std::ranges::transform(tallies, added[zone], tallies.begin(), std::plus());
        }
    }
}

void AgentStore::checkGroups() const
{
    const auto ids = m_groups.ids();
    bool valid = std::ranges::adjacent_find(ids, std::greater_equal()) == ids.end() &&
                 (ids.empty() || (ids.front() > 0 && ids.back() < m_nextGroup[0]));
    std::vector<std::int32_t> counts(ids.size());
    for (size_t row = 0; valid && m_membership != nullptr && row < size(); ++row) {
        const auto group = m_groups.find((*m_membership)[row]);
        if (group) {
            ++counts[*group];
        }
        valid = group || (*m_membership)[row] == 0;
    }
    for (size_t group = 0; group < counts.size(); ++group) {
        valid = valid && counts[group] == m_groups.count(group);
    }
    if (!valid) {
        throw InputError(Text::tr("the groups do not match their members"));
    }
}

size_t AgentStore::headcount() const
{
    return m_remains != nullptr ? size_t(std::ranges::count(m_remains->values(), 0)) : size();
}

size_t AgentStore::staying() const
{
    // A 32-bit tally keeps this loop narrow enough to be negligible at millions.
    std::uint32_t dead = 0;
    for (const std::uint8_t fate : std::span(m_fates).first(size())) {
        dead += fate != 0 ? 1 : 0;
    }
    return size() - dead;
}

std::optional<size_t> AgentStore::rowOf(Id agent) const
{
    const auto found = std::ranges::find(m_id.values(), agent);
    return found == m_id.values().end() ? std::nullopt
                                        : std::optional(size_t(found - m_id.values().begin()));
}

Vec2 AgentStore::derivedVelocity(size_t row) const
{
    return m_kind->anatomy.velocity ? m_kind->anatomy.velocity(*this, row) : Vec2{};
}

Bodies AgentStore::bodies() const
{
    Bodies bodies{m_kind->anatomy.body(*this),
                  size(),
                  m_id.data(),
                  m_x.data(),
                  m_y.data(),
                  m_fates.data(),
                  &m_grid,
                  grazed()};
    bodies.findGiants(std::sqrt(m_arena.area() / float(size() + 1)));
    return bodies;
}

bool AgentStore::anyLiving() const
{
    for (size_t row = 0; row < size(); ++row) {
        if (alive(row) && isMember(row)) {
            return true;
        }
    }
    return false;
}

float AgentStore::drawnRadius() const
{
    const auto& declared = m_kind->appearance.radius;
    return declared ? declared(*this) : m_kind->anatomy.body(*this).largestRadius;
}

Id AgentStore::groupHue(size_t group) const
{
    const auto& declared = m_kind->appearance.groupHue;
    return declared ? declared(*this, group) : m_groups.id(group);
}

Rows AgentStore::append(size_t count)
{
    const Id first = takeIds(m_nextId[0], count);
    const Rows rows{size(), size() + count};
    m_agents.resize(rows.end);
    m_fates.resize(rows.end + vectorPadding);
    m_newcomers += count;
    for (size_t row = rows.begin; row < rows.end; ++row) {
        m_id[row] = first + (row - rows.begin);
    }
    return rows;
}

size_t AgentStore::duplicate(size_t row)
{
    const Id agent = takeIds(m_nextId[0], 1);
    const size_t copy = m_agents.appendCopy(row);
    m_id[copy] = agent;
    m_fates.push_back(0);
    ++m_newcomers;
    if (m_membership != nullptr) {
        m_groups.addMembers((*m_membership)[copy], 1);
    }
    return copy;
}

void AgentStore::imitate(size_t copy, size_t original)
{
    const Id agent = m_id[copy];
    m_agents.copyRow(original, copy);
    m_id[copy] = agent;
    if (m_membership != nullptr) {
        m_groups.addMembers((*m_membership)[copy], 1);
    }
}

void AgentStore::countBirths(Rows born)
{
    m_births[0] += born.size();
    m_born.push_back(born);
}

void AgentStore::withdrawBirths(std::span<const Row> rows)
{
    if (rows.empty()) {
        return;
    }
    const auto isWithdrawn = [&](size_t row) { return std::ranges::binary_search(rows, row); };
    size_t kept = rows.front();
    for (size_t row = kept; row < size(); ++row) {
        if (!isWithdrawn(row)) {
            m_agents.copyRow(row, kept);
            m_fates[kept++] = m_fates[row];
        } else if (m_membership != nullptr) {
            join(row, 0);
        }
    }
    std::erase_if(m_kin, [&](const Kin& kin) { return isWithdrawn(kin.child); });
    for (Kin& kin : m_kin) {
        kin.child -= Row(std::ranges::lower_bound(rows, kin.child) - rows.begin());
    }
    m_agents.resize(kept);
    m_fates.resize(kept);
    m_fates.resize(kept + vectorPadding);
    m_born.back().end = kept;
    m_newcomers -= rows.size();
    m_births[0] -= rows.size();
    countRefusedBirths(rows.size());
}

void AgentStore::setParent(size_t child, size_t parent, Row mate)
{
    m_kin.push_back({Row(child), Row(parent), mate});
    if (m_secondParents != nullptr) {
        (*m_secondParents)[child] = mate != noRow ? m_id[mate] : 0;
    }
    if (m_parents != nullptr) {
        (*m_parents)[child] = m_id[parent];
    }
    if (m_children != nullptr) {
        (*m_children)[child] = 0;
        (*m_children)[parent] = oneMore((*m_children)[parent]);
    }
}

size_t AgentStore::takeRegrowth(double agents)
{
    const double due = m_regrown[0] + agents;
    m_regrown[0] = due - std::floor(due);
    return size_t(due);
}

void AgentStore::join(size_t row, Id group)
{
    m_groups.addMembers(std::exchange((*m_membership)[row], group), -1);
    m_groups.addMembers(group, 1);
}

void AgentStore::settle(ThreadPool& pool, Sorting sorting, LifeEvents* events)
{
    if (events != nullptr) {
        announceNewcomers(*events);
        std::ranges::stable_sort(m_killers, {}, &std::pair<Row, AgentKey>::first);
    }
    m_born.clear();
    m_kin.clear();

    // Without a grid the order still matters for the cache, but only a crowd of newcomers upsets it
    // quickly.
    const bool crowded = std::exchange(m_newcomers, 0) > size() / 8;
    const bool searched = sorting.searched || m_kind->anatomy.findsOwnKind;
    const bool restored = std::exchange(m_restored, false);
    const size_t count = staying();
    if (searched || crowded || sorting.tidying || count < size()) {
        // Large cells then serve best: their agents read one square of a field, and not a long
        // band.
        constexpr float coarsening = 7;
        const auto& declared = m_kind->anatomy.cellSize;
        const float side = declared ? declared(*this, count) : usualCellSize(*this, count);
        const Cells cells = sliced(Cells::covering(m_arena, side * (searched ? 1 : coarsening),
                                                   std::max<size_t>(2 * count, 16)),
                                   count, restored);
        const auto sorted = m_grid.sort(cells, m_x.values(), m_y.values(), m_fates.data(), pool);
        for (const Row row : sorted.dropped) {
            drop(row, events);
        }
        m_agents.reorder(sorted.kept, sorted.dropped, pool);
        m_fates.resize(count + vectorPadding);
    }
    m_killers.clear();
    m_groups.removeIf(pool, [&](Row group) { return m_groups.count(group) == 0; });
}

Cells AgentStore::sliced(const Cells& cells, size_t count, bool restored) const
{
    constexpr size_t mostCellsEach = 4;
    const Cells narrow = cells.sliced(int(std::clamp<size_t>(
        mostCellsEach * count / cells.count(), 1, size_t(m_kind->anatomy.cellSlices))));
    // Version 0.1 had no slices, and a world that is opened keeps its order, and so its hash.
    for (size_t row = 1; restored && row < size(); ++row) {
        if (narrow.cellOf(place(row - 1)) > narrow.cellOf(place(row))) {
            return cells;
        }
    }
    return narrow;
}

void AgentStore::announceNewcomers(LifeEvents& events) const
{
    auto born = m_born.begin();
    auto kin = m_kin.begin();
    for (size_t row = size() - m_newcomers; row < size(); ++row) {
        born = std::find_if(born, m_born.end(), [row](Rows rows) { return row < rows.end; });
        if (isMember(row)) {
            const bool wasBorn = born != m_born.end() && row >= born->begin;
            kin = std::find_if(kin, m_kin.end(),
                               [row](const Kin& each) { return each.child >= row; });
            // The column has 0 for no parent, but an agents file may have given someone that id.
            Id parent = m_parents != nullptr ? (*m_parents)[row] : 0;
            const bool isChild = kin != m_kin.end() && kin->child == row;
            parent = isChild ? m_id[kin->parent] : parent;
            const bool hasParent = parent != 0 || isChild;
            events.push_back({.agent = {serial(), m_id[row]},
                              .other = {hasParent ? serial() : noPopulation, parent},
                              .group = m_membership != nullptr ? (*m_membership)[row] : 0,
                              .place = place(row),
                              .type = wasBorn ? LifeEvent::Type::Birth : LifeEvent::Type::Arrival,
                              .mate = isChild && kin->mate != noRow ? std::optional(m_id[kin->mate])
                                                                    : std::nullopt});
        }
    }
}

void AgentStore::drop(Row row, LifeEvents* events)
{
    const auto fate = Fate(std::exchange(m_fates[row], 0));
    const bool dies = fate != Fate::Removed && isMember(row);
    m_deaths[0] += dies ? 1 : 0;
    if (m_membership != nullptr) {
        join(row, 0);
    }
    if (events != nullptr) {
        const auto killer =
            std::ranges::lower_bound(m_killers, row, {}, &std::pair<Row, AgentKey>::first);
        const bool killed = killer != m_killers.end() && killer->first == row;
        events->push_back({.agent = {serial(), m_id[row]},
                           .other = killed ? killer->second : AgentKey(),
                           .place = place(row),
                           .type = dies ? LifeEvent::Type::Death : LifeEvent::Type::Removal,
                           .fate = fate});
    }
}

} // namespace biotope
