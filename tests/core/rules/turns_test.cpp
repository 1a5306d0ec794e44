#include "core/io/export/links_file.h"
#include "core/io/snapshot/snapshot.h"
#include "core/rules/census/link_patterns.h"
#include "core/run/step_tracer.h"
#include "tests/core/rules/written.h"

namespace biotope {
namespace {

const std::string club = R"(class Hall(World):
    draws = state(0.0)
    def start(self):
        Guest.spawn(coins=50)
    @button
    def draw_a_lot(self):
        self.draws = random()
class Guest(Agent):
    count = param(30)
    order = "shuffled"
    friends = links(ring(4))
    coins = state(5)
    def step(self):
        other = choice(Guest)
        if other != self:
            other.coins += 1
            self.coins -= 1
            self.friends.add(other, weight=random())
        if random() < 0.05:
            self.breed(coins=0)
        elif random() < 0.05:
            self.die()
    def clicked(self):
        self.coins += 1000
)";

Scenario clubScenario()
{
    return written(club, "[hall]\n[guest]");
}

TEST(Turns, CanBeTracedAndStoppedAtWithoutChangingTheWorld)
{
    Machine machine(2);
    biotope::Run run(WorldState{clubScenario()}, machine);
    run.keepTimeline(1e8);
    run.step();
    const std::string hash = run.world().hash();
    EXPECT_THAT(traceText(run, "guest", 31),
                testing::ContainsRegex(R"(other = choice\(Guest\) +# other → guest)"));
    const auto hitWith = [&](const char* condition) {
        return StepTracer().trace(run, std::nullopt, {{"a.rules", 15, condition}}).hit;
    };
    EXPECT_EQ(hitWith("self.coins > 40").value_or(BreakpointHit()).agent.id, 31);
    EXPECT_FALSE(hitWith("self.coins > 400"));
    EXPECT_EQ(run.world().hash(), hash);
}

TEST(Turns, AButtonHasNewLuckAtEachPressAndAPokeFindsTheNearest)
{
    TestWorld world(clubScenario());
    world.apply(UseTool{world["hall"], "button_draw_a_lot"});
    const double first = world.statistic("hall.draws");
    world.apply(UseTool{world["hall"], "button_draw_a_lot"});
    EXPECT_GT(first, 0);
    EXPECT_NE(world.statistic("hall.draws"), first);

    const Vec2 place = world.population(1).place(3);
    world.apply(UseTool{world["guest"], "poke_guest", place, place, 20});
    EXPECT_GE(world.column("guest", "coins")[3], 1000);
    EXPECT_DOUBLE_EQ(world.statistic("guest.coins_mean") * 31, 1200);
}

TEST(Turns, ApplyingRulesKeepsLinksAndDoesNotStartTheWorldAgain)
{
    TestWorld world(clubScenario());
    world.run(10);
    const std::array before{world.statistic("guest.count"), world.statistic("guest.friends_count"),
                            world.statistic("guest.coins_mean")};
    world.apply(swapFor(replaced(club, "0.05", "0.04")));
    EXPECT_THAT(before,
                ElementsAre(world.statistic("guest.count"), world.statistic("guest.friends_count"),
                            world.statistic("guest.coins_mean")));
}

TEST(WrittenLinks, StayMutualThroughBirthsDeathsClonesAndASnapshot)
{
    TestWorld world(clubScenario());
    world.run(20);
    world.apply(CloneAgent{{world["guest"], world.population(1).idAt(0)}});
    ThreadPool& pool = world.World::machine().pool;
    const std::string hash = world.hash();
    world.restore(decodeSnapshot(encodeSnapshot({world.store()}, pool), pool).world);
    EXPECT_EQ(world.hash(), hash);

    const LinkTable table = linksOf(world, "guest.friends");
    EXPECT_GT(table.links.size(), 60);
    EXPECT_EQ(table.links.size(), world.statistic("guest.friends_count"));
    for (const LinkTable::Link& link : table.links) {
        EXPECT_LT(link.source, link.target);
        EXPECT_TRUE(world.population(1).rowOf(link.source) &&
                    world.population(1).rowOf(link.target));
    }
    EXPECT_THAT(refusal([&] { linksOf(world, "guest.freinds"); }), HasSubstr("guest.friends"));
}

TEST(WrittenLinks, OpenWithTheirWorldFromASnapshotOfFormat3)
{
    Machine machine(1);
    const World world(
        decodeSnapshot(contentsOf(dataPath("format-3/hubs.biotope")), machine.pool).world, machine);
    EXPECT_EQ(world.hash(), "14b6a3f91868dfafaa2f8d636da60583");
    EXPECT_EQ(linksOf(world, "node.ties").links.size(), 12);
}

TEST(Turns, KeepToWallsZonesAndEvents)
{
    TestWorld world(written(R"(class Land(Field):
    pass
class Walker(Agent):
    count = param(100)
    pay = param(0)
    grid = Land
    order = "shuffled"
    friends = links(ring(2))
    paid_wrongly = state(False)
    def start(self):
        self.occupy()
    def step(self):
        self.occupy(choice(self.here.neighbours(8)))
        self.paid_wrongly |= self.pay != (7 if self.x < 5 else 0)
    @total
    def astray(self):
        return 9 < self.x < 11 or len(self.here.agents(Walker)) > 1
)",
                            R"([world]
width = 20
height = 20
[land]
[walker]
[[zones]]
name = "west"
rect = [0, 0, 5, 20]
set = {"walker.pay" = 7}
[[zones]]
name = "dam"
rect = [9, 0, 11, 20]
solid = true
[[events]]
at = 10
add = {walker = 30}
)"));
    world.run(40);
    EXPECT_EQ(world.statistic("walker.count"), 130);
    EXPECT_EQ(world.statistic("walker.astray"), 0);
    EXPECT_EQ(world.statistic("walker.paid_wrongly_mean"), 0);
    EXPECT_EQ(world.statistic("walker.friends_count"), 130);
}

TEST(WrittenLinks, PatternsHaveNoLoopsAndNoLinkTwice)
{
    for (Row count = 1; count < 40; ++count) {
        for (const Row degree : {0U, 1U, 2U, 5U, 38U, 100U}) {
            const rules::maths::Draws draws(count * 1000 + degree);
            for (const rules::Edges& edges : {rules::randomGraph(count, degree, draws),
                                              rules::smallWorld(count, degree, 0.7, draws),
                                              rules::preferential(count, degree, draws)}) {
                std::set<std::pair<Row, Row>> seen;
                for (const auto& [first, second] : edges) {
                    ASSERT_TRUE(first != second && first < count && second < count &&
                                seen.insert(std::minmax(first, second)).second)
                        << count << ' ' << degree;
                }
            }
        }
    }
}

} // namespace
} // namespace biotope
