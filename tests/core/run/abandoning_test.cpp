#include "core/run/run.h"
#include "tests/support/kinds.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

/// Hunters, and after them a kind that never ends step 13, once it is told to stall.
Scenario withStalling(const std::shared_ptr<bool>& stalls)
{
    struct Stalling : Behaviour {
        void act(const ActContext& context) override
        {
            if (context.step != 13 || !std::exchange(*stalls, false)) {
                return;
            }
            while (true) {
                context.pool.forStrips(4, 1, [](Strip) {});
            }
        }
        std::shared_ptr<bool> stalls;
    };
    KindSpec kind = growingKind("slow");
    kind.makeBehaviour = [stalls] {
        auto rules = std::make_unique<Stalling>();
        rules->stalls = stalls;
        return rules;
    };
    Scenario scenario = preset("arena");
    scenario.addPopulation("slow", scenario.kinds.add(kind));
    return scenario;
}

TEST(Abandoning, LeavesTheRunAsItWasAndLetsItGoOn)
{
    const auto stalls = std::make_shared<bool>(false);
    Machine machine(2);
    biotope::Run run(WorldState{withStalling(stalls)}, machine);
    run.keepTimeline(1e8);
    run.keepBackups();
    TestWorld plain(withStalling(std::make_shared<bool>(false)));
    for (int step = 0; step < 12; ++step) {
        run.step();
        plain.step();
        if (step % 4 == 3) {
            run.apply(SetParameter{{firstPopulation, "cost"}, double(step)});
            plain.apply(SetParameter{{firstPopulation, "cost"}, double(step)});
        }
    }

    Interruption interruption;
    interruption.request();
    {
        const ThreadPool::CancellationScope cancellation(machine.pool, &interruption);

        *stalls = true;
        EXPECT_THROW(run.step(), Abandoned);
    }
    EXPECT_EQ(run.world().hash(), plain.hash());
    run.step();
    plain.step();
    EXPECT_EQ(run.world().hash(), plain.hash());
    EXPECT_EQ(run.timeline()->last, 13);
}

TEST(Timeline, MarksEveryExtinctionThatARestartHides)
{
    Machine machine(1);
    biotope::Run run(WorldSource{dataPath("faults/dying.toml"), 1, {"hunters.restart=true"}},
                     machine);
    run.keepTimeline(1e8);
    while (run.world().steps() < 2500) {
        run.step();
    }
    const double restarts =
        measure(run.world())[statisticIndex(statisticNames(run.world()), "hunters.restarts")];
    EXPECT_GT(restarts, 1);
    EXPECT_EQ(run.timeline()->marks.size(), restarts);
    EXPECT_EQ(run.timeline()->marks.front().moment.step, 668);
}

TEST(Timeline, ForgetsTheOlderHalfOfAFullLog)
{
    Machine machine(1);
    biotope::Run run(WorldState{scenarioOf("[plants]\ncount=1")}, machine);
    run.keepTimeline(1e9);
    for (size_t logged = 1; logged <= Timeline::maxCommands + 1; ++logged) {
        run.apply(SetSeed{logged}, 1);
        if (logged % 1000 == 0) {
            run.step();
        }
    }
    EXPECT_EQ(run.timeline()->first(), 480) << "the first keyframe in the newer half";
    run.seek(0);
    EXPECT_EQ(run.world().scenario().seed, 481000);
}

} // namespace
} // namespace biotope
