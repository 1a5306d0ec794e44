// The statistics of a network.
#pragma once

#include "core/rules/census/link_set.h"

namespace biotope::rules {

/// The links that lead from the holders. A mutual one counts at both its ends.
size_t countEnds(const LinkSet& links);

/// The share of the holders that the largest component has.
double largestShare(const LinkSet& links);

/// These two are for links within one population.
/// The mean share of an agent's pairs of neighbours that are linked. With fewer than two it is 0.
double meanClustering(const LinkSet& links, ThreadPool& pool);
/// The mean number of links on the shortest ways that exist, from up to 1,000 evenly chosen agents.
double meanPathLength(const LinkSet& links, ThreadPool& pool);

} // namespace biotope::rules
