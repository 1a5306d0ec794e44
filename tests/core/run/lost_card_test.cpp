#include "core/run/accelerator.h"
#include "core/run/headless/headless.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

/// Steps a copy on the processor, until it is reset.
struct CardThatIsReset : Accelerator {
    void load(const World& world) override { copy.emplace(world.store()); }
    void step() override
    {
        if (copy->steps() == 25) {
            throw Error("the graphics card was reset");
        }
        copy->step();
    }
    WorldState fetch() override { return copy->store(); }
    Vec2 placeOf(size_t /*row*/) override { return {}; }
    std::shared_ptr<SharedTexture> draw(const SceneRequest& /*request*/) override { return {}; }
    Image picture(const SceneRequest& /*request*/) override { return {}; }
    std::string name() override { return "llvmpipe"; }
    double stepSeconds() const override { return 0; }

    std::optional<TestWorld> copy;
};

TEST(LostCard, TheProcessorGoesOnFromTheLastCopy)
{
    const Scenario scenario = scenarioOf("[flock]\ncount = 30\nregrowth = 0");
    const QTemporaryDir folder;
    Machine machine(1);
    biotope::Run run(WorldState{scenario}, machine);
    HeadlessPlan plan{
        .steps = 40, .statistics = toStd(folder.filePath("s.csv")), .records = {.every = 10}};
    plan.accelerator = std::make_shared<CardThatIsReset>();
    Strings warnings;
    const Interruption never;
    const RunResult outcome = runHeadless(
        run, plan,
        {never, [](std::uint64_t) {}, [&](const std::string& text) { warnings.push_back(text); }});

    TestWorld plain(scenario);
    plain.run(40);
    EXPECT_EQ(run.world().hash(), plain.hash());
    EXPECT_EQ(outcome.agentSteps, 30 * 40);
    EXPECT_EQ(occurrences(contentsOf(plan.statistics), '\n'), 6);
    EXPECT_THAT(
        joined(warnings, '\n'),
        testing::AllOf(HasSubstr("llvmpipe is a software driver"),
                       HasSubstr("goes on from step 20, because the graphics card was reset")));
}

} // namespace
} // namespace biotope
