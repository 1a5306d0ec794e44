// How agents come into a population and its groups.

#include "core/world/population.h"

namespace biotope {

Vec2 Population::startingPlace(const Context& context, Id agent) const
{
    Random random = context.random(agent, "place");
    return context.openPlace(random);
}

void Population::resizeAgents(size_t count)
{
    m_agents.resize(count);
    m_fates.resize(count + vectorPadding);
}

Rows Population::append(size_t count)
{
    const Id first = takeIds(m_nextId[0], count);
    const Rows rows{size(), size() + count};
    resizeAgents(rows.end);
    m_newcomers += count;
    for (size_t row = rows.begin; row < rows.end; ++row) {
        id[row] = first + (row - rows.begin);
    }
    return rows;
}

Rows Population::spawn(const Context& context, size_t count, const std::function<Vec2(Id)>& where)
{
    // Counting the living takes a pass, which is needed only near the limit.
    const size_t taken = size() + count > capacity() ? living() : size();
    const size_t room = capacity() - std::min(capacity(), taken);
    const Rows rows = append(std::min(count, room));
    context.pool.forStrips(rows.size(), 256, [&](Strip strip) {
        const Rows part{rows.begin + strip.begin, rows.begin + strip.end};
        for (size_t row = part.begin; row < part.end; ++row) {
            setPlace(row, where(id[row]));
        }
        initialise(context, part);
    });
    if (rows.size() > 0) {
        complete(context, rows, {});
    }
    return rows;
}

Rows Population::spawn(const Context& context, size_t count)
{
    return spawn(context, count, [&](Id agent) { return startingPlace(context, agent); });
}

void Population::resizeTo(const Context& context, size_t count)
{
    if (count >= size()) {
        spawn(context, count - size());
        return;
    }
    // The newest go, and they are anywhere; the last rows would be one edge of the world.
    std::vector<Id> ids(id.values().begin(), id.values().end());
    std::ranges::nth_element(ids, ids.begin() + std::ptrdiff_t(count));
    for (size_t row = 0; row < size(); ++row) {
        if (id[row] >= ids[count]) {
            kill(row, Fate::Removed);
        }
    }
}

void Population::regrow(const Context& context)
{
    const size_t count = m_settings.whole(countParameter());
    const double due = m_regrown[0] + m_settings.value(regrowth) * context.dt;
    m_regrown[0] = due - std::floor(due);
    if (due >= 1) {
        countBirths(
            spawn(context, std::min(size_t(due), count - std::min(count, living()))).size());
    }
}

size_t Population::living() const
{
    // A 32-bit tally keeps this loop narrow enough to be negligible at millions.
    std::uint32_t dead = 0;
    for (const std::uint8_t fate : std::span(m_fates).first(size())) {
        dead += fate != 0 ? 1 : 0;
    }
    return size() - dead;
}

size_t Population::capacity() const
{
    double limit = 0;
    for (const Parameter* parameter : m_kind.parameters) {
        if (parameter->bytesEach > 0) {
            limit = std::max(limit, parameter->allowed.high);
        }
    }
    return size_t(limit);
}

void Population::recordBirth(size_t child, size_t parent)
{
    if (m_parents != nullptr) {
        (*m_parents)[child] = id[parent];
    }
    if (m_children != nullptr) {
        (*m_children)[child] = 0;
        (*m_children)[parent] = oneMore((*m_children)[parent]);
    }
}

size_t Population::foundGroup(const Context& context, Id parent)
{
    const Id number = takeIds(m_nextGroup[0], 1);
    const size_t group = m_groups.append();
    m_groups.id[group] = number;
    m_groups.founded[group] = context.time();
    m_groups.parent[group] = parent;
    return group;
}

void Population::join(size_t row, Id group)
{
    Id& current = (*m_membership)[row];
    if (current != 0) {
        --m_groups.count[m_groups.rowOf(current)];
    }
    current = group;
    if (group != 0) {
        ++m_groups.count[m_groups.rowOf(group)];
    }
}

} // namespace biotope
