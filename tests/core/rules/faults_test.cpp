// What becomes of a world at a fault. tests/rules/language has the faults themselves.

#include "core/picture/painter.h"
#include "core/run/queries/queries.h"
#include "tests/core/rules/written.h"

namespace biotope {
namespace {

const std::string ageing = R"(class Bug(Agent):
    count = param(9000)
    last = param(5)
    age = state(0)
    def step(self):
        self.move(direction(random(0, tau)))
        self.age += 1
        if self.id % 7 == 3:
            self.age += 0 // (self.last - self.age)
)";

std::string faultIn(const std::function<void()>& action)
{
    try {
        action();
    } catch (const FaultError& error) {
        return error.message();
    }
    return "no fault";
}

biotope::Run guardedRun(const std::string& rules, Machine& machine)
{
    biotope::Run run(WorldState{written(rules, "[bug]")}, machine);
    run.keepTimeline(1e8);
    run.keepBackups();
    return run;
}

TEST(RulesFaults, LeaveTheWorldWholeAndNameTheSameAgentOnAnyMachine)
{
    std::set<std::string> messages;
    for (const Simd simd : supportedSimd()) {
        Machine machine(simd == bestSimd() ? 7 : 1, simd);
        biotope::Run run = guardedRun(ageing, machine);
        for (int step = 0; step < 4; ++step) {
            run.step();
        }
        const std::string before = run.world().hash();
        messages.insert(faultIn([&] { run.step(); }));
        EXPECT_EQ(run.world().hash(), before);
        run.apply(SetParameter{{firstPopulation, "last"}, 100});
        run.step();
        EXPECT_EQ(run.world().steps(), 5);
    }
    EXPECT_THAT(messages, ElementsAre(AllOf(testing::StartsWith("a.rules:9: step 5, bug "),
                                            HasSubstr("division by zero: 0 // 0"),
                                            HasSubstr("self.age = 5, self.last = 5"))));
}

TEST(RulesFaults, InTheStartOfNewcomersUndoTheirCommand)
{
    Machine machine(1);
    biotope::Run run = guardedRun("class Bug(Agent):\n    count = param(3)\n    def start(self):\n "
                                  "       self.x = 1 / (9 - self.id)",
                                  machine);
    run.step();
    const std::string before = run.world().hash();
    EXPECT_THAT(faultIn([&] { run.apply(SetParameter{{firstPopulation, "count"}, 20}); }),
                HasSubstr("bug 9"));
    EXPECT_THAT(faultIn([&] {
                    run.apply(
                        swapFor("class Ant(Agent):\n    def start(self):\n        self.x = inf"));
                }),
                HasSubstr("ant 1"));
    EXPECT_EQ(run.world().hash(), before);
}

TEST(RulesFaults, InAColourMarkTheAgentAndStopNothing)
{
    TestWorld world(
        written("class Bug(Agent):\n    def colour(self):\n        return hue(1 / (self.id - 7))",
                "[bug]"));
    Painter().picture(world, {}, 64, 64);
    world.step();
    world.checkStatistics();
    EXPECT_EQ(world.inspection("bug", 7).sprite.colour, Colour::hex(0xff00ff));
    EXPECT_NE(world.inspection("bug", 8).sprite.colour, Colour::hex(0xff00ff));
    EXPECT_THAT(faultsOf(world), ElementsAre("a.rules:3: bug 7: division by zero: 1 / 0"));
}

TEST(RulesFaults, IncludeTheCountOfAKindThatALinkThins)
{
    TestWorld world(written("class Bug(Agent):\n    count = param(3000)\n    n = state(0)\n    def "
                            "step(self):\n        self.n = self.count",
                            "links = ['hunters eats bug']\n[hunters]\n[bug]"));
    EXPECT_THAT(faultIn([&] { world.run(60); }), HasSubstr("how many there were at the start"));
}

TEST(Compatibility, RulesThatAreNowRefusedOpenWholeAndCanBeMended)
{
    Machine machine(1);
    biotope::Run run(WorldSource{dataPath("format-2/refused.biotope")}, machine);
    const auto column = [&](const char* population, const char* name) {
        return run.world().population(population).stepped().find(name);
    };
    EXPECT_EQ(run.world().population("bug").size(), 40);
    EXPECT_STREQ(column("bug", "age")->typeName(), "i64");
    EXPECT_EQ(column("bug", "age")->number(39), 3);
    EXPECT_STREQ(column("soil", "wet")->typeName(), "f64");
    EXPECT_EQ(column("soil", "wet")->number(7), 0.1F);
    EXPECT_THAT(refusal([&] { run.step(); }), testing::StartsWith("old.rules:19:"));
    EXPECT_THAT(faultsOf(run.world()), ElementsAre(HasSubstr("old.rules:19:")));
    EXPECT_EQ(
        biotope::Run(decodeSnapshot(encodeSnapshot(run.snapshot(), machine.pool), machine.pool),
                     machine)
            .world()
            .hash(),
        run.world().hash());

    std::string text = run.world().scenario().rules->files().front().text;
    for (const char* mistake : {"width = 50", " / 0", " and self.breed()"}) {
        text = replaced(text, mistake, "");
    }
    run.apply(SetRules{rules::compile({{"old.rules", text}})});
    run.step();
    EXPECT_EQ(column("bug", "age")->number(39), 4);
}

} // namespace
} // namespace biotope
