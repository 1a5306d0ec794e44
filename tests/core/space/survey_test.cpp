#include "core/behaviour/steering.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

/// Sparse or clumped seekers, and bodies with a few giants among them, between some walls.
WorldState randomWorld(Random& random)
{
    Scenario scenario = scenarioOf(filled("links=[{link='flock flees breeders', radius=%4, "
                                          "weight=1.5}]\n[world]\nwidth=%1\nheight=%2\n"
                                          "shape='%3'\n[flock]\ncount=0\n[breeders]\ncount=0",
                                          30 + random.below(900), 30 + random.below(600),
                                          shapeNames[random.below(3)], 5 + random.below(60)));
    const Arena arena = scenario.arena();
    for (size_t left = random.below(2) * random.below(6); left > 0; --left) {
        const Vec2 from = arena.randomPlace(random);
        scenario.addObstacle({from, from + random.inDisc(20), 2});
    }
    TestWorld world(scenario);
    for (const bool seekers : {true, false}) {
        std::string rows = seekers ? "x,y,vx\n" : "x,y,mass\n";
        for (size_t left = 1 + random.below(seekers ? 120 : 900); left > 0; --left) {
            const Vec2 place =
                random.chance(0.3F) ? arena.confined(random.inDisc(25)) : arena.randomPlace(random);
            rows += filled("%1,%2,%3\n", place.x, place.y,
                           !seekers && random.chance(0.003F) ? 200000 : 1 + random.below(60));
        }
        world.place(seekers ? "flock" : "breeders", rows);
    }
    return world.store();
}

RC_GTEST_PROP(Survey, FindsWhatEachWouldAloneOnEveryTarget, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const TestWorld world(randomWorld(random));
    ViewContext context = world.contextOf(0);
    const Rows rows{random.below(context.agents.size()), context.agents.size()};
    Bodies bodies = context.flees.front().bodies;
    std::vector<std::uint8_t> gone(bodies.count + vectorPadding);
    std::ranges::generate(gone, [&] { return random.chance(0.1F) ? 1 : 0; });
    bodies.gone = context.flees.front().bodies.gone = gone.data();
    Surveyed<float> reaches{};
    const float furthest = random.chance(0.5F) ? 3 : 200;
    std::ranges::generate(reaches, [&] { return random.between(-0.2F, 1) * furthest; });
    const Reaching reaching = random.chance(0.5F) ? Reaching::Discs : Reaching::Centres;

    std::vector<Vec2> firstUrges;
    for (const Simd simd : supportedSimd()) {
        context.simd = simd;
        Findings found;
        found.clear(rows.size());
        context.survey(rows, bodies, {0, reaches.data(), reaching}).find(simd, found);
        SurveyedVectors urges;
        flights(context, rows, urges);
        Nearby near;
        for (size_t index = 0; index < rows.size(); ++index) {
            const Vec2 place = context.agents.place(rows.begin + index);
            RC_ASSERT(length(urges[index] - flight(context, near, place)) < 1e-4F);
            if (simd == Simd::Scalar) {
                firstUrges.push_back(urges[index]);
            }
            RC_ASSERT(urges[index] == firstUrges[index]);
            near.count = 0;
            if (reaches[index] >= 0) {
                context.see(near, bodies, {place, reaches[index], reaching});
            }
            RC_ASSERT(size_t(found.count[index]) == near.count);
            if (const auto nearest = near.nearest()) {
                RC_ASSERT(length(found.offset[index]) == length(near.offset(*nearest)));
                RC_ASSERT(context.arena.offset(place, bodies.place(size_t(found.row[index]))) ==
                          found.offset[index]);
            }
        }
    }
}

} // namespace
} // namespace biotope
