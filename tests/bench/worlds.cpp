#include "tests/bench/worlds.h"
#include "core/io/load/world_source.h"

namespace biotope {

Scenario scaledWorld(const std::string& preset, double agents)
{
    struct Scale {
        double agents;
        Strings amounts;
    };
    const std::map<std::string, Scale> scales{
        {"arena", {512, {"hunters.max_count"}}},
        {"evolution",
         {600, {"hunters.count", "hunters.max_count", "plants.count", "plants.regrowth"}}},
        {"murmuration", {65536, {"flock.count"}}},
        {"slime", {100000, {"slime.count"}}},
        {"anthill", {1000, {"ants.count", "plants.count", "plants.patches"}}},
        {"vivarium", {3000, {"breeders.count", "breeders.species"}}},
        {"pond", {2580, {"algae.colonies", "algae.max_count", "fish.schools", "fish.max_count"}}}};
    Scenario scenario = presetScenario(preset);
    const double factor = agents / scales.at(preset).agents;
    for (const std::string& key : scales.at(preset).amounts) {
        const Scenario::Entry entry = scenario.entry(key);
        scenario.set(key,
                     std::min(std::round(entry.value * factor), entry.parameter->allowed.high));
    }
    for (const char* key : {"world.width", "world.height"}) {
        scenario.set(key, std::round(scenario.entry(key).value * std::sqrt(factor)));
    }
    if (preset == "arena") {
        scenario.set("hunters.count", agents);
    }
    return scenario;
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace biotope
