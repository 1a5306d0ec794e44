#include "core/platform/files.h"
#include "core/run/live/debugger.h"
#include "core/run/live/frame_publisher.h"
#include "core/run/live/pacer.h"
#include "core/run/live/pause_watch.h"
#include "core/run/live/recorder.h"
#include "core/run/live/selection.h"
#include "core/run/live/stepper.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <QFileInfo>

namespace biotope {
namespace {

/// Steps a copy on the processor, and fails at a chosen step.
struct SecondWorld : Accelerator {
    void load(const World& world) override { copy.emplace(world.store()); }
    void step() override
    {
        if (copy->steps() + 1 == failsAt) {
            throw Error("it broke");
        }
        copy->step();
    }
    WorldState fetch() override { return copy->store(); }
    Vec2 placeOf(size_t row) override { return copy->population(0).place(row); }
    std::shared_ptr<SharedTexture> draw(const SceneRequest& /*request*/) override
    {
        return texture;
    }
    Image picture(const SceneRequest& /*request*/) override { return {}; }
    std::string name() override { return "second world"; }
    double stepSeconds() const override { return 0.5; }

    std::optional<TestWorld> copy;
    std::uint64_t failsAt = 0;
    std::shared_ptr<SharedTexture> texture = std::make_shared<SharedTexture>();
};

struct Diary : Observer {
    void stepped(const Run& run, StepReport /*report*/) override { note("stepped", run); }
    void changed(const Run& run) override { note("changed", run); }
    void jumped(const Run& run) override { note("jumped", run); }
    void note(const char* what, const Run& run)
    {
        entries.push_back(what + (' ' + toText(run.world().steps())));
    }

    Strings entries;
};

class Stepping : public testing::Test {
protected:
    void open(const std::string& scenario, const std::map<std::string, std::string>& agents = {})
    {
        stepper.replace(
            std::make_unique<biotope::Run>(TestWorld(scenario, agents).store(), machine));
    }
    void step(int steps)
    {
        for (int taken = 0; taken < steps; ++taken) {
            stepper.step();
        }
    }
    static SetParameter setting(const char* key, double value)
    {
        return {{firstPopulation, key}, value};
    }

    Machine machine{1};
    Strings failures;
    Stepper stepper{[this](const std::string& reason) { failures.push_back(reason); }};
    const std::string flock = "[flock]\ncount=30\nregrowth=0";
    const std::shared_ptr<SecondWorld> card = std::make_shared<SecondWorld>();
};

TEST_F(Stepping, ObserversHearOfEverythingEvenOfARefusal)
{
    Diary diary;
    stepper.add(diary);
    open(flock);
    step(2);
    stepper.apply(setting("speed", 50));
    EXPECT_THROW(stepper.apply(setting("speed", -1)), InputError);
    stepper.seek(1);
    EXPECT_THAT(diary.entries, ElementsAre("jumped 0", "stepped 1", "stepped 2", "changed 2",
                                           "changed 2", "jumped 1"));
}

TEST_F(Stepping, ACommandReturnsWhatItMade)
{
    open(flock);
    EXPECT_EQ(stepper.apply(CloneAgent{{firstPopulation, 3}}).agent,
              (AgentKey{firstPopulation, 31}));
}

TEST_F(Stepping, ASettingThatNeedsARestartWaitsForIt)
{
    open(flock);
    const Scenario before = stepper.run().world().scenario();
    const Scenario::Entry width = before.entry("world.width");
    stepper.apply(SetParameter{width.address(), 777});
    EXPECT_EQ(stepper.run().world().scenario(), before);
    EXPECT_EQ(stepper.run().nextScenario({}).arena().width, 777);
    stepper.apply(SetParameter{width.address(), width.value});
    EXPECT_THAT(stepper.run().onRestart(), IsEmpty());
}

TEST_F(Stepping, AskingForTheRunFetchesItFromTheAccelerator)
{
    open(flock);
    stepper.useAccelerator(card);
    step(5);
    EXPECT_EQ(stepper.steps(), 5);
    TestWorld plain(flock);
    plain.run(5);
    EXPECT_EQ(stepper.run().world().hash(), plain.hash());
}

TEST_F(Stepping, AnAcceleratorIsCaughtUpWithAtTheSameStepsWhateverHappensBetween)
{
    open(flock);
    stepper.useAccelerator(card);
    step(29);
    EXPECT_EQ(stepper.lastFetched().world().steps(), 0);
    step(12);
    EXPECT_EQ(stepper.lastFetched().world().steps(), 30);
    stepper.run();
    step(25);
    EXPECT_EQ(stepper.lastFetched().world().steps(), 60);
}

TEST_F(Stepping, TheProcessorTakesOverFromAFailedAccelerator)
{
    open(flock);
    stepper.useAccelerator(card);
    card->failsAt = 3;
    step(2);
    stepper.run();
    step(2);
    EXPECT_THAT(failures, ElementsAre("it broke"));
    EXPECT_EQ(stepper.lastFetched().world().steps(), 4);
    EXPECT_FALSE(stepper.acceleratorSeconds());
}

TEST_F(Stepping, SelectionKnowsWhenAndByWhomItWasEaten)
{
    Selection selection;
    stepper.add(selection);
    open("[hunters]", {{"hunters", "id,x,y,size\n1,100,100,1\n2,105,100,0.3"}});
    selection.pin(stepper.run().world(), AgentKey{firstPopulation, 2});
    step(3);
    const Obituary obituary = selection.obituary().value_or(Obituary());
    EXPECT_EQ(obituary.fate, Fate::Eaten);
    EXPECT_EQ(obituary.step, 1);
    EXPECT_EQ(obituary.eater, (AgentKey{firstPopulation, 1}));
    stepper.seek(0);
    EXPECT_EQ(selection.living(), (AgentKey{firstPopulation, 2}));
}

TEST_F(Stepping, PauseWatchSeesItsStepThoughAnAcceleratorRunsAhead)
{
    Strings reasons;
    PauseWatch watch([&](const std::string& reason) { reasons.push_back(reason); });
    stepper.add(watch);
    open(flock);
    stepper.useAccelerator(card);
    watch.watch({.pauseAtStep = 3}, stepper.run());
    step(5);
    ASSERT_EQ(reasons.size(), 1);
    EXPECT_TRUE(reasons[0].starts_with("Paused at step 3"));
}

TEST_F(Stepping, PauseWatchWaitsForAConditionToBecomeTrueAnew)
{
    int pauses = 0;
    PauseWatch watch([&](const std::string&) { ++pauses; });
    stepper.add(watch);
    open(flock);
    watch.watch({.pauseWhen = "flock.count > 20"}, stepper.run());
    for (const auto& [count, expected] : {std::pair{30, 0}, {10, 0}, {25, 1}, {26, 1}}) {
        stepper.apply(setting("count", count));
        step(1);
        EXPECT_EQ(pauses, expected) << count;
    }
}

TEST_F(Stepping, FramesShareWhatHasNotChanged)
{
    Selection selection;
    Pacer pacer([] { return 0.0; });
    Debugger debugger({});
    FramePublisher publisher(stepper, selection, debugger, pacer);
    stepper.add(publisher);
    publisher.setRequest({.scene = {.camera = {{}, 1, 64, 48}}});
    open(flock);
    const FramePointer first = publisher.publish();
    step(1);
    const FramePointer second = publisher.publish();
    stepper.apply(setting("count", 12));
    const FramePointer third = publisher.publish();
    EXPECT_EQ(second->step, 1);
    EXPECT_EQ(second->scenario, first->scenario);
    EXPECT_NE(third->scenario, second->scenario);
    EXPECT_THAT(second->counts, ElementsAre(30));
    EXPECT_THAT(third->counts, ElementsAre(12));

    stepper.useAccelerator(card);
    pacer.setTempo({.running = true}, 0.02);
    step(2);
    const FramePointer accelerated = publisher.publish();
    EXPECT_EQ(accelerated->step, 3);
    EXPECT_EQ(accelerated->scene.texture, card->texture);
}

TEST_F(Stepping, RecorderFilmsEveryStepOfAnAcceleratedWorld)
{
    std::vector<std::uint64_t> filmed;
    Recorder recorder(
        [&](const World& world, int /*width*/, int /*height*/) {
            filmed.push_back(world.steps());
            return SceneRequest{.camera = {{}, 1, 64, 48}};
        },
        nullptr, [](const std::exception& error) { ADD_FAILURE() << error.what(); });
    stepper.add(recorder);
    open(flock);
    stepper.useAccelerator(card);
    const QTemporaryDir folder;
    recorder.setSpeed(0.25);
    recorder.start(toStd(folder.filePath("film.gif")), stepper.run());
    filmed.clear();
    step(3);
    EXPECT_THAT(filmed, ElementsAre(1, 2, 3));
    EXPECT_GT(QFileInfo(toQt(recorder.finish())).size(), 0);
    EXPECT_FALSE(recorder.recording());
}

} // namespace
} // namespace biotope
