#include "core/heredity/allele_counts.h"
#include "core/base/no_value.h"

#include <numeric>

namespace biotope {

AlleleCounts::AlleleCounts(std::span<const Chromosome> creatures, size_t sites,
                           const std::function<bool(size_t)>& counts)
    : ones(sites)
{
    // Each byte of these counts one site, so that one addition serves eight.
    constexpr std::uint64_t lowestBits = 0x0101010101010101;
    constexpr size_t mostInAByte = 127;
    std::vector<std::uint64_t> bytes((sites + 63) / 64 * 8);
    const auto empty = [&] {
        for (size_t site = 0; site < sites; ++site) {
            ones[site] += bytes[site / 64 * 8 + site % 8] >> (site % 64 / 8 * 8) & 0xff;
        }
        std::ranges::fill(bytes, 0);
    };
    for (size_t index = 0; index < creatures.size(); ++index) {
        if (counts && !counts(index)) {
            continue;
        }
        const Chromosome& creature = creatures[index];
        for (size_t word = 0; word < bytes.size() / 8; ++word) {
            const std::array strands{creature.words(0)[word], creature.words(1)[word]};
            for (size_t bit = 0; bit < 8; ++bit) {
                bytes[8 * word + bit] +=
                    (strands[0] >> bit & lowestBits) + (strands[1] >> bit & lowestBits);
            }
        }
        heterozygotes += creature.heterozygousSites();
        if (++members % mostInAByte == 0) {
            empty();
        }
    }
    empty();
}

double AlleleCounts::frequency(size_t site) const
{
    return meanOf(ones[site], 2 * members);
}

double AlleleCounts::meanFrequency() const
{
    return meanOf(std::accumulate(ones.begin(), ones.end(), 0.0), 2 * members * ones.size());
}

double AlleleCounts::heterozygosity() const
{
    return meanOf(double(heterozygotes), members * ones.size());
}

double AlleleCounts::inbreeding() const
{
    double expected = 0;
    for (size_t site = 0; site < ones.size(); ++site) {
        expected += 2 * frequency(site) * (1 - frequency(site));
    }
    return expected > 0 ? 1 - meanOf(double(heterozygotes), members) / expected : noValue;
}

double fixationIndex(std::span<const AlleleCounts> groups)
{
    const auto present = double(
        std::ranges::count_if(groups, [](const AlleleCounts& group) { return group.members > 0; }));
    double within = 0;
    double between = 0;
    for (size_t site = 0; present > 1 && site < groups.front().ones.size(); ++site) {
        double sum = 0;
        double own = 0;
        for (const AlleleCounts& group : groups) {
            if (const double share = group.frequency(site); hasValue(share)) {
                const auto strands = double(2 * group.members);
                sum += share;
                own += share * (1 - share);
                within += share * (1 - share) * strands / (strands - 1) / present;
            }
        }
        between += (sum * (present - sum) - own) / (present * (present - 1));
    }
    return between > 1e-15 ? 1 - within / between : noValue;
}

} // namespace biotope
