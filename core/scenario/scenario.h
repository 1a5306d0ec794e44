#pragma once

#include "core/agents/kind_registry.h"
#include "core/scenario/habitat.h"
#include "core/scenario/lesson.h"
#include "core/scenario/rulebook.h"
#include "core/space/obstacles.h"

#include <map>
#include <optional>

namespace biotope {

struct WorldParameters : ParameterList {
    ParameterHandle width =
        real("width", Text::mark("Width"), Text::mark("The arena's size from left to right."),
             {.initial = 1600,
              .slider = {200, 8000},
              .allowed = {1, 1e6},
              .unit = "u",
              .effect = Effect::OnRestart});
    ParameterHandle height =
        real("height", Text::mark("Height"), Text::mark("The arena's size from top to bottom."),
             {.initial = 1000,
              .slider = {200, 8000},
              .allowed = {1, 1e6},
              .unit = "u",
              .effect = Effect::OnRestart});
    ParameterHandle shape = choice(
        "shape", Text::mark("Shape"),
        Text::mark("Agents bounce off a box, wrap round a torus, and are turned back by a circle."),
        {Text::mark("box"), Text::mark("torus"), Text::mark("circle")}, Effect::OnRestart);
    ParameterHandle dt =
        real("dt", Text::mark("Time step"), Text::mark("The time that one step stands for."),
             {.initial = 1.0 / 60,
              .slider = {0.005, 0.05},
              .allowed = {1e-4, 0.25},
              .unit = "s",
              .effect = Effect::OnRestart});
    ParameterHandle trailCell =
        real("trail_cell", Text::mark("Trail cell"),
             Text::mark("The side of a cell in the fields that hold trails."),
             {.initial = 1,
              .slider = {0.5, 10},
              .allowed = {0.1, 1000},
              .unit = "u",
              .effect = Effect::OnRestart});

    WorldParameters() { group(Text::mark("Resolution"), {dt, trailCell}); }
};
inline const WorldParameters worldParameter;

inline constexpr Colour groundColour = Colour::hex(0x10151c);

/// How something is drawn. It never affects behaviour.
struct Look {
    bool visible = true;
    std::optional<Colour> colour;
    std::string colourMode;
    std::optional<Glyph> shape;
    /// The population's statistics and genes that are charted at first. If no look has any, the
    /// window chooses.
    Strings charts;

    bool operator==(const Look&) const = default;
};

/// A population's own look has an empty name, and a trail's has the trail's key. The background's
/// is at Address().
using Looks = std::map<Address, Look>;

struct PopulationPlan {
    Serial serial;
    std::string name;
    KindPointer kind;
    Settings settings;

    const KindPointer& plainKind() const { return kind->plain ? kind->plain : kind; }
    bool operator==(const PopulationPlan&) const = default;
};

/// A world's settings: all that is needed to start it. A change that is refused changes nothing.
struct Scenario {
    static constexpr size_t maxPopulations = 32;
    static constexpr size_t maxNotes = 10000; ///< In letters.

    std::string title;
    std::string description;
    std::string notes; ///< What its author wants others to know or try.
    std::uint64_t seed = 1;
    Settings world{worldParameter};
    std::vector<PopulationPlan> populations;
    std::uint64_t populationsMade = 0; ///< No serial is this high.
    std::vector<Link> links;
    std::vector<Obstacle> obstacles;
    Habitat habitat;
    Looks looks;
    Lesson lesson;
    KindRegistry kinds;                    ///< Those that are built in.
    std::shared_ptr<const Rulebook> rules; ///< Null if users have written none.

    /// Those that a population may be added of. A written one hides a built-in one of its name.
    KindRegistry availableKinds() const;

    Arena arena() const;
    Cells trailCells() const;

    /// A number under its full key: a parameter, its value in a zone, or part of a link, a cycle
    /// or an event.
    struct Entry {
        Serial population;
        std::string owner; ///< "world", a population's name, "cycles" or "events".
        std::string name;  ///< The rest of the key.
        std::shared_ptr<const Parameter> parameter;
        double value;
        /// Stores a value that has been checked, in this scenario or in a copy of it.
        std::function<void(Scenario&, double)> store;
        std::string
            subject; ///< What it is part of, in the user's language, if that is not the owner.

        std::string key() const { return owner + '.' + name; }
        Address address() const
        {
            return {population, population == noPopulation && owner != "world" ? key() : name};
        }
        /// In the user's language.
        std::string title() const;
    };
    /// Those of the world's and the populations' parameters. keys.h has the rest.
    std::vector<Entry> entries() const;
    Entry entry(const std::string& key) const;
    Entry entry(const Address& address) const { return entry(keyOf(address)); }
    void set(const std::string& key, double value);
    void set(const std::string& key, const std::string& text);
    /// A copy in which these parameters have these values, as far as their populations exist.
    Scenario with(const std::map<Address, double>& values) const;
    /// A copy whose serials count from 0, as they do when it is read from a file. Random numbers
    /// depend on the serial, so a world that starts from a scenario starts from this.
    Scenario withFreshSerials() const;
    /// Gives the populations these serials, in order. Their links and looks follow.
    void renumber(const std::vector<Serial>& serials);

    /// Null if there is no such population.
    const PopulationPlan* find(Serial population) const;
    const PopulationPlan* find(const std::string& name) const;
    /// These throw an InputError if there is none.
    size_t indexOf(Serial population) const;
    const PopulationPlan& plan(Serial population) const { return populations[indexOf(population)]; }
    Serial serialOf(const std::string& name) const;
    std::string keyOf(const Address& address) const;

    Serial addPopulation(const std::string& name, const KindPointer& kind);
    /// Its links and looks go with it.
    void removePopulation(Serial population);
    void renamePopulation(Serial population, const std::string& name);

    /// From and to "hawks eats starlings".
    Link parseLink(const std::string& sentence) const;
    std::string sentence(const Link& link) const;
    /// In the user's language.
    std::string shownSentence(const Link& link) const;
    void addLink(const Link& link);
    /// The verbs that could join two populations.
    std::vector<Verb> verbsBetween(size_t subject, size_t object) const;
    void addObstacle(const Obstacle& obstacle);

    bool operator==(const Scenario&) const = default;

private:
    void checkNewName(const std::string& name) const;
};

/// Whether a population, a zone, an event or a cycle can be called this, if it begins well.
bool fitsInKeys(const std::string& name);

/// An InputError unless the text is a whole number of 64 bits.
std::uint64_t parseSeed(const std::string& text);

} // namespace biotope
