#include "core/run/live/pacer.h"

#include <gtest/gtest.h>

namespace biotope {
namespace {

class Pacing : public testing::Test {
protected:
    int takeDueSteps()
    {
        int steps = 0;
        for (; pacer.stepIsDue(); ++steps) {
            pacer.stepped(now);
        }
        return steps;
    }
    void showFrame(double composeSeconds, double drawSeconds)
    {
        pacer.frameSent(std::exchange(now, now + composeSeconds));
        pacer.frameTaken(drawSeconds);
    }

    double now = 100;
    Pacer pacer{[this] { return now; }};
};

TEST_F(Pacing, KeepsTheRateAndForgetsALongBacklog)
{
    pacer.setTempo({.running = true, .speed = 2}, 0.04);
    int steps = 0;
    for (int millisecond = 0; millisecond < 990; ++millisecond) {
        now = 100 + millisecond / 1000.0;
        steps += takeDueSteps();
    }
    EXPECT_EQ(steps, 50);
    EXPECT_NEAR(pacer.stepsPerSecond(), 50, 3);
    now += 60;
    EXPECT_LE(takeDueSteps(), 7);
}

TEST_F(Pacing, SlowMotionLagsByWhatIsLeftOfAStep)
{
    pacer.setTempo({.running = true, .speed = 0.1}, 0.02);
    EXPECT_EQ(takeDueSteps(), 1);
    now += 0.05;
    EXPECT_NEAR(pacer.lag(), 0.75, 1e-6);
    pacer.pause();
    EXPECT_EQ(pacer.lag(), 0);
}

TEST_F(Pacing, HalfRateLimitsEvenAnUnlimitedSpeed)
{
    pacer.setTempo({.running = true, .speed = 0, .halfRate = true, .displayRate = 50}, 0.02);
    EXPECT_EQ(takeDueSteps(), 1);
    now += 0.039;
    EXPECT_FALSE(pacer.stepIsDue());
    now += 0.002;
    EXPECT_TRUE(pacer.stepIsDue());
}

TEST_F(Pacing, APausedWorldSleepsAndOnlyOneFrameIsOnItsWay)
{
    pacer.setTempo({}, 0.02);
    EXPECT_FALSE(pacer.secondsToWait());
    pacer.hurryFrame();
    EXPECT_TRUE(pacer.frameIsDue());
    pacer.frameSent(now);
    pacer.hurryFrame();
    now += 1;
    EXPECT_FALSE(pacer.frameIsDue());
    pacer.frameTaken(0);
    EXPECT_TRUE(pacer.frameIsDue());
}

TEST_F(Pacing, AtFullSpeedCostlyFramesAreRareUnlessTheUserWaits)
{
    pacer.setTempo({.running = true, .speed = 0}, 0.02);
    showFrame(0.01, 0.01);
    pacer.stepped(now);
    now += 0.2;
    EXPECT_FALSE(pacer.frameIsDue());
    pacer.hurryFrame();
    EXPECT_TRUE(pacer.frameIsDue());
}

} // namespace
} // namespace biotope
