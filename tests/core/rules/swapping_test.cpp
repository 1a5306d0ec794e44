#include "core/platform/files.h"
#include "tests/core/rules/written.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

const std::string counting = R"(
class Bug(Agent):
    gain = param(1, 0, 9)
    got = state(0)
    lost = state(5.0)
    def step(self):
        self.got += self.gain
)";

TEST(SwappingRules, KeepsTheColumnsAndSettingsThatStillExist)
{
    TestWorld world(written(counting, "[bug]\ncount = 2\ngain = 3"));
    world.run(2);
    const std::vector<double> places = world.column("bug", "x");
    world.apply(swapFor(replaced(replaced(counting, "lost", "new"), "+=", "-= 10 *") +
                        "class Soil(Field):\n    cell = param(50)\n    wet = state(True)"));
    world.step();
    EXPECT_THAT(world.column("bug", "got"), ElementsAre(-24, -24));
    EXPECT_THAT(world.column("bug", "new"), ElementsAre(5, 5));
    EXPECT_EQ(world.column("bug", "x"), places);
    EXPECT_EQ(world.population(0).table().find("lost"), nullptr);
    EXPECT_EQ(world.statistic("soil.wet_mean"), 1);
    world.apply(SetRules{});
    EXPECT_EQ(world.populationCount(), 0);
}

TEST(SwappingRules, ThatDoNotFitChangesNothing)
{
    TestWorld world(written(counting, "[bug]"));
    const std::string before = world.hash();
    for (const std::string more : {"        self.got = len(self.near(5, 'nobody'))",
                                   "class Soil(Field):\n    cell = param(0.01)"}) {
        EXPECT_NE(refusal([&] { world.apply(swapFor(counting + more)); }), "no error");
        EXPECT_EQ(world.hash(), before);
    }
}

TEST(SwappingRules, TheHashCoversMeaningAndNotComments)
{
    const auto hashOf = [](const std::string& text) {
        return TestWorld(written(text, "[bug]")).hash();
    };
    EXPECT_EQ(hashOf("# Bugs\n" + replaced(replaced(counting, "    ", "\t"), " += ", "+=")),
              hashOf(counting));
    EXPECT_NE(hashOf(replaced(counting, "+=", "-=")), hashOf(counting));
}

TEST(SwappingRules, GivesOneHashForAnyThreadsVectorsAndRestores)
{
    const SetRules change = swapFor(replaced(libraryRules("wolf-sheep"), "-0.9, 0.9", "-0.5, 0.5") +
                                    libraryRules("epidemic"));
    const auto hashWith = [&](int threads, Simd simd, bool restores) {
        TestWorld world(preset("wolf-sheep", {"sheep.count=6000"}), threads, simd);
        world.run(20);
        world.apply(change);
        world.apply(SetTraits{world["sheep"], {"infection"}});
        world.set("sheep.contact=2");
        if (restores) {
            ThreadPool& pool = world.World::machine().pool;
            world.restore(decodeSnapshot(encodeSnapshot({world.store()}, pool), pool).world);
        }
        world.run(20);
        return world.hash();
    };
    const std::string expected = hashWith(1, bestSimd(), false);
    EXPECT_EQ(hashWith(7, bestSimd(), true), expected);
    for (const Simd simd : supportedSimd()) {
        EXPECT_EQ(hashWith(2, simd, false), expected) << simdName(simd);
    }
}

TEST(SwappingRules, IsSavedAndRewoundWithoutTheFile)
{
    const QTemporaryDir folder;
    writeFile(toStd(folder.filePath("a.rules")), counting);
    Machine machine(1);
    biotope::Run run(WorldSource{toStd(folder.filePath("a.rules"))}, machine);
    run.keepTimeline(1e8);
    std::vector<std::string> hashes;
    for (int step = 0; step < 6; ++step) {
        if (step == 3) {
            run.apply(swapFor(replaced(counting, "+=", "-=")));
        }
        hashes.push_back(run.world().hash());
        run.step();
    }
    save(run.snapshot(), toStd(folder.filePath("a.biotope")), machine.pool);
    QFile::remove(folder.filePath("a.rules"));

    biotope::Run opened(WorldSource{toStd(folder.filePath("a.biotope"))}, machine);
    opened.keepTimeline(1e8);
    EXPECT_EQ(opened.world().hash(), run.world().hash());
    for (const size_t step : {1U, 5U, 2U}) {
        opened.seek(step);
        EXPECT_EQ(opened.world().hash(), hashes[step]) << step;
    }
}

TEST(Compatibility, Format2StillOpensWithRulesAndTraits)
{
    Machine machine(1);
    const biotope::Run run(WorldSource{dataPath("format-2/written.biotope")}, machine);
    const auto& log = run.branch().timeline.log;
    ASSERT_EQ(log.size(), 4);
    EXPECT_EQ(std::get<SetRules>(log[0]->command).rules->kinds().size(), 1);
    EXPECT_EQ(std::get<SetTraits>(log[3]->command).traits, Strings{"glow"});
    EXPECT_EQ(run.world().population("critter").size(), 200);
    const AgentStore& critters = run.world().population("critter");
    EXPECT_EQ(critters.table().find("heading")->number(critters.rowOf(1).value_or(0)), 0.9819842F);
    EXPECT_EQ(run.world().hash(), "d62da01b45c8f8279a78320824f8cea8");
}

} // namespace
} // namespace biotope
