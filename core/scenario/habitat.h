#pragma once

#include "core/base/colour.h"
#include "core/base/parameter.h"
#include "core/space/zones/area.h"
#include "core/text/text.h"

#include <map>
#include <optional>

namespace biotope {

/// The two parts of a key such as "fish.speed@lake". The second is empty if it names no zone.
inline std::string withoutZone(const std::string& key)
{
    return before(key, '@');
}
inline std::string zoneOfKey(const std::string& key)
{
    return after(key, '@');
}

/// What a zone can say of the ground itself. The keys begin with "world.".
struct GroundParameters : ParameterList {
    ParameterHandle solid =
        toggle("solid", Text::mark("Solid"),
               Text::mark("Nothing enters solid ground, or sees through it."), false);
    ParameterHandle currentX =
        real("current_x", Text::mark("Current to the right"),
             Text::mark("How quickly the water carries along all that is not rooted."),
             {.initial = 0, .slider = {-100, 100}, .allowed = {-1e4, 1e4}, .unit = "u/s"});
    ParameterHandle currentY =
        real("current_y", Text::mark("Current downward"),
             Text::mark("How quickly the water carries along all that is not rooted."),
             {.initial = 0, .slider = {-100, 100}, .allowed = {-1e4, 1e4}, .unit = "u/s"});
    ParameterHandle shiftX =
        real("shift_x", Text::mark("Shift to the right"),
             Text::mark("How far the zone lies from where it was drawn."),
             {.initial = 0, .slider = {-500, 500}, .allowed = {-1e6, 1e6}, .unit = "u"});
    ParameterHandle shiftY =
        real("shift_y", Text::mark("Shift downward"),
             Text::mark("How far the zone lies from where it was drawn."),
             {.initial = 0, .slider = {-500, 500}, .allowed = {-1e6, 1e6}, .unit = "u"});
    ParameterHandle scale =
        real("scale", Text::mark("Scale"),
             Text::mark("How many times as wide as it was drawn the zone is. Its middle stays."),
             {.initial = 1, .slider = {0.25, 3}, .allowed = {0.01, 100}});
};

inline const GroundParameters groundParameter;
inline const std::string solidKey = "world.solid";
inline const std::array<std::string, 2> currentKeys{"world.current_x", "world.current_y"};

inline const std::array<std::string, 3> placementKeys{"world.shift_x", "world.shift_y",
                                                      "world.scale"};

/// What a scenario calls a habitat's lists.
inline const Strings habitatLists{"zones", "events", "cycles"};

/// An area in which some parameters have other values.
struct Zone {
    std::string name;
    Area area;
    std::map<std::string, double> values; ///< By keys such as "plants.regrowth".
    std::optional<Colour> colour;

    std::optional<double> valueOf(const std::string& key) const;
    Placement placement() const;
    /// Its area, after its own shift and scale.
    Area placed(const Arena& arena) const { return area.placed(placement(), arena); }
    bool operator==(const Zone&) const = default;
};

/// What happens once, when a world has taken some steps, and may last for a time.
struct Event {
    enum class ActionType : std::uint8_t { Set, Add, Remove, Cull };
    static constexpr std::array typeNames{"set", "add", "remove", "cull"};

    struct Action {
        ActionType type = ActionType::Set;
        std::string
            key; ///< A parameter's to set it, and otherwise "POPULATION" or "POPULATION@ZONE".
        double value = 0;

        bool operator==(const Action&) const = default;
    };

    std::string name;
    double at = 0;
    std::vector<Action> actions; ///< In the order of their types.
    /// From this step on, what it has set is as though it had not happened.
    std::optional<double> until;

    bool isOverAt(double step) const { return until && *until <= step; }
    bool isUnderWayAt(double step) const { return until && at <= step && step < *until; }
    /// Whether somebody has named it. The others have numbers.
    bool isNamed() const { return name.find_first_not_of("0123456789") != std::string::npos; }

    bool operator==(const Event&) const = default;
};

/// A parameter that swings between two values for ever.
struct Cycle {
    std::string name;
    std::string key;
    double low = 0;
    double high = 1;
    double period = 3600; ///< In steps.
    double phase = 0;     ///< The share of a period that has passed at step 0.
    double square = 0;    ///< 0 for a sine, and 1 for a square wave.

    /// From 0 at `low` to 1 at `high`.
    double levelAt(double step) const;
    bool operator==(const Cycle&) const = default;
};

/// How a world differs by place and by time. It knows populations by name, as a file does.
struct Habitat {
    static constexpr size_t maxEvents = 10000;
    static constexpr size_t maxCycles = 64;
    static constexpr size_t maxPixels = 2500000; ///< Of all its pictures.

    std::vector<Zone> zones;
    std::map<std::string, std::string>
        starts; ///< The zone that a population starts in, by its name.
    std::vector<Event> events;
    std::vector<Cycle> cycles;

    bool empty() const { return zones.empty() && events.empty() && cycles.empty(); }
    std::optional<size_t> findZone(const std::string& name) const;
    /// An InputError if there is none.
    size_t indexOfZone(const std::string& name) const;
    /// Null if none drives the key.
    const Cycle* cycleOf(const std::string& key) const;

    size_t pixels() const;
    /// The most that any zone, event or cycle gives a key such as "plants.count", or 0.
    double peakOf(const std::string& key) const;

    /// With an empty new name, these remove all that names the old one.
    void renameZone(size_t index, const std::string& name);
    void renamePopulation(const std::string& former, const std::string& name);
    void removeCycle(size_t index);
    /// Replaces each key that is set or driven. What gets an empty one is removed.
    void rewriteKeys(const std::function<std::string(const std::string&)>& rewrite);

    bool operator==(const Habitat&) const = default;
};

/// The first of "STEM1", "STEM2"... that none of the items is called, from its place in the list
/// on.
template <typename Items>
std::string nextName(const Items& items, const std::string& stem = {})
{
    for (size_t number = items.size() + 1;; ++number) {
        const std::string name = stem + toText(number);
        if (std::ranges::none_of(items,
                                 [&](const auto& item) { return sameName(item.name, name); })) {
            return name;
        }
    }
}

} // namespace biotope
