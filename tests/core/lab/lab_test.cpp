#include "core/lab/contest.h"
#include "core/lab/shard.h"
#include "core/lab/sweep.h"
#include "core/lab/sweep_file.h"
#include "core/platform/files.h"
#include "tests/support/kinds.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <rapidcheck/gtest.h>

namespace biotope {

namespace {

bool always(size_t /*done*/)
{
    return true;
}

TEST(Estimate, MatchesATableOfStudentsT)
{
    const Estimate estimate = Estimate::of(std::array{1.0, 2.0, 3.0, 4.0, 5.0});
    EXPECT_EQ(estimate.mean, 3);
    EXPECT_NEAR(estimate.high, 3 + 2.776 * std::sqrt(0.5), 1e-3);
}

TEST(ParallelJobs, DeliversInOrderAndPassesOnAFailure)
{
    std::vector<size_t> order;
    const auto job = [&](size_t index, Machine&, const Interruption&) -> ParallelJobs::Delivery {
        if (index == 700) {
            throw InputError("seven hundred");
        }
        return [&order, index] { order.push_back(index); };
    };
    EXPECT_TRUE(ParallelJobs::run(500, 5, job, always));
    EXPECT_EQ(order.size(), 500);
    EXPECT_TRUE(std::ranges::is_sorted(order));
    EXPECT_EQ(refusal([&] { ParallelJobs::run(900, 3, job, always); }), "seven hundred");
}

TEST(Sweep, SpellsOutRangesAndNumbersItsRuns)
{
    const Sweep sweep(
        {{"arena"},
         {"hunters.mutation_rate=0:0.4:5", "Hunters.Count=10:20:3", "world.shape=box,Torus"},
         2});
    EXPECT_THAT(sweep.axes()[0].values, ElementsAre(0, 0.1, 0.2, 0.3, 0.4));
    EXPECT_EQ(sweep.runs(), 60);
    EXPECT_EQ(sweep.lead(3), "3,2,0,10,torus,");
    EXPECT_EQ(sweep.lead(40), "40,1,0.3,15,box,");
}

RC_GTEST_PROP(Sweep, AnyVariationIsRefusedOrWithinRange, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const std::string variation =
        mangled(random.chance(0.5F) ? "hunters.cost=1:20:4" : "hunters.count=5,6,70", random);
    refusal([&] {
        const Sweep sweep({{"arena"}, {variation}});
        for (const double value : sweep.axes()[0].values) {
            RC_ASSERT(sweep.axes()[0].parameter->limits().contains(value));
        }
    });
}

RC_GTEST_PROP(Shard, SharesHoldEveryRunOnce, (std::uint8_t runs, std::uint8_t shards))
{
    std::vector<int> held(runs);
    for (size_t index = 0; index <= shards; ++index) {
        const Shard shard = Shard::parse(filled("%1/%2", index, shards + 1));
        for (size_t run = 0; run < runs; ++run) {
            held[run] += shard.holds(run) ? 1 : 0;
        }
    }
    RC_ASSERT(std::ranges::count(held, 1) == runs);
}

TEST(Contest, IsEvenAtTheStartAndTheSameOnAnyThreads)
{
    const TestWorld world(preset("evolution"));
    const Contest contest{world.scenario(), "hunters", contestantsOf(world, "hunters"), {}, 8, 300};
    const Contest::Result result = contest.hold(3, always);
    EXPECT_NEAR(result.share.mean, 0.5, 0.06);
    EXPECT_LT(result.share.low, result.share.mean);
    EXPECT_EQ(contest.hold(1, always).share.mean, result.share.mean);
}

TEST(Contest, ARoundThatNobodySurvivesIsADraw)
{
    const TestWorld world(
        preset("arena", {"hunters.reproduction_rate=0", "hunters.cost=500", "hunters.count=7"}));
    const Contest::Result result =
        Contest{world.scenario(), "hunters", contestantsOf(world, "hunters"), {}, 2, 600}.hold(
            1, always);
    EXPECT_EQ(result.draws, 2);
    EXPECT_EQ(result.share.mean, 0.5);
}

TEST(Sweep, NamesARunThatFailsAndRunsTheRest)
{
    KindSpec kind = growingKind("blobs");
    kind.measure = [](const Context& context) {
        if (context.settings.value({1}) == 2) {
            throw std::bad_alloc();
        }
        return Measurements{{"mass_total", 1}};
    };
    const QTemporaryDir folder;
    WorldSource source{toStd(folder.filePath("blobs.toml"))};
    source.kinds.add(kind);
    writeFile(source.name, "[blobs]");
    const Sweep sweep({source, {"blobs.growth=1,2,3"}, 1, 1});
    const SweepJob job{.path = toStd(folder.filePath("out.csv")), .threads = 2};
    EXPECT_THAT([&] { job.run(sweep, [](size_t, size_t) { return true; }); },
                testing::ThrowsMessage<RunsFailed>(HasSubstr(
                    "run 1 (blobs.growth=2, seed 1) has failed: there is not enough memory")));
    using testing::StartsWith;
    EXPECT_THAT(split(contentsOf(job.path), '\n'),
                ElementsAre(StartsWith("run,"), StartsWith("0,"), StartsWith("2,"), ""));
}

} // namespace

} // namespace biotope
