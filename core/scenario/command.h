#pragma once

#include "core/agents/heredity.h"
#include "core/agents/kind_pointer.h"
#include "core/agents/link.h"
#include "core/agents/tool.h"
#include "core/base/maths.h"
#include "core/scenario/habitat.h"
#include "core/space/obstacles.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>

namespace biotope {

class Rulebook;

/// Agents as a file lists them.
struct AgentRows {
    std::string source; ///< The file's name, for messages.
    Strings columns;
    std::vector<std::uint64_t> lines; ///< Each row's line in the file.
    std::vector<std::string> cells;   ///< Row by row. An empty one is a missing value.
    /// The cells that were read as 1.2 from "1,200", if nothing in the file says which is meant.
    std::vector<size_t> doubtful;
    char doubtfulMark = 0;
};

struct SetParameter {
    static constexpr std::uint8_t tag = 0;
    Address parameter;
    double value = 0;
};

struct PlaceAgents {
    static constexpr std::uint8_t tag = 2;
    Serial population;
    std::shared_ptr<const AgentRows> rows;
};

struct AddPopulation {
    static constexpr std::uint8_t tag = 3;
    std::string name;
    KindPointer kind;
};

struct RemovePopulation {
    static constexpr std::uint8_t tag = 4;
    Serial population;
};

struct RenamePopulation {
    static constexpr std::uint8_t tag = 5;
    Serial population;
    std::string name;
};

struct SetLinks {
    static constexpr std::uint8_t tag = 6;
    std::vector<Link> links;
};

struct EditAgents {
    static constexpr std::uint8_t tag = 7;
    Serial population;
    std::vector<std::pair<Id, Heredity>> changes;
};

struct CloneAgent {
    static constexpr std::uint8_t tag = 8;
    AgentKey agent;
};

struct MoveAgent {
    static constexpr std::uint8_t tag = 9;
    AgentKey agent;
    Vec2 place;
};

struct RemoveAgent {
    static constexpr std::uint8_t tag = 10;
    AgentKey agent;
};

/// A new creature with the given genes.
struct ReleaseAgent {
    static constexpr std::uint8_t tag = 11;
    Serial population;
    Heredity heredity;
    Vec2 place;
};

struct SetObstacles {
    static constexpr std::uint8_t tag = 12;
    std::vector<Obstacle> obstacles;
};

struct SetSeed {
    static constexpr std::uint8_t tag = 13;
    std::uint64_t seed = 1;
};

struct SetHabitat {
    static constexpr std::uint8_t tag = 23; ///< Under 14, events were stored without their ends.
    Habitat habitat;
};

/// A population that comes with settings and links. In those, noPopulation stands for it.
struct AddRole {
    static constexpr std::uint8_t tag = 15;
    std::string name;
    KindPointer kind;
    std::vector<std::pair<std::string, double>> values;
    std::vector<Link> links;
};

/// Before the first step: makes all the agents anew, with settings that need a restart too.
struct StartOver {
    static constexpr std::uint8_t tag = 16;
    std::vector<SetParameter> settings;
};

/// Swaps users' rules. New classes get a population, and those of lost ones go.
struct SetRules {
    static constexpr std::uint8_t tag = 17;
    std::shared_ptr<const Rulebook> rules; ///< Null for none.
};

struct SetTraits {
    static constexpr std::uint8_t tag = 18;
    Serial population;
    Strings traits;
};

/// A column's or a gene's name, with a value for each of some agents.
using ColumnValues = std::pair<std::string, std::vector<double>>;

struct SetColumns {
    static constexpr std::uint8_t tag = 19;
    Serial population;
    std::vector<Id> ids;
    std::vector<ColumnValues> columns;
};

/// The columns include x and y. The new agents have consecutive ids, and the result is the first.
struct AddAgents {
    static constexpr std::uint8_t tag = 20;
    Serial population;
    std::vector<ColumnValues> columns;
};

struct RemoveAgents {
    static constexpr std::uint8_t tag = 21;
    Serial population;
    std::vector<Id> ids;
};

/// Gives a state of a field a value for each cell.
struct SetField {
    static constexpr std::uint8_t tag = 22;
    Serial population;
    std::string state;
    std::vector<double> values;
};

/// The only way to change a world, other than a step. A start and a log of these is a run.
/// Snapshots know a command by its `tag`, which never changes.
using Command =
    std::variant<SetParameter, UseTool, PlaceAgents, AddPopulation, RemovePopulation,
                 RenamePopulation, SetLinks, EditAgents, CloneAgent, MoveAgent, RemoveAgent,
                 ReleaseAgent, SetObstacles, SetSeed, SetHabitat, AddRole, StartOver, SetRules,
                 SetTraits, SetColumns, AddAgents, RemoveAgents, SetField>;

/// What a command has made.
struct CommandResult {
    std::optional<AgentKey> agent;
    std::optional<Serial> population;
    Strings warnings; ///< Of what was not done quite as asked.
};

} // namespace biotope
