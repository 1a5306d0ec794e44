#pragma once

#include "core/heredity/chromosome.h"

#include <functional>

namespace biotope {

/// The alleles of some creatures at each site of one chromosome.
struct AlleleCounts {
    /// All have so many sites.
    AlleleCounts(std::span<const Chromosome> creatures, size_t sites,
                 const std::function<bool(size_t)>& counts = {});

    /// These have no value without creatures.
    double frequency(size_t site) const;
    double meanFrequency() const;
    /// The share of all creatures' sites that have both alleles.
    double heterozygosity() const;
    /// 1 less the observed heterozygosity over the one that the frequencies let us expect.
    double inbreeding() const;

    std::vector<std::uint32_t> ones;
    size_t members = 0;
    size_t heterozygotes = 0; ///< Summed over the sites.
};

/// Hudson's F_ST, as the ratio of sums over the sites (Bhatia and others, 2013). It leaves out the
/// groups that are empty, and has no value if fewer than two are left, or no site varies.
double fixationIndex(std::span<const AlleleCounts> groups);

} // namespace biotope
