#include "core/rules/census/place_index.h"

namespace biotope::rules {

namespace {

/// Most cells then fit one wide vector.
constexpr float agentsInCell = 10;

} // namespace

PlaceIndex::PlaceIndex(const AgentStore& agents)
    : m_arena(agents.arena()), m_sizedFor(agents.size() + 1),
      m_cells(Cells::covering(m_arena, std::sqrt(agentsInCell * m_arena.area() / float(m_sizedFor)),
                              m_sizedFor)),
      m_buckets(m_cells.count()), m_slotOfRow(agents.size())
{
    for (Row row = 0; row < agents.size(); ++row) {
        ++m_buckets[size_t(m_cells.cellOf(agents.place(row)))].room;
    }
    for (Bucket& bucket : m_buckets) {
        bucket.first = m_slotsUsed;
        bucket.room += bucket.room / 4 + 2;
        m_slotsUsed += bucket.room;
    }
    resizeSlots();
    for (Row row = 0; row < agents.size(); ++row) {
        if (agents.alive(row)) {
            insert(row, agents.place(row));
        }
    }
}

void PlaceIndex::resizeSlots()
{
    m_slots.x.resize(m_slotsUsed + vectorPadding);
    m_slots.y.resize(m_slotsUsed + vectorPadding);
    m_slots.rows.resize(m_slotsUsed + vectorPadding);
}

void PlaceIndex::fill(Row slot, Row row, Vec2 place)
{
    m_slots.x[slot] = place.x;
    m_slots.y[slot] = place.y;
    m_slots.rows[slot] = std::int32_t(row);
    m_slotOfRow[row] = slot;
}

void PlaceIndex::enlarge(Bucket& bucket)
{
    const Row former = std::exchange(bucket.first, m_slotsUsed);
    bucket.room *= 2;
    m_slotsUsed += bucket.room;
    resizeSlots();
    for (Row slot = former; slot < former + bucket.count; ++slot) {
        fill(bucket.first + slot - former, Row(m_slots.rows[slot]),
             {m_slots.x[slot], m_slots.y[slot]});
    }
}

void PlaceIndex::insert(Row row, Vec2 place)
{
    if (row >= m_slotOfRow.size()) {
        m_slotOfRow.resize(row + 1);
    }
    Bucket& bucket = m_buckets[size_t(m_cells.cellOf(place))];
    if (bucket.count == bucket.room) {
        enlarge(bucket);
    }
    fill(bucket.first + bucket.count++, row, place);
}

void PlaceIndex::remove(Row row, Vec2 place)
{
    Bucket& bucket = m_buckets[size_t(m_cells.cellOf(place))];
    const Row last = bucket.first + --bucket.count;
    fill(m_slotOfRow[row], Row(m_slots.rows[last]), {m_slots.x[last], m_slots.y[last]});
}

void PlaceIndex::move(Row row, Vec2 from, Vec2 to)
{
    if (m_cells.cellOf(from) == m_cells.cellOf(to)) {
        fill(m_slotOfRow[row], row, to);
    } else {
        remove(row, from);
        insert(row, to);
    }
}

} // namespace biotope::rules
