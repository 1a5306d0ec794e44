#pragma once

#include "core/agents/groups.h"
#include "core/agents/kind_spec.h"
#include "core/agents/life_event.h"
#include "core/agents/rules_fault.h"
#include "core/agents/zone_values.h"
#include "core/space/neighbours/neighbour_grid.h"
#include "core/space/trail_field.h"

namespace biotope {

/// The state of one population: its agents, their groups, its totals and its trail. Between steps
/// the agents are in the order of the neighbour grid's cells.
class AgentStore final {
public:
    static constexpr size_t maxCells = 1 << 23;

    AgentStore(Serial serial, KindPointer kind, Settings settings, const Arena& arena,
               const Cells& trailCells);

    Serial serial() const { return Serial(m_serial[0]); }
    const KindSpec& kind() const { return *m_kind; }
    const Arena& arena() const { return m_arena; }
    const Settings& settings() const { return m_settings; }
    void set(ParameterHandle parameter, double value) { m_settings.set(parameter, value); }
    float operator[](ParameterHandle parameter) const { return m_settings[parameter]; }
    /// For a parameter that may vary by place.
    ZonedParameter local(ParameterHandle parameter) const
    {
        const auto& zoned = m_zoneValues.values;
        return {m_settings[parameter], zoned.empty() ? nullptr : zoned[parameter.index].get()};
    }
    ZoneValues& zoneValues() { return m_zoneValues; }
    const ZoneValues& zoneValues() const { return m_zoneValues; }

    template <typename T>
    Column<T>& operator[](ColumnHandle<T> column)
    {
        return static_cast<Column<T>&>(*m_declared[column.index]);
    }
    template <typename T>
    const Column<T>& operator[](ColumnHandle<T> column) const
    {
        return static_cast<const Column<T>&>(*m_declared[column.index]);
    }
    /// By the index of its handle.
    AnyColumn& declared(size_t column) { return *m_declared[column]; }
    const AnyColumn& declared(size_t column) const { return *m_declared[column]; }

    Table& table() { return m_agents; }
    const Table& table() const { return m_agents; }
    Table& totals() { return m_totals; }
    const Groups& groups() const { return m_groups; }
    TrailField* trail() { return m_trail.get(); }
    const TrailField* trail() const { return m_trail.get(); }
    /// The table whose rows rules step: a field's cells, row by row, or else the agents.
    Table& stepped() { return m_kind->isField() ? m_cells : m_agents; }
    const Table& stepped() const { return m_kind->isField() ? m_cells : m_agents; }
    /// Of a field.
    const Cells& lattice() const { return m_lattice; }
    /// These two are for a row of stepped(), which may be a cell.
    Id steppedId(size_t row) const { return m_kind->isField() ? row : m_id[row]; }
    Vec2 steppedPlace(size_t row) const
    {
        return m_kind->isField() ? m_lattice.centreOf(row) : place(row);
    }
    /// It is no part of the state.
    FaultLog& faults() const { return m_faults; }
    const NeighbourGrid& grid() const { return m_grid; }
    /// The whole state.
    std::vector<const Table*> tables() const;
    /// Checks all that it takes in, and, if it `validates`, has the kind check it too.
    void restore(const std::vector<StoredTable>& tables, bool validates = true);
    /// A copy with only these of its agents, and no trail.
    std::unique_ptr<AgentStore> part(const std::vector<bool>& rows, ThreadPool& pool) const;

    /// The rows, with remains and those that have died in this step.
    size_t size() const { return m_agents.size(); }
    /// The rows that are not remains.
    size_t headcount() const;
    /// The rows that will stay at the next settle().
    size_t staying() const;
    /// Whether any of those is not remains.
    bool anyLiving() const;
    /// Calls `visit(row)` for each row that is not remains.
    template <typename Visit>
    void forMembers(const Visit& visit) const
    {
        for (size_t row = 0; row < size(); ++row) {
            if (isMember(row)) {
                visit(row);
            }
        }
    }
    bool isMember(size_t row) const { return m_remains == nullptr || (*m_remains)[row] == 0; }
    std::optional<size_t> rowOf(Id agent) const;

    const Column<Id>& ids() const { return m_id; }
    Id idAt(size_t row) const { return m_id[row]; }
    Column<float>& x() { return m_x; }
    Column<float>& y() { return m_y; }
    const Column<float>& x() const { return m_x; }
    const Column<float>& y() const { return m_y; }
    Vec2 place(size_t row) const { return {m_x[row], m_y[row]}; }
    void setPlace(size_t row, Vec2 place)
    {
        m_x[row] = place.x;
        m_y[row] = place.y;
    }
    Vec2 velocity(size_t row) const
    {
        return m_vx != nullptr ? Vec2{(*m_vx)[row], (*m_vy)[row]} : derivedVelocity(row);
    }
    /// For a kind that keeps one.
    void setVelocity(size_t row, Vec2 velocity)
    {
        (*m_vx)[row] = velocity.x;
        (*m_vy)[row] = velocity.y;
    }
    Bodies bodies() const;
    /// Whether it is eaten as plants are.
    bool grazed() const { return m_kind->anatomy.grazed; }
    /// Of the largest sprite.
    float drawnRadius() const;

    /// Each agent's group, or 0. Null in a kind without groups.
    const Column<Id>* membership() const { return m_membership; }
    /// Each agent's parent, or 0. Null in a kind that keeps no parents.
    const Column<Id>* parents() const { return m_parents; }
    /// The number that Palette::distinct() turns into a group's colour.
    Id groupHue(size_t group) const;
    /// No agent has had this id, or a higher one.
    Id nextId() const { return m_nextId[0]; }
    Id nextGroup() const { return m_nextGroup[0]; }
    std::uint64_t births() const { return m_births[0]; }
    std::uint64_t deaths() const { return m_deaths[0]; }
    /// Those that a limit on the population has prevented.
    std::uint64_t refusedBirths() const { return m_refusedBirths[0]; }

    /// Of those that have been settled.
    const ZoneTallies& zoneTallies() const { return m_zoneTallies[0]; }
    /// Before settle(): adds the births and deaths since the last one to the zones that they were
    /// in.
    void tallyByZone(const ZoneMap& map, const std::function<std::string(size_t zone)>& nameOf);

    /// New rows with new ids, and nothing else set.
    Rows append(size_t count);
    /// A new agent that is like another in all but its id.
    size_t duplicate(size_t row);
    /// Makes a row that append() has just given like another in all but its id.
    void imitate(size_t copy, size_t original);
    /// For ids that a file has given.
    void reserveIdsUpTo(Id agent) { m_nextId[0] = std::max(m_nextId[0], agent + 1); }
    void renumber(size_t row) { m_id[row] = takeIds(m_nextId[0], 1); }
    void countBirths(Rows born);
    /// Takes back some of the latest births, as refused ones. The rows ascend.
    void withdrawBirths(std::span<const Row> rows);
    void countRefusedBirths(size_t count) { m_refusedBirths[0] += count; }
    /// Keeps the columns of parents and children, where the kind has them.
    void setParent(size_t child, size_t parent, Row mate = noRow);
    /// The children since settle().
    const std::vector<Kin>& kin() const { return m_kin; }
    /// Adds to what is due to regrow, and takes out the whole agents.
    size_t takeRegrowth(double agents);
    /// Returns the new group's row.
    size_t foundGroup(double time, Id parent)
    {
        return m_groups.found(takeIds(m_nextGroup[0], 1), time, parent);
    }
    /// Moves an agent to a group that exists, or to none (0).
    void join(size_t row, Id group);

    /// The agent stays in its row until settle(). Threads may kill different rows at once.
    void kill(size_t row, Fate fate)
    {
        if (alive(row)) {
            m_fates[row] = std::uint8_t(fate);
        }
    }
    /// Names the killer in the event of that death. Only one thread may call it at a time.
    void setKiller(size_t row, AgentKey killer) { m_killers.emplace_back(Row(row), killer); }
    bool alive(size_t row) const { return m_fates[row] == 0; }
    /// 0 for each that lives. They move when a row is added.
    const std::uint8_t* fates() const { return m_fates.data(); }

    /// Why the agents might be sorted.
    struct Sorting {
        bool searched; ///< Another population needs the grid.
        bool tidying;  ///< It is time to restore the order for the cache's sake.
    };
    /// Removes the dead and sorts the rest. Tells `events`, unless null, who came and who left.
    void settle(ThreadPool& pool, Sorting sorting, LifeEvents* events);

private:
    template <typename T>
    Column<T>* optional(const std::optional<ColumnHandle<T>>& column)
    {
        return column ? &(*this)[*column] : nullptr;
    }

    std::vector<AnyColumn*> addDeclaredColumns();
    Vec2 derivedVelocity(size_t row) const;
    void checkGroups() const;
    Cells sliced(const Cells& cells, size_t count, bool restored) const;
    void announceNewcomers(LifeEvents& events) const;
    void drop(Row row, LifeEvents* events);

    KindPointer m_kind;
    Settings m_settings;
    ZoneValues m_zoneValues;
    Arena m_arena;

    // Hashes and files depend on the order in which these columns are added.
    Table m_agents{"agents"};
    Groups m_groups;
    Table m_totals{"totals", 1};
    Table m_cells{"cells"};
    Column<Id>& m_id = m_agents.add<Id>({"id", {}, ColumnRole::Internal, {0, double(idLimit)}});
    Column<float>& m_x = m_agents.add<float>({"x", {}, ColumnRole::Internal});
    Column<float>& m_y = m_agents.add<float>({"y", {}, ColumnRole::Internal});
    Column<Id>& m_serial = m_totals.add<Id>({.name = "serial"});
    Column<Id>& m_nextId = m_totals.add<Id>({.name = "next_id", .initial = 1});
    Column<Id>& m_nextGroup = m_totals.add<Id>({.name = "next_group", .initial = 1});
    Column<Id>& m_births = m_totals.add<Id>({.name = "births"});
    Column<Id>& m_deaths = m_totals.add<Id>({.name = "deaths"});
    Column<double>& m_regrown = m_totals.add<double>({.name = "regrown", .allowed = {0, 1}});
    Column<Id>& m_refusedBirths = m_totals.add<Id>({.name = "refused births", .hashed = false});
    Column<ZoneTallies>& m_zoneTallies =
        m_totals.add<ZoneTallies>({.name = "zone tallies", .hashed = false});
    std::vector<AnyColumn*> m_declared = addDeclaredColumns();

    Column<float>* m_vx = optional(m_kind->columns.known().vx);
    Column<float>* m_vy = optional(m_kind->columns.known().vy);
    Column<Id>* m_membership = optional(m_kind->columns.known().group);
    Column<Id>* m_parents = optional(m_kind->columns.known().parent);
    Column<Id>* m_secondParents = optional(m_kind->columns.known().secondParent);
    Column<std::int32_t>* m_children = optional(m_kind->columns.known().children);
    Column<std::uint8_t>* m_remains = optional(m_kind->columns.known().remains);

    std::unique_ptr<TrailField> m_trail;
    Cells m_lattice;
    mutable FaultLog m_faults;
    std::vector<Kin> m_kin;
    std::vector<std::pair<Row, AgentKey>> m_killers;
    NeighbourGrid m_grid;
    std::vector<std::uint8_t> m_fates = std::vector<std::uint8_t>(vectorPadding);
    bool m_restored = false;  ///< And not yet settled.
    size_t m_newcomers = 0;   ///< The last rows, added since settle().
    std::vector<Rows> m_born; ///< Those of them that were born.
};

} // namespace biotope
