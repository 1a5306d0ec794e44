#pragma once

#include "core/agents/agent_store.h"
#include "core/space/neighbours/nearby.h"

namespace biotope::rules {

/// The living agents by place, for searches among those that move in turn. The places of a cell lie
/// side by side, to be sifted a vector at a time. A move, a birth or a death takes constant time.
class PlaceIndex {
public:
    /// The slots of one cell.
    struct Bucket {
        Row first = 0;
        Row count = 0;
        Row room = 0;
    };
    /// These are padded.
    struct Slots {
        std::vector<float> x;
        std::vector<float> y;
        std::vector<std::int32_t> rows;
    };

    explicit PlaceIndex(const AgentStore& agents);

    /// Whether there are now so many more that smaller cells would serve better.
    bool isOutgrown() const { return m_slotOfRow.size() > 4 * m_sizedFor; }

    void insert(Row row, Vec2 place);
    void remove(Row row, Vec2 place);
    void move(Row row, Vec2 from, Vec2 to);

    /// Those whose centres are in reach, whatever hides them. The order is the same on every
    /// target.
    void find(Simd simd, const Search& search, Nearby& found) const;

private:
    void fill(Row slot, Row row, Vec2 place);
    /// Moves it to the end of the slots, with twice the room.
    void enlarge(Bucket& bucket);
    void resizeSlots();

    Arena m_arena;
    size_t m_sizedFor;
    Cells m_cells;
    std::vector<Bucket> m_buckets;
    Slots m_slots;
    Row m_slotsUsed = 0;
    std::vector<Row> m_slotOfRow;
};

} // namespace biotope::rules
