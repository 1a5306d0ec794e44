#include "tests/core/rules/written.h"

#include <set>

namespace biotope {
namespace {

TEST(Founders, HaveMixedAgesAndDoNotDieTogether)
{
    for (const char* kind : {"hunters", "swimmers"}) {
        TestWorld world(filled("[a]\nkind = '%1'\ncount = 200\nlifespan = 60", kind));
        const std::vector<double> ages = world.column("a", "age");
        for (const int quarter : {0, 1, 2, 3}) {
            EXPECT_NEAR(double(std::ranges::count_if(
                            ages, [&](double age) { return int(age / 15) == quarter; })),
                        50, 20)
                << kind;
        }
    }
    EXPECT_THAT(TestWorld("[hunters]\ncount = 2").column("hunters", "age"), ElementsAre(0, 0));
}

TEST(Removal, OnPurposeIsNoExtinctionToStartAnewFrom)
{
    TestWorld erased("[hunters]\n[swimmers]\ncount = 5");
    TestWorld culled("events = [{at = 2, cull = {hunters = 1, swimmers = "
                     "1}}]\n[hunters]\n[swimmers]\ncount = 5");
    for (const Serial population : {firstPopulation, secondPopulation}) {
        erased.apply(UseTool{population, eraseTool.key, {}, {}, 5000});
    }
    for (TestWorld* world : {&erased, &culled}) {
        world->run(10);
        EXPECT_EQ(world->agentCount(), 0);
    }
}

TEST(Caps, CountTheBirthsThatTheyRefuse)
{
    TestWorld world(written("class A(Agent):\n  count = param(4)\n  max_count = param(10)\n  def "
                            "step(self):\n    self.breed()",
                            "[a]"));
    world.step();
    EXPECT_EQ(world.statistic("a.births_refused"), 0);
    world.run(2);
    EXPECT_EQ(world.statistic("a.births_refused"), 6 + 10);
    EXPECT_EQ(TestWorld(world.store()).statistic("a.births_refused"), 16);
}

TEST(Species, AChildIsOfItsParentsOrOfANewOne)
{
    TestWorld world(preset("arena", {"hunters.mutation_rate=0.5", "hunters.species_distance=0.8"}));
    world.keepEvents();
    size_t founded = 0;
    for (int step = 0; step < 600; ++step) {
        const AgentStore& hunters = world.population("hunters");
        std::map<Id, Id> species;
        hunters.forMembers(
            [&](size_t row) { species[hunters.idAt(row)] = (*hunters.membership())[row]; });
        const Id firstNew = hunters.nextGroup();
        world.step();
        for (const LifeEvent& event : world.events()) {
            if (event.type == LifeEvent::Type::Birth) {
                ASSERT_TRUE(event.group == species.at(event.other.id) || event.group >= firstNew);
                founded += event.group >= firstNew ? 1 : 0;
            }
        }
    }
    EXPECT_GT(founded, 10);
}

TEST(Traits, ThatSetAPlaceJumpOverWallsAndThoseThatMoveDoNot)
{
    for (const bool jumps : {true, false}) {
        TestWorld world(
            written(std::string("class Go(Trait):\n  def step(self):\n    ") +
                        (jumps ? "self.place = vec(900, 100)" : "self.move(vec(800, 0))"),
                    "zones = [{name = 'wall', rect = [490, -10, 510, 1010], solid = "
                    "true}]\n[hunters]\nspeed = 0\ntraits = ['go']"));
        world.place("hunters", "x,y\n100,100");
        world.step();
        EXPECT_THAT(world.column("hunters", "x"), ElementsAre(jumps ? 900 : 100));
    }
}

RC_GTEST_PROP(Bouncing, ALongMoveEndsWhereManyShortOnesDo, (std::uint64_t seed, bool round))
{
    const Arena arena{10, 10, round ? Shape::Circle : Shape::Box};
    const float distance = randomFrom(seed).between(-90, 90);
    Vec2 place{5 + distance, 5};
    Vec2 velocity{distance, 0};
    arena.confine(place, velocity);
    Vec2 stepped{5, 5};
    Vec2 stride{distance / 64, 0};
    for (int step = 0; step < 64; ++step) {
        stepped += stride;
        arena.confine(stepped, stride);
    }
    RC_ASSERT(length(place - stepped) < 0.01F);
    RC_ASSERT(std::abs(place.x - 5) > 4.9F || velocity.x * stride.x > 0);
}

TEST(Flock, BoidsOnOneSpotPartWithoutNoise)
{
    TestWorld world("[flock]\nnoise = 0\nregrowth = 0",
                    {{"flock", "x,y,vx,vy\n" + repeated(std::string("500,500,90,0\n"), 3)}});
    world.run(60);
    const AgentStore& boids = world.population("flock");
    for (size_t row = 0; row < 3; ++row) {
        EXPECT_GT(length(boids.place(row) - boids.place((row + 1) % 3)), 1);
    }
}

} // namespace
} // namespace biotope
