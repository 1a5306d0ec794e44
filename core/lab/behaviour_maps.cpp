#include "core/lab/behaviour_maps.h"
#include "core/agents/kind_spec.h"
#include "core/base/random.h"
#include "core/brain/genome.h"
#include "core/lab/sandbox.h"

namespace biotope {

namespace {

/// A share of the utmost turn or speed that is worth a sentence.
constexpr float telling = 0.12F;

/// Means over a part of a map, in which near places count more.
struct Tendency {
    float towards = 0; ///< Negative for turning away.
    float hastening = 0;
    float stirring = 0; ///< Any change from what it does anyway.
};

template <typename Within>
Tendency tendencyOf(const BehaviourMaps::Map& map, Probe::Reaction idle, const Within& within)
{
    Tendency sum;
    float weights = 0;
    for (size_t cell = 0; cell < map.cells.size(); ++cell) {
        const Vec2 place = BehaviourMaps::placeOf(cell);
        if (const auto reaction = map.cells[cell]; reaction && place.y != 0 && within(place)) {
            const float weight = square(1 - length(place));
            sum.towards += weight * (place.y > 0 ? reaction->turn : -reaction->turn);
            sum.hastening += weight * (reaction->speed - idle.speed);
            sum.stirring += weight * (std::abs(reaction->turn - idle.turn) +
                                      std::abs(reaction->speed - idle.speed));
            weights += weight;
        }
    }
    return {sum.towards / weights, sum.hastening / weights, sum.stirring / weights};
}

int signOf(float tendency)
{
    return int(tendency > telling) - int(tendency < -telling);
}

Strings describe(const BehaviourMaps::Map& map, Probe::Reaction idle)
{
    const Tendency anywhere = tendencyOf(map, idle, [](Vec2) { return true; });
    const int ahead = signOf(tendencyOf(map, idle, [](Vec2 place) { return place.x > 0; }).towards);
    const int behind =
        signOf(tendencyOf(map, idle, [](Vec2 place) { return place.x < 0; }).towards);
    Strings patterns;
    if (ahead != 0 && ahead == behind) {
        patterns.push_back(
            (ahead > 0 ? Text::tr("Turns towards %1.") : Text::tr("Turns away from %1.")));
    } else {
        if (ahead != 0) {
            patterns.push_back(ahead > 0 ? Text::tr("Turns towards %1 ahead.")
                                         : Text::tr("Turns away from %1 ahead."));
        }
        if (behind != 0) {
            patterns.push_back(behind > 0 ? Text::tr("Turns towards %1 behind it.")
                                          : Text::tr("Turns away from %1 behind it."));
        }
    }
    if (const int pace = signOf(anywhere.hastening); pace != 0) {
        patterns.push_back(
            (pace > 0 ? Text::tr("Speeds up near %1.") : Text::tr("Slows down near %1.")));
    }
    if (patterns.empty()) {
        patterns.push_back(anywhere.stirring < telling
                               ? Text::tr("Ignores %1.")
                               : Text::tr("Reacts to %1, but in no one direction."));
    }

    for (std::string& pattern : patterns) {
        pattern = filled(pattern, map.thing);
    }
    return patterns;
}

Strings describeLeanings(const KindSpec& kind, const std::vector<float>& leanings)
{
    constexpr size_t mostTold = 4;
    std::multimap<float, std::string> strongest;
    const size_t outputs = kind.outputNames.size();
    for (size_t index = 0; index < leanings.size(); ++index) {
        if (const int sign = signOf(leanings[index] / 2); sign != 0) {
            strongest.emplace(
                -std::abs(leanings[index]),
                filled(sign > 0 ? Text::tr("“%1” raises “%2”.") : Text::tr("“%1” lowers “%2”."),
                       kind.inputNames[index / outputs], kind.outputNames[index % outputs]));
        }
    }
    Strings told;
    for (auto next = strongest.begin(); next != strongest.end() && told.size() < mostTold; ++next) {
        told.push_back(next->second);
    }
    return told;
}

} // namespace

Vec2 BehaviourMaps::placeOf(size_t cell)
{
    constexpr int middle = side / 2;
    const int row = int(cell) / side;
    return Vec2{float(middle - row), float(int(cell) % side - middle)} / (middle + 0.5F);
}

BehaviourMaps BehaviourMaps::of(const Scenario& scenario, Serial population,
                                std::span<const Heredity> creatures)
{
    BehaviourMaps mean;
    const float share = 1 / float(creatures.size());
    const PopulationPlan& plan = scenario.plan(population);
    const auto& ownProbe = plan.kind->genetics.probe;
    const auto sandbox =
        ownProbe ? nullptr : std::make_unique<Sandbox>(scenario, population, creatures.front());
    std::vector<float> leanings;
    for (const Heredity& creature : creatures) {
        const Probe probe = sandbox ? sandbox->probe(creature) : ownProbe(plan.settings, creature);
        leanings.resize(probe.leanings.size());
        for (size_t index = 0; index < leanings.size(); ++index) {
            leanings[index] += share * probe.leanings[index];
        }
        const auto add = [&](Probe::Reaction& sum, Probe::Reaction reaction) {
            sum.turn += share * reaction.turn / (probe.utmost.turn + 1e-20F);
            sum.speed += share * reaction.speed / (probe.utmost.speed + 1e-20F);
        };
        mean.reach += share * probe.reach;
        add(mean.idle, probe.idle);
        mean.maps.resize(probe.things.size());
        for (size_t index = 0; index < mean.maps.size(); ++index) {
            Map& map = mean.maps[index];
            const Probe::Thing& thing = probe.things[index];
            map.title = thing.title;
            map.thing = thing.name;
            map.cells.resize(size_t(side) * side);
            for (size_t cell = 0; cell < map.cells.size(); ++cell) {
                if (const Vec2 place = placeOf(cell); place != Vec2{} && length(place) < 1) {
                    Probe::Reaction sum = map.cells[cell].value_or(Probe::Reaction());
                    add(sum, thing.provoke(place * probe.reach));
                    map.cells[cell] = sum;
                }
            }
        }
    }
    mean.leanings = describeLeanings(*plan.kind, leanings);
    return mean;
}

Strings BehaviourMaps::sentences() const
{
    Strings all;
    for (const Map& map : maps) {
        all.push_back(joined(describe(map, idle), ' '));
    }

    const Strings courses{Text::tr("With nothing in sight, it circles to the left."),
                          Text::tr("With nothing in sight, it goes straight on."),
                          Text::tr("With nothing in sight, it circles to the right.")};
    all.push_back(joined(
        concatenated({idle.speed < telling ? Text::tr("With nothing in sight, it hardly moves.")
                                           : courses[1 + signOf(idle.turn)]},
                     leanings),
        ' '));
    return all;
}

std::vector<Heredity> withNaiveBrains(std::vector<Heredity> creatures)
{
    Random random(0, 0, 0, "naive");
    for (Heredity& creature : creatures) {
        creature.brain = std::make_shared<const Genome>(Genome::fullyConnected(
            creature.brain->inputs, std::uint32_t(creature.brain->outputCount()), random));
    }
    return creatures;
}

} // namespace biotope
