// What zones cost. They set the usual values, so both worlds do the same work apart from them.

#include "core/io/load/world_source.h"
#include "core/scenario/scenario_edits.h"
#include "tests/bench/contender.h"
#include "tests/bench/worlds.h"

#include <benchmark/benchmark.h>

namespace biotope {
namespace {

/// Four rows of four, which cover about half of the arena. They are rectangles, discs and polygons
/// in turn, every second one has a soft edge, and each sets all of the keys.
Scenario withSixteenZones(Scenario scenario, const Strings& keys)
{
    const Arena arena = scenario.arena();
    const float radius = std::min(arena.width, arena.height) / 9;
    for (int index = 0; index < 16; ++index) {
        const int row = index / 4;
        const Vec2 centre{(float(index % 4) + 0.5F) * arena.width / 4,
                          (float(row) + 0.5F) * arena.height / 4};
        Zone zone{"z" + toText(index),
                  {.form = Area::Form(index % 3), .edge = float(index % 2) * radius / 4}};
        if (zone.area.form == Area::Form::Rect) {
            zone.area.points = {centre - Vec2{radius, radius}, centre + Vec2{radius, radius}};
        } else if (zone.area.form == Area::Form::Disc) {
            zone.area.points = {centre};
            zone.area.radius = radius;
        }
        for (int corner = 0; zone.area.form == Area::Form::Polygon && corner < 8; ++corner) {
            zone.area.points.push_back(centre + direction(float(corner) * pi / 4) * radius);
        }
        for (const std::string& key : keys) {
            zone.values[key] = scenario.entry(key).value;
        }
        addZone(scenario, zone);
    }
    return scenario;
}

void zonedOverPlain(benchmark::State& state, const std::string& preset, const Strings& keys)
{
    Contender zoned({withSixteenZones(presetScenario(preset), keys)}, 2);
    Contender plain({presetScenario(preset)}, 2);
    const auto burst = [](Contender& contender) {
        return secondsFor([&] {
            for (int step = 0; step < 20; ++step) {
                contender.world().step();
            }
        });
    };
    std::vector<double> ratios;
    for ([[maybe_unused]] const auto round : state) {
        const double cost = burst(zoned);
        ratios.push_back(cost / burst(plain));
    }
    state.counters["ratio"] = median(ratios);
}

bool registerAll()
{
    const std::pair<const char*, Strings> cases[]{
        {"evolution", {"hunters.cost", "hunters.speed", "plants.food"}},
        {"murmuration", {"flock.speed"}},
        {"slime", {"slime.speed"}},
        {"anthill", {"ants.speed", "ants.decay"}},
        {"vivarium", {"breeders.friction", "breeders.view"}},
        {"pond", {"algae.growth", "fish.speed"}},
        {"hawks", {"starlings.regrowth", "hawks.cost"}}};
    for (const auto& [preset, keys] : cases) {
        benchmark::RegisterBenchmark((preset + std::string("/zoned_over_plain")).c_str(),
                                     zonedOverPlain, std::string(preset), keys)
            ->Unit(benchmark::kMillisecond)
            ->Iterations(41);
    }
    return true;
}

[[maybe_unused]] const bool registered = registerAll();

} // namespace
} // namespace biotope
