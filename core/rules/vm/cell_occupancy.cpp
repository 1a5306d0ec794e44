#include "core/rules/vm/cell_occupancy.h"
#include "core/rules/vm/movement.h"

namespace biotope::rules {
namespace {

/// Who is in each cell, and which cells are free.
class Board {
public:
    Board(const Context& context, const Cells& cells)
        : m_context(context), m_cells(cells), m_tenants(cells.count()),
          m_listed(cells.count(), noRow)
    {
        const AgentStore& agents = context.agents;
        agents.forMembers(
            [&](size_t row) { m_tenants[cellOf(agents.place(row))] += agents.alive(row) ? 1 : 0; });
        for (Row cell = 0; cell < m_tenants.size(); ++cell) {
            listIfFree(cell);
        }
    }

    Row cellOf(Vec2 place) const { return Row(m_cells.cellOf(place)); }
    Vec2 centreOf(Row cell) const
    {
        return m_cells.centreOf(int(cell) % m_cells.columns, int(cell) / m_cells.columns);
    }
    bool isFree(Row cell) const { return m_listed[cell] != noRow; }
    std::span<const Row> free() const { return m_free; }

    void leave(Row cell)
    {
        --m_tenants[cell];
        listIfFree(cell);
    }

    void enter(Row cell)
    {
        ++m_tenants[cell];
        if (const Row index = m_listed[cell]; index != noRow) {
            m_listed[m_free[index] = m_free.back()] = index;
            m_listed[cell] = noRow;
            m_free.pop_back();
        }
    }

private:
    void listIfFree(Row cell)
    {
        if (m_tenants[cell] == 0 && m_context.arena.contains(centreOf(cell)) &&
            !m_context.obstacles.covers(centreOf(cell))) {
            m_listed[cell] = Row(m_free.size());
            m_free.push_back(cell);
        }
    }

    const Context& m_context;
    Cells m_cells;
    std::vector<Row> m_tenants;
    std::vector<Row> m_listed; ///< Where in m_free.
    std::vector<Row> m_free;
};

} // namespace

Cells occupiedCells(const Settings& settings, const Arena& arena)
{
    const Parameter& side = *std::ranges::find(settings.parameters(), "cell", &Parameter::key);
    const Cells cells = Cells::fitted(arena, settings.value(settings.handleOf(side)));
    if (cells.count() > AgentStore::maxCells) {
        throw InputError(Text::tr("there would be %1 cells to occupy, but the limit is %2; shrink "
                                  "the world or raise \"cell\""),
                         cells.count(), AgentStore::maxCells);
    }
    return cells;
}

void occupy(const ActContext& context, std::vector<Occupation> wishes)
{
    if (wishes.empty()) {
        return;
    }
    AgentStore& agents = context.agents;
    Board board(context, occupiedCells(context.settings, context.arena));
    std::ranges::stable_sort(wishes, {}, &Occupation::ticket);
    const LaneNoise dice = context.noise("occupy");
    for (const Occupation& wish : wishes) {
        if (!agents.alive(wish.agent)) {
            continue;
        }
        Row cell = board.cellOf(agents.place(wish.agent));
        board.leave(cell);
        Row wanted = cell;
        if (wish.place) {
            wanted = board.cellOf(inside(context.arena, *wish.place));
        } else if (!board.free().empty()) {
            wanted = board.free()[std::uint64_t(dice.bits(agents.idAt(wish.agent))) *
                                      board.free().size() >>
                                  32];
        }
        if (board.isFree(wanted)) {
            cell = wanted;
            agents.setPlace(wish.agent, board.centreOf(cell));
        }
        board.enter(cell);
    }
}

} // namespace biotope::rules
