#include "tests/support/worlds.h"

#include <numeric>

namespace biotope {
namespace {

RC_GTEST_PROP(Maths, AgreesWithTheStandardLibrary, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const float x = random.between(-50, 50);
    const float y = random.between(-50, 50);
    RC_ASSERT(length(direction(x) - Vec2{std::cos(x), std::sin(x)}) < 1e-6F);
    RC_ASSERT(std::abs(angleOf({x, y}) - std::atan2(y, x)) < 2e-6F);
    RC_ASSERT(std::abs(exponential(x) / std::exp(x) - 1) < 1e-6F);
    RC_ASSERT(std::abs(logarithm(std::exp(x)) - x) < 1e-5F);
}

TEST(Random, DependsOnSeedStepIdAndPurposeAlone)
{
    const auto first = [](Random random) { return random.bits(); };
    const auto bits = first({1, 2, 3, "a"});
    EXPECT_EQ(bits, first({1, 2, 3, "a"}));
    for (const Random& other :
         {Random{9, 2, 3, "a"}, Random{1, 9, 3, "a"}, Random{1, 2, 9, "a"}, Random{1, 2, 3, "b"}}) {
        EXPECT_NE(bits, first(other));
    }
}

TEST(Random, NormalsAndLaneNoiseHaveTheRightMoments)
{
    constexpr int draws = 100000;
    Random random = randomFrom(1);
    const LaneNoise noise(random);
    double squares = 0;
    double sum = 0;
    double neighbourProducts = 0;
    for (Id id = 0; id < draws; ++id) {
        squares += square(random.normal());
        sum += noise.uniforms(id).x;
        neighbourProducts += (noise.uniforms(id).y - 0.5) * (noise.uniforms(id + 1).y - 0.5);
    }
    EXPECT_NEAR(squares / draws, 1, 0.02);
    EXPECT_NEAR(sum / draws, 0.5, 0.004);
    EXPECT_NEAR(neighbourProducts / draws, 0, 0.001);
}

RC_GTEST_PROP(Text, FloatsReadBackExactly, (std::uint32_t bits))
{
    const auto value = std::bit_cast<float>(bits * 2654435761U);
    RC_PRE(std::isnormal(value));
    RC_ASSERT(parseNumber<float>(toText(value)) == value);
}

TEST(Text, PlaceholdersInValuesStayText)
{
    EXPECT_EQ(filled("%1 and %2", "%2", 7), "%2 and 7");
}

TEST(ThreadPool, VisitsEveryItemOnceInEveryRound)
{
    ThreadPool pool(7);
    std::vector<int> visits(1003);
    for (int round = 0; round < 2000; ++round) {
        pool.forStrips(visits.size(), 17, [&](Strip strip) {
            for (size_t item = strip.begin; item < strip.end; ++item) {
                ++visits[item];
            }
        });
    }
    EXPECT_THAT(visits, testing::Each(2000));
}

TEST(ThreadPool, PassesOnAFailureAndGoesOnWorking)
{
    ThreadPool pool(3);
    EXPECT_EQ(refusal([&] {
                  pool.forStrips(50, 1, [](Strip strip) {
                      if (strip.index == 49) {
                          throw InputError("late");
                      }
                  });
              }),
              "late");
    EXPECT_EQ(pool.sum<size_t>(100, 7, [](Strip strip) { return strip.size(); }), 100);
}

TEST(Table, AColumnThatAnOlderSnapshotLacksGetsItsDefault)
{
    Table old("agents", 2);
    old.add<float>({.name = "x"})[1] = 5;
    Table later("agents");
    const auto& x = later.add<float>({.name = "x"});
    const auto& added = later.add<std::int32_t>({.name = "added", .initial = 7});
    later.restore(old.store());
    EXPECT_EQ(x[1], 5);
    EXPECT_EQ(added[1], 7);
}

} // namespace

} // namespace biotope
