#include "core/rules/kind/tracer.h"
#include "core/run/step_tracer.h"
#include "tests/core/rules/written.h"

namespace biotope {
namespace {

const std::string chase = R"(class Fox(Agent):
    count = param(3)
    seen = state(0)
    def start(self):
        self.place = vec(10 * self.id, 5)
    def step(self):
        for other in self.near(15):
            if other.id > self.id:
                self.seen += other.id
            else:
                self.move(other.offset / 100)
)";

class Tracing : public testing::Test {
protected:
    Tracing()
    {
        run.keepTimeline(1e8);
        run.step();
    }

    std::optional<BreakpointHit> hitAt(int line, const std::string& condition)
    {
        return StepTracer().trace(run, std::nullopt, {{"a.rules", line, condition}}).hit;
    }

    std::string problemAt(int line, const std::string& condition)
    {
        return rules::problemWith({"a.rules", line, condition}, *run.world().scenario().rules)
            .value_or("none");
    }

    Machine machine{2};
    biotope::Run run{WorldState{written(chase, "[fox]")}, machine};
};

TEST_F(Tracing, ShowsTheLinesThatRanWithTheirValuesTurnByTurn)
{
    const std::string hash = run.world().hash();
    Strings lines = splitSkippingEmpty(traceText(run, "fox", 2), '\n');
    std::ranges::transform(lines, lines.begin(), simplified);
    EXPECT_THAT(
        lines,
        ElementsAre(
            "step 1, fox 2", "a.rules:6: def step(self):",
            "a.rules:7: for other in self.near(15): # self.near(…) = 2 found",
            "a.rules:7: for other in self.near(15): # turn 1 of 2, other → fox 1",
            "a.rules:8: if other.id > self.id: # other.id = 1, self.id = 2, → False",
            "a.rules:10: else:",
            "a.rules:11: self.move(other.offset / 100) # other.offset = vec(-10.0, 0.0)",
            "a.rules:7: for other in self.near(15): # turn 2 of 2, other → fox 3",
            "a.rules:8: if other.id > self.id: # other.id = 3, self.id = 2, → True",
            "a.rules:9: self.seen += other.id # self.seen = 0, other.id = 3, self.seen → 3"));
    EXPECT_EQ(run.world().hash(), hash);
}

TEST_F(Tracing, KnowsWhereItSearchedAndWhomItFound)
{
    const Trace trace = StepTracer().trace(run, AgentKey{firstPopulation, 2}).trace;
    ASSERT_EQ(trace.searches.size(), 1);
    EXPECT_EQ(trace.searches[0].centre, (Vec2{20, 5}));
    EXPECT_EQ(trace.searches[0].radius, 15);
    EXPECT_THAT(trace.searches[0].found, ElementsAre(Vec2{-10, 0}, Vec2{10, 0}));
}

TEST_F(Tracing, FollowsTheTimelineAndItsCommands)
{
    const std::string first = traceText(run, "fox", 2);
    run.apply(swapFor(replaced(chase, "+=", "-=")));
    EXPECT_EQ(traceText(run, "fox", 2), first);
    run.step();
    EXPECT_THAT(traceText(run, "fox", 2), HasSubstr("self.seen → 0"));
    run.seek(1);
    EXPECT_EQ(traceText(run, "fox", 2), first);
    EXPECT_THAT(refusal([&] { traceText(run, "fox", 4); }),
                HasSubstr("no written rules ran for fox 4"));
    run.seek(0);
    EXPECT_THAT(refusal([&] { traceText(run, "fox", 2); }), HasSubstr("no step"));
}

TEST_F(Tracing, FindsWhoReachesABreakpointAndInWhichTurn)
{
    EXPECT_EQ(hitAt(11, "").value_or(BreakpointHit()).agent.id, 2);
    const BreakpointHit hit = hitAt(8, "other.id == 3").value_or(BreakpointHit());
    EXPECT_EQ(hit.agent.id, 2);
    EXPECT_EQ(hit.turns, (Trace::Choice{{{0, 7}, 2}}));
    EXPECT_FALSE(hitAt(9, "other.id < self.id"));
}

TEST_F(Tracing, SaysWhyABreakpointWouldNeverPause)
{
    EXPECT_EQ(problemAt(9, "self.seen > 3"), "none");
    EXPECT_THAT(problemAt(2, ""), HasSubstr("can ever stop"));
    EXPECT_THAT(problemAt(9, "self.sen > 3"), HasSubstr("did you mean \"seen\""));
    EXPECT_THAT(problemAt(9, "self.seen = 3"), HasSubstr("=="));
    EXPECT_THAT(problemAt(9, "random() < 0.5"), HasSubstr("may only look"));
}

// The notes make another program, which has to come to the same values.
TEST(TracingTheLibrary, EndsWithTheValuesThatTheWorldHas)
{
    Machine machine(1);
    biotope::Run run(WorldState{preset("gray-scott", {"world.width=300", "world.height=300"})},
                     machine);
    run.keepTimeline(1e8);
    for (int step = 0; step < 20; ++step) {
        run.step();
    }
    const AnyColumn& activator = *run.world().population(0).stepped().find("activator");
    size_t cell = 0;
    while (activator.number(cell) < 0.1) {
        ASSERT_LT(++cell, run.world().population(0).stepped().size());
    }
    EXPECT_THAT(traceText(run, "dish", cell),
                HasSubstr("self.activator → " + roundedText(activator.number(cell), 6)));
}

} // namespace
} // namespace biotope
