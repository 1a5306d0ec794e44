#include "core/rules/kind/cell_occupancy.h"
#include "core/rules/census/vacancies.h"

namespace biotope::rules {
namespace {

/// Who is in each cell, and which cells are free.
class Board {
public:
    /// The rows from `housed` on, and those that are `leaving`, are in none.
    Board(const ActContext& context, size_t housed, std::span<const Row> leaving)
        : m_context(context), m_cells(occupiedCells(context.settings, context.arena)),
          m_isGone(context.agents.size()), m_dice(context.noise("occupy")),
          m_vacancies(context, m_cells, countTenants(housed, leaving))
    {
    }

    bool isPresent(size_t row) const
    {
        return m_context.agents.alive(row) && m_context.agents.isMember(row) && !m_isGone[row];
    }
    Row cellOf(size_t row) const { return Row(m_cells.cellOf(m_context.agents.place(row))); }

    /// For an agent that is in no cell. False if there is none for it.
    bool grant(const Occupation& wish)
    {
        AgentStore& agents = m_context.agents;
        const auto free = m_vacancies.free();
        if (!wish.place && free.empty()) {
            return false;
        }
        const Row cell =
            wish.place
                ? Row(m_cells.cellOf(inside(m_context.arena, *wish.place)))
                : free[std::uint64_t(m_dice.bits(agents.idAt(wish.agent))) * free.size() >> 32];
        if (wish.centres ? !m_vacancies.isFree(cell) : m_vacancies.tenantsOf(cell) > 0) {
            return false;
        }
        agents.setPlace(wish.agent,
                        wish.centres || !wish.place ? m_cells.centreOf(cell) : *wish.place);
        m_vacancies.enter(cell);
        return true;
    }

    Vacancies& vacancies() { return m_vacancies; }

private:
    std::vector<Row> countTenants(size_t housed, std::span<const Row> leaving)
    {
        for (const Row row : leaving) {
            m_isGone[row] = true;
        }
        std::vector<Row> tenants(m_cells.count());
        for (size_t row = 0; row < housed; ++row) {
            tenants[cellOf(row)] += isPresent(row) ? 1 : 0;
        }
        return tenants;
    }

    const ActContext& m_context;
    Cells m_cells;
    std::vector<bool> m_isGone;
    LaneNoise m_dice;
    Vacancies m_vacancies;
};

/// One agent's wishes keep their order.
std::vector<Occupation> inOrderOfLots(const Context& context, const std::vector<Occupation>& wishes)
{
    const LaneNoise lots = context.noise("lot");
    std::vector<std::pair<std::uint32_t, Row>> order(wishes.size());
    for (Row index = 0; index < wishes.size(); ++index) {
        order[index] = {lots.bits(context.agents.idAt(wishes[index].agent)), index};
    }
    std::ranges::sort(order);
    std::vector<Occupation> sorted(wishes.size());
    std::ranges::transform(order, sorted.begin(),
                           [&](const auto& lot) { return wishes[lot.second]; });
    return sorted;
}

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

void occupy(const ActContext& context, std::vector<Occupation> wishes, std::span<const Row> leaving)
{
    if (wishes.empty()) {
        return;
    }
    Board board(context, context.agents.size(), leaving);
    for (const Occupation& wish : inOrderOfLots(context, wishes)) {
        if (const Row cell = board.cellOf(wish.agent); board.isPresent(wish.agent)) {
            board.vacancies().leave(cell);
            if (!board.grant(wish)) {
                board.vacancies().enter(cell);
            }
        }
    }
}

void holdMoves(const ActContext& context, std::span<const Vec2> before,
               std::vector<Occupation>& wishes)
{
    const Cells cells = before.empty() ? Cells() : occupiedCells(context.settings, context.arena);
    std::vector<Occupation> moves;
    for (Row row = 0; row < before.size(); ++row) {
        if (const Vec2 place = context.agents.place(row);
            cells.cellOf(place) != cells.cellOf(before[row])) {
            moves.push_back({row, place, false});
            context.agents.setPlace(row, before[row]);
        }
    }
    wishes.insert(wishes.begin(), moves.begin(), moves.end());
}

std::vector<Row> house(const ActContext& context, Rows newcomers, std::vector<Occupation> wishes,
                       bool anywhere)
{
    Board board(context, newcomers.begin, {});
    std::vector<bool> asks(newcomers.end);
    for (const Occupation& wish : wishes) {
        asks[wish.agent] = true;
    }
    // Those that name a cell come first, so that nobody takes it by chance.
    std::array<std::vector<Occupation>, 4> rounds;
    for (const Occupation& wish : wishes) {
        rounds[wish.place ? 0 : 2].push_back(wish);
    }
    for (auto row = Row(newcomers.begin); row < newcomers.end; ++row) {
        if (!asks[row]) {
            rounds[1].push_back({row, context.agents.place(row), false});
        }
        if (anywhere) {
            rounds[3].push_back({row});
        }
    }
    std::vector<bool> housed(newcomers.end);
    for (const std::vector<Occupation>& round : rounds) {
        for (const Occupation& wish : inOrderOfLots(context, round)) {
            housed[wish.agent] =
                housed[wish.agent] || !board.isPresent(wish.agent) || board.grant(wish);
        }
    }
    std::vector<Row> homeless;
    for (auto row = Row(newcomers.begin); row < newcomers.end; ++row) {
        if (!housed[row]) {
            homeless.push_back(row);
        }
    }
    return homeless;
}

} // namespace biotope::rules
