#include "core/heredity/allele_counts.h"
#include "tests/support/worlds.h"

#include <rapidcheck/gtest.h>

namespace biotope {
namespace {

RC_GTEST_PROP(Chromosomes, EachStrandIsAMosaicOfOneParents, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const size_t sites = 1 + random.below(200);
    const Chromosome mother = Chromosome::drawn(sites, 0.3, random.key());
    const Chromosome father = Chromosome::drawn(sites, 0.6, random.key());
    const Chromosome child =
        Chromosome::childOf(mother, &father, {0, random.uniform() / 2}, random.key());
    size_t ones = 0;
    for (size_t site = 0; site < sites; ++site) {
        RC_ASSERT(mother.dosage(site) != (child.allele(0, site) ? 0 : 2));
        RC_ASSERT(father.dosage(site) != (child.allele(1, site) ? 0 : 2));
        ones += size_t(child.dosage(site));
    }
    RC_ASSERT(child.ones() == ones);
    RC_ASSERT(Chromosome::parse({child.text(0), child.text(1)}) == child);
    RC_ASSERT(Chromosome::childOf(child, nullptr, {}, random.key()) == child);
}

TEST(Chromosomes, CrossOverAndMutateAsOftenAsAsked)
{
    constexpr size_t sites = 1000;
    const Chromosome mixed = Chromosome::parse({std::string(sites, '0'), std::string(sites, '1')});
    const Chromosome blank = Chromosome::drawn(sites, 0, 1);
    for (const double chance : {0.002, 0.05, 0.5}) {
        double crossings = 0;
        double flips = 0;
        for (std::uint64_t key = 0; key < 1000; ++key) {
            const Chromosome child = Chromosome::childOf(mixed, &mixed, {0, chance}, key);
            for (size_t site = 1; site < sites; ++site) {
                crossings += child.allele(0, site) != child.allele(0, site - 1) ? 1 : 0;
            }
            flips += double(Chromosome::childOf(blank, &blank, {chance}, key).ones());
        }
        EXPECT_NEAR(crossings / 999e3, chance, 4 * std::sqrt(chance / 1e6));
        EXPECT_NEAR(flips / 2e6, chance, 4 * std::sqrt(chance / 2e6));
    }
}

TEST(Chromosomes, HaveTheTextbooksStatistics)
{
    const std::array all{Chromosome::parse({"11", "10"}), Chromosome::parse({"11", "10"}),
                         Chromosome::parse({"01", "00"}), Chromosome::parse({"01", "00"})};
    const AlleleCounts counts(all, 2);
    EXPECT_EQ(counts.frequency(0), 0.5);
    EXPECT_EQ(counts.heterozygosity(), 0.5);
    EXPECT_NEAR(counts.inbreeding(), 0, 1e-12);
    const std::array fixed{Chromosome::parse({"1", "1"}), Chromosome::parse({"0", "0"})};
    EXPECT_EQ(fixationIndex(std::array{AlleleCounts(std::span(fixed).first(1), 1),
                                       AlleleCounts(std::span(fixed).last(1), 1)}),
              1);
    EXPECT_THAT(refusal([] { Chromosome::parse({"01", "0"}); }), testing::Ne("no error"));
}

} // namespace
} // namespace biotope
