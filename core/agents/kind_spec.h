#pragma once

#include "core/agents/appearance.h"
#include "core/agents/genetics.h"
#include "core/agents/kind_pointer.h"
#include "core/agents/link.h"
#include "core/agents/tool.h"
#include "core/base/no_value.h"
#include "core/space/cells.h"
#include "core/space/histogram.h"
#include "core/space/neighbours/bodies.h"

namespace biotope {

class Behaviour;
struct Context;
struct PopulationPlan;
struct ViewContext;

/// How many agents a population may have, and what they cost.
struct Capacity {
    size_t agents = 0;
    double bytesEach = 0;
    /// Each is a list of parameters whose product is a number of agents that settings ask for.
    std::vector<std::vector<ParameterHandle>> demands;

    /// How many times the demand a population may grow to by itself.
    double growth = 1;

    /// The largest of the demands.
    double demand(const Settings& settings) const;
};

/// What others can see and eat of a kind's agents. `body` and `food` are required.
struct Anatomy {
    std::function<BodyPlan(const AgentStore&)> body;
    std::function<double(const AgentStore&, size_t row)> food;
    /// For a kind that moves, but keeps no velocity.
    std::function<Vec2(const AgentStore&, size_t row)> velocity;
    /// Of the neighbour grid. By default a cell holds a few agents.
    std::function<float(const AgentStore&, size_t count)> cellSize;
    /// Narrow cells put a row's agents in order from left to right, which makes a Survey quicker.
    int cellSlices = 1;
    /// Whether its own rules search the grid. If nobody does, it is sorted only now and then.
    bool findsOwnKind = true;
    bool rooted = false; ///< No current carries it off.
    bool grazed = false; ///< Eaten like a plant, not caught like prey.
};

/// Which values of new agents a file has given.
struct ImportedValues {
    std::map<std::string, std::vector<bool>, std::less<>> rowsByColumn;

    bool has(const char* column, size_t row) const
    {
        const auto found = rowsByColumn.find(std::string_view(column));
        return found != rowsByColumn.end() && found->second[row];
    }
};

/// How agents that have no parent are made. All of it is optional.
struct Founding {
    /// How many there are at the start. If it is live, moving it adds and removes agents.
    std::optional<ParameterHandle> count;
    /// The rate at which the lost are replaced, up to `count`.
    std::optional<ParameterHandle> regrowth;
    /// For a kind with a column "age": the age at which one dies, or 0 for never. Founders get ages
    /// up to it, so that they do not all die together.
    std::optional<ParameterHandle> lifespan;
    /// By default anywhere that is open.
    std::function<Vec2(const Context&, Id)> place;
    /// Gives new agents, whose ids and places are set, their first values. It runs in strips.
    std::function<void(const ActContext&, Rows)> initialise;
    /// Then derives the values that depend on others, except for those that a file gave.
    std::function<void(const ActContext&, Rows, const ImportedValues&)> complete;
    /// Brings what depends on a column up to date, after a user has set that in one row.
    std::function<void(AgentStore&, size_t row, const std::string& column)> follow;
    /// Gives first values to the columns that users' rules declare, in agents that exist already.
    std::function<void(const ActContext&)> adopt;
    /// Throws an InputError if columns from a file contradict each other or the settings.
    std::function<void(const AgentStore&)> validate;
    /// How many agents a touch of the Add brush makes; by default one.
    std::function<size_t(const AgentStore&, float radius)> brushLoad;
};

/// One channel of a kind's trail field.
struct TrailChannel {
    std::string key;
    std::string label;
    Colour colour;
    bool markable = true; ///< Whether other populations' `marks` links lay trail in it.
};

struct Trails {
    std::vector<TrailChannel> channels;
    std::optional<ParameterHandle> count; ///< How many are in use, where that is a parameter.
    /// The amount that is drawn at half brightness.
    std::function<float(const Settings&)> typical;

    std::span<const TrailChannel> inUse(const Settings& settings) const
    {
        return std::span(channels).first(count ? settings.whole(*count) : channels.size());
    }
};

struct Statistic {
    std::string key;
    std::string label;
    std::string meaning;   ///< For the reference.
    bool featured = false; ///< Charted without being asked for.
    std::string unit;
};

/// A statistic that takes so long that it is measured only for those who ask.
struct ExtraStatistic {
    Statistic declared;
    std::function<double(const Context&)> measure;
};

/// A chart of how some value is spread now.
struct HistogramSpec {
    std::string key;
    std::string label;
    std::function<Histogram(const ViewContext&)> measure;
};

/// How a user's own policy takes the place of a kind's brains.
struct ExternalControl {
    /// The columns that overrule the brain. At their initial values they do not.
    std::vector<ColumnHandle<float>> controls;
    /// What the brains would be given now, as a row of numbers for each agent.
    std::function<std::vector<float>(const ViewContext&)> senses;
    std::function<size_t(const Settings&)> senseCount;
    /// What each control can be set to. Its column is "steer_" and the name of an output.
    std::vector<Range> ranges;
    /// What the last step was worth to each agent. It may be missing.
    std::function<std::vector<double>(const ViewContext&)> rewards;
    /// Without those, what this has gained is the reward.
    std::optional<ColumnHandle<float>> wealth;
    /// Whether `senses` gives what they were last given, as it must for those that take turns.
    bool lags = false;
};

/// How the rows of a kind lie in the arena.
struct Topology {
    enum class Form : std::uint8_t {
        Agents, ///< Each has a place of its own.
        Field,  ///< They are square cells that cover the arena.
        Single, ///< There is one, for the whole arena. It is a field of one cell, and is not drawn.
    };

    Form form = Form::Agents;
    ParameterHandle cellSide; ///< Of a field.
    std::string grid; ///< For agents that live on the cells of a field: the name of its kind.

    /// Of a field.
    Cells lattice(const Arena& arena, const Settings& settings) const;
};

/// A value, or noValue, for the key of each of a kind's statistics.
using Measurements = std::map<std::string, double>;

/// A kind of life, as plain values. A KindRegistry checks it; docs/adding-a-kind.md explains it.
struct KindSpec {
    std::string name;
    std::string label;
    ParameterList parameters;
    Schema columns;
    Capacity capacity;
    std::vector<Verb> verbs;           ///< The links that it can be the subject of.
    std::vector<Tool> tools;           ///< Beside adding and erasing.
    std::vector<Statistic> statistics; ///< Beside count, births, deaths and those of the genes.
    std::function<Measurements(const ViewContext&)> measure;
    /// The statistics that follow from more than the living, and so cannot be had for a zone.
    Strings wholeOnly;
    std::function<std::unique_ptr<Behaviour>()> makeBehaviour;
    Anatomy anatomy;
    Founding founding;
    Genetics genetics;
    Trails trails;
    Appearance appearance;
    /// The simulated time in which something worth measuring has happened.
    double tellingSeconds = 30;
    std::vector<ExtraStatistic> extras;
    ExternalControl externalControl;

    Topology topology;
    bool written = false; ///< It comes from a rules file.
    Strings traits;       ///< Those that have been added to `plain`.
    KindPointer plain;    ///< Null if it has no traits.
    /// Whether its rules search another population, although no link joins them.
    std::function<bool(const PopulationPlan&)> searches;

    /// Populations start in this order, and each sees those before it.
    int startRank = 0;
    /// How many times in a step it claims and acts.
    size_t phases = 1;
    std::vector<HistogramSpec> histograms;
    /// The words of a written brain.
    Strings inputNames;
    Strings outputNames;

    bool isField() const { return topology.form != Topology::Form::Agents; }
    bool hasCells() const { return topology.form == Topology::Form::Field; }
    bool hasSpecies() const { return columns.known().groupsAreSpecies; }
};

/// For Anatomy::food, where every agent is worth the same.
std::function<float(const AgentStore&, size_t)> worth(ParameterHandle food);

/// For Anatomy::cellSize: the size at which a cell holds a few agents.
float usualCellSize(const AgentStore& agents, size_t count);

inline const Parameter regrowthRate{
    .key = "regrowth",
    .label = Text::mark("Regrowth"),
    .help = Text::mark("How quickly the eaten are replaced, at random places, up to the count."),
    .unit = "1/s",
    .initial = 200,
    .slider = {0, 1000},
    .allowed = {0, 1e8}};

} // namespace biotope
