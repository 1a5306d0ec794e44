#pragma once

#include "core/space/neighbour_grid.h"
#include "core/world/context.h"
#include "core/world/groups.h"
#include "core/world/inspection.h"
#include "core/world/kind.h"

namespace biotope {

enum class Fate : std::uint8_t { Alive, Eaten, Starved, OldAge, Killed, Removed };

struct Departure {
    Id id;
    Fate fate;
};

/// A proposal to eat. Of several for one prey the strongest wins, then the lowest id.
struct Claim {
    size_t preyPopulation;
    Row prey;
    size_t eaterPopulation;
    Row eater;
    Id eaterId;
    double strength;
    bool grazed = false;
    float food = 0; ///< Filled in when the claim is granted.
};

/// A group of agents of one kind. A kind derives from this, adds its columns, and overrides the
/// phases that it needs. Between steps the agents are in the order of the grid's cells.
class Population {
public:
    Population(const Kind& kind, Settings settings);
    virtual ~Population();
    Population(const Population&) = delete;
    Population& operator=(const Population&) = delete;

    const Kind& kind() const { return m_kind; }
    const Settings& settings() const { return m_settings; }
    size_t size() const { return m_agents.size(); }
    const Table& agents() const { return m_agents; }
    const Groups& groups() const { return m_groups; }
    /// Each agent's group, or 0. Null in a kind without groups.
    const Column<Id>* membership() const { return m_membership; }
    /// Each agent's parent, or 0. Null in a kind that keeps no parents.
    const Column<Id>* parents() const { return m_parents; }
    /// No agent has had this id, or a higher one.
    Id nextId() const { return m_nextId[0]; }
    Id nextGroup() const { return m_nextGroup[0]; }
    /// Whether a row's leaving is a death. A cadaver's is not.
    virtual bool mortal(size_t /*row*/) const { return true; }
    TrailField* trail() { return m_trail.get(); }
    const TrailField* trail() const { return m_trail.get(); }
    /// The whole state.
    std::vector<const Table*> tables() const;

    Id idAt(size_t row) const { return id[row]; }
    Vec2 place(size_t row) const { return {x[row], y[row]}; }
    virtual Vec2 velocity(size_t /*row*/) const { return {}; }
    std::optional<size_t> rowOf(Id agent) const;
    Bodies bodies() const;
    virtual float foodValue(size_t row) const = 0;
    /// Those who left in the latest step or command.
    const std::vector<Departure>& departures() const { return m_departures; }

    // The world calls these to start or restore a population, and for commands.

    void prepare(Serial serial, const Arena& arena, const Cells& trailCells);
    Serial serial() const { return Serial(m_serial[0]); }
    /// Makes the first agents: by default `count` of them, anywhere.
    virtual void populate(const Context& context);
    void restore(const Context& context, const std::vector<StoredTable>& tables);
    void replaceAgents(const Context& context, const AgentRows& rows);
    void set(const Context& context, const Parameter& parameter, double value);
    /// Handles adding and erasing; a kind with tools of its own passes those on.
    virtual void use(const Context& context, const UseTool& stroke);
    void edit(const Context& context, const EditAgents& command);
    void clone(const Context& context, Id original);
    void move(const Context& context, Id agent, Vec2 to);
    void remove(Id agent) { kill(rowOfLiving(agent), Fate::Removed); }
    void release(const Context& context, const Heredity& heredity, Vec2 where);

    /// Replaces the lost at the `regrowth` rate, up to `count`. The kind must declare both.
    void regrow(const Context& context);
    // The phases of a step. Every population finishes one before any begins the next.

    /// Proposes meals. By default, a hungry agent takes the nearest prey that it touches.
    virtual std::vector<Claim> claim(const Context& context);
    virtual void digest(const Context& /*context*/, const Claim& /*meal*/) {}
    /// May read other populations, and must change nothing that they can see.
    virtual void sense(const Context& /*context*/) {}
    /// May change this population, and must read no other.
    virtual void act(const Context& context) = 0;
    /// Removes the dead and sorts the rest. `sought` is whether another population needs the grid.
    void settle(const Context& context, bool sought, bool afterStep);

    /// The agent stays in its row until settle(). Threads may kill different rows at once.
    void kill(size_t row, Fate fate)
    {
        if (alive(row)) {
            m_fates[row] = std::uint8_t(fate);
        }
    }
    bool alive(size_t row) const { return m_fates[row] == 0; }

    // Looking, which changes nothing.

    /// The living, which is every row unless the kind keeps its dead.
    virtual size_t headcount() const { return size(); }
    std::uint64_t births() const { return m_births[0]; }
    std::uint64_t deaths() const { return m_deaths[0]; }
    /// In the order of Kind::statistics.
    virtual std::vector<double> measure(const Context& /*context*/) const { return {}; }
    virtual void draw(const Context& context, const Style& style, Rows rows,
                      Sprite* sprites) const = 0;
    /// The radius of the largest sprite.
    virtual float drawnRadius() const { return build().largestRadius; }
    /// The number that Palette::distinct() turns into a group's colour.
    virtual Id groupHue(size_t group) const { return m_groups.id[group]; }
    /// By default, the columns of that role.
    virtual std::vector<GeneSpec> genes() const;
    /// In the order of genes().
    virtual std::vector<double> genesOf(size_t row) const;
    virtual std::shared_ptr<const Genome> brainOf(size_t /*row*/) const { return nullptr; }
    Heredity heredityOf(size_t row) const;
    /// An InputError unless a member could be given these genes and this brain.
    void check(const Heredity& heredity) const;
    /// Figures for each group that are worked out when someone looks.
    struct GroupFigure {
        QString label;
        std::vector<double> values;
    };
    virtual std::vector<GroupFigure> groupFigures() const { return {}; }
    /// Places to ring in the arena, such as a nest.
    virtual std::vector<Sprite> landmarks(const Context& /*context*/) const { return {}; }
    /// The amount of trail that is drawn at half brightness.
    virtual float typicalTrail(const Context& /*context*/) const { return 1; }
    /// By default, the agent's columns and its group's.
    virtual void inspect(const Context& context, size_t row, Inspection& inspection) const;

protected:
    virtual Build build() const = 0;
    /// Gives new agents, whose ids and places are set, the values that they start with.
    virtual void initialise(const Context& /*context*/, Rows /*rows*/) {}
    /// Then derives the values that depend on others, except for the columns that a file gave.
    virtual void complete(const Context& /*context*/, Rows /*rows*/, const QStringList& /*given*/)
    {
    }
    /// Throws an InputError if restored columns contradict each other or the settings.
    virtual void validate() const {}

    /// Gives an agent genes that have been checked. By default they are the columns of that role.
    virtual void inherit(const Context& context, size_t row, const Heredity& heredity);
    /// Throws an InputError if the kind cannot use this brain.
    virtual void checkBrain(const Genome& genome) const;
    virtual bool hungry(size_t /*row*/) const { return true; }
    virtual Vec2 startingPlace(const Context& context, Id agent) const;
    /// By default, such that a cell holds a few agents.
    virtual float cellSize(const Context& context, size_t count) const;
    /// Whether the kind's own rules use the grid. If nobody does, it is sorted only now and then.
    virtual bool usesGrid() const { return true; }
    /// How many agents a touch of the Add brush makes.
    virtual size_t brushLoad(const Context& /*context*/, float /*radius*/) const { return 1; }

    /// New rows with new ids, and nothing else set.
    Rows append(size_t count);
    /// New agents at `where(id)`, as far as there is room.
    Rows spawn(const Context& context, size_t count, const std::function<Vec2(Id)>& where);
    Rows spawn(const Context& context, size_t count);
    void countBirths(size_t count) { m_births[0] += count; }
    size_t living() const;
    /// The most agents that the kind allows.
    size_t capacity() const;
    void setPlace(size_t row, Vec2 place)
    {
        x[row] = place.x;
        y[row] = place.y;
    }
    float arenaArea() const { return m_arenaArea; }
    const NeighbourGrid& grid() const { return m_grid; }
    Nearby& nearby(const Strip& strip) { return m_nearby[strip]; }

    /// Adds the column that says which group each agent is in.
    Column<Id>& addMembership(const char* name, const char* label);
    /// Adds the column of parents, from which lineages are recorded.
    Column<Id>& addParents();
    /// Adds the count of each agent's children.
    Column<std::int32_t>& addChildren();
    Column<float>& addAge();
    Column<std::int32_t>& addGeneration();
    /// Counts of children and of generations stop here, so that any world can be saved and opened.
    static constexpr std::int32_t maxTally = 2'000'000'000;
    static std::int32_t oneMore(std::int32_t tally) { return std::min(tally + 1, maxTally); }
    /// Keeps the columns of parents and children, where the kind has them.
    void recordBirth(size_t child, size_t parent);
    /// Returns the new group's row.
    size_t foundGroup(const Context& context, Id parent);
    /// Moves an agent to a group that exists, or to none (0).
    void join(size_t row, Id group);

    Table m_agents{"agents"};
    Table m_totals{"totals", 1};
    Groups m_groups;
    Column<Id>& id = m_agents.add<Id>(
        {.name = "id", .role = ColumnRole::Internal, .allowed = {0, double(idLimit)}});
    Column<float>& x = m_agents.add<float>({.name = "x", .role = ColumnRole::Internal});
    Column<float>& y = m_agents.add<float>({.name = "y", .role = ColumnRole::Internal});

private:
    const Parameter& countParameter() const { return *m_settings.find("count"); }
    void resizeAgents(size_t count);
    /// Spawns or removes agents until `count` live.
    void resizeTo(const Context& context, size_t count);
    size_t rowOfLiving(Id agent) const;

    void checkRoom() const;
    void checkGroups() const;
    void checkPlacedAgents(const Context& context, const AgentRows& rows);

    const Kind& m_kind;
    Settings m_settings;
    float m_arenaArea = 1;
    Column<Id>& m_serial = m_totals.add<Id>({.name = "serial"});
    Column<Id>& m_nextId = m_totals.add<Id>({.name = "next_id", .initial = 1});
    Column<Id>& m_nextGroup = m_totals.add<Id>({.name = "next_group", .initial = 1});
    Column<Id>& m_births = m_totals.add<Id>({.name = "births"});
    Column<Id>& m_deaths = m_totals.add<Id>({.name = "deaths"});
    Column<double>& m_regrown = m_totals.add<double>({.name = "regrown", .allowed = {0, 1}});
    Column<Id>* m_membership = nullptr;
    Column<Id>* m_parents = nullptr;
    Column<std::int32_t>* m_children = nullptr;
    std::unique_ptr<TrailField> m_trail;
    NeighbourGrid m_grid;
    std::vector<std::uint8_t> m_fates = std::vector<std::uint8_t>(vectorPadding);
    std::vector<Departure> m_departures;
    size_t m_newcomers = 0; ///< Since the last settle().
    PerWorker<Nearby> m_nearby;
};

/// A population whose agents keep a velocity.
class Movers : public Population {
public:
    using Population::Population;

    Vec2 velocity(size_t row) const final { return {vx[row], vy[row]}; }

protected:
    void setVelocity(size_t row, Vec2 velocity)
    {
        vx[row] = velocity.x;
        vy[row] = velocity.y;
    }

    /// Moves an agent for one step, and keeps its velocity as the walls have left it.
    void travel(const Context& context, size_t row, Vec2 velocity)
    {
        setPlace(row, context.moved(place(row), velocity * context.dt, velocity));
        setVelocity(row, velocity);
    }

    static constexpr Range speeds{-1e9, 1e9};
    Column<float>& vx =
        m_agents.add<float>({.name = "vx", .role = ColumnRole::Internal, .allowed = speeds});
    Column<float>& vy =
        m_agents.add<float>({.name = "vy", .role = ColumnRole::Internal, .allowed = speeds});
};

} // namespace biotope
