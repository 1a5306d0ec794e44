#pragma once

#include "core/base/maths.h"
#include "core/space/obstacles.h"
#include "core/world/habitat.h"
#include "core/world/heredity.h"
#include "core/world/link.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>

namespace biotope {

class Rulebook;
struct KindSpec;
using KindPointer = std::shared_ptr<const KindSpec>;

/// Agents as a file lists them.
struct AgentRows {
    std::string source; ///< The file's name, for messages.
    Strings columns;
    std::vector<size_t> lines;      ///< Each row's line in the file.
    std::vector<std::string> cells; ///< Row by row. An empty one is a missing value.
    /// The cells that were read as 1.2 from "1,200", if nothing in the file says which is meant.
    std::vector<size_t> doubtful;
    char doubtfulMark = 0;
};

struct SetParameter {
    Address parameter;
    double value = 0;
};

struct UseTool {
    Serial population = noPopulation; ///< The wall tools need none.
    std::string tool;
    Vec2 from;
    Vec2 to;
    float radius = 1;
    std::string argument;
};

struct PlaceAgents {
    Serial population;
    std::shared_ptr<const AgentRows> rows;
};

struct AddPopulation {
    std::string name;
    KindPointer kind;
};

struct RemovePopulation {
    Serial population;
};

struct RenamePopulation {
    Serial population;
    std::string name;
};

struct SetLinks {
    std::vector<Link> links;
};

struct EditAgents {
    Serial population;
    std::vector<std::pair<Id, Heredity>> changes;
};

struct CloneAgent {
    AgentKey agent;
};

struct MoveAgent {
    AgentKey agent;
    Vec2 place;
};

struct RemoveAgent {
    AgentKey agent;
};

/// A new creature with the given genes.
struct ReleaseAgent {
    Serial population;
    Heredity heredity;
    Vec2 place;
};

struct SetObstacles {
    std::vector<Obstacle> obstacles;
};

struct SetSeed {
    std::uint64_t seed = 1;
};

struct SetHabitat {
    Habitat habitat;
};

/// A population that comes with settings and links. In those, noPopulation stands for it.
struct AddRole {
    std::string name;
    KindPointer kind;
    std::vector<std::pair<std::string, double>> values;
    std::vector<Link> links;
};

/// Before the first step: makes all the agents anew, with settings that need a restart too.
struct StartOver {
    std::vector<SetParameter> settings;
};

/// Swaps users' rules. New classes get a population, and those of lost ones go.
struct SetRules {
    std::shared_ptr<const Rulebook> rules; ///< Null for none.
};

struct SetTraits {
    Serial population;
    Strings traits;
};

/// A column's or a gene's name, with a value for each of some agents.
using ColumnValues = std::pair<std::string, std::vector<double>>;

struct SetColumns {
    Serial population;
    std::vector<Id> ids;
    std::vector<ColumnValues> columns;
};

/// The columns include x and y. The new agents have consecutive ids, and the result is the first.
struct AddAgents {
    Serial population;
    std::vector<ColumnValues> columns;
};

struct RemoveAgents {
    Serial population;
    std::vector<Id> ids;
};

/// The only way to change a world, other than a step. A start and a log of these is a run.
/// Snapshots know a command by its place in this list, so a new one goes last.
using Command = std::variant<SetParameter, UseTool, PlaceAgents, AddPopulation, RemovePopulation,
                             RenamePopulation, SetLinks, EditAgents, CloneAgent, MoveAgent,
                             RemoveAgent, ReleaseAgent, SetObstacles, SetSeed, SetHabitat, AddRole,
                             StartOver, SetRules, SetTraits, SetColumns, AddAgents, RemoveAgents>;

/// What a command has made.
struct CommandResult {
    std::optional<AgentKey> agent;
    std::optional<Serial> population;
    Strings warnings; ///< Of what was not done quite as asked.
};

} // namespace biotope
