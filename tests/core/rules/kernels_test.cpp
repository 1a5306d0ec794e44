#include "core/io/export/field_file.h"
#include "core/rules/vm/stencil.h"
#include "tests/core/rules/written.h"

#include <cmath>
#include <rapidcheck/gtest.h>

namespace biotope {
namespace {

RC_GTEST_PROP(Stencil, EveryTargetGivesThePlainSum, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Cells cells{int(1 + random.below(40)), int(1 + random.below(12)), 1, 1,
                      random.chance(0.5F)};
    rules::Stencil stencil;
    const size_t reach = random.below(20);
    for (size_t across = 0; across <= reach; ++across) {
        for (double& weight : stencil.weights.emplace_back(1 + (reach - across) / 2)) {
            weight = random.normal();
        }
    }
    std::vector<double> values(cells.count() + vectorPadding, 7);
    const float filled = random.chance(0.5F) ? 1 : 0.02F;
    std::generate_n(values.begin(), cells.count(),
                    [&] { return random.chance(filled) ? random.normal() : 0; });

    std::vector<double> expected;
    for (size_t cell = 0; cell < cells.count(); ++cell) {
        double plain = 0;
        for (int x = -int(reach); x <= int(reach); ++x) {
            const std::vector<double>& weights = stencil.weights[size_t(std::abs(x))];
            for (int y = 1 - int(weights.size()); y < int(weights.size()); ++y) {
                const int column = int(cell) % cells.columns + x;
                const int row = int(cell) / cells.columns + y;
                const int other = (row + 40 * cells.rows) % cells.rows * cells.columns +
                                  (column + 40 * cells.columns) % cells.columns;
                const bool isInside =
                    column >= 0 && column < cells.columns && row >= 0 && row < cells.rows;
                plain += cells.wraps || isInside
                             ? weights[size_t(std::abs(y))] * values[size_t(other)]
                             : 0;
            }
        }
        expected.push_back(stencil.sumAt(cells, cell, [&](size_t other) { return values[other]; }));
        RC_ASSERT(std::abs(expected.back() - plain) < 1e-11);
    }
    for (const Simd simd : supportedSimd()) {
        std::vector<double> sums(cells.count());
        stencil.sumRows(simd, cells, values.data(), {0, size_t(cells.rows)}, sums.data());
        RC_ASSERT(sums == expected);
    }
}

TEST(Kernel, FollowsItsParameterAndRefusesZones)
{
    TestWorld world(written(R"(class F(Field):
    reach = param(1.0, 0, 5)
    source = state(False)
    felt = state(0.0)
    @kernel(reach)
    def flat(self, distance):
        return 1
    def start(self):
        self.source = self.id == 0
    def step(self):
        self.felt = self.flat(F.source)
    @total
    def reached(self):
        return self.felt > 0
)",
                            "zones = [{name = 'z', rect = [0, 0, 5, 5]}]\n[world]\nwidth = "
                            "20\nheight = 20\nshape = 'torus'\n[f]"));
    world.run(1);
    EXPECT_EQ(world.statistic("f.reached"), 5);
    world.set("f.reach=2");
    world.run(1);
    EXPECT_EQ(world.statistic("f.reached"), 13);
    EXPECT_THAT(refusal([&] { world.set("f.reach@z=3"); }), HasSubstr("f.reach"));
}

TEST(Histogram, HasABarForEachWholeValueAndKeepsOutliers)
{
    const TestWorld world(
        written("class A(Agent):\n    count = param(7)\n    @histogram(2, 5)\n    def ids(self):\n "
                "       return self.id if self.id != 3 else None\n",
                "[a]"));
    const Histogram bars = measureHistogram(world, "a.ids");
    EXPECT_THAT(bars.counts, ElementsAre(2, 0, 1, 3));
    EXPECT_EQ(bars.edge(0), 1.5);
    EXPECT_EQ(Histogram::of(std::array{0.0, 0.51, 1.0}, {0, 1}).counts[20], 1);
}

} // namespace
} // namespace biotope
