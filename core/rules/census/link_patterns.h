// The classic random networks, as pairs of numbers from 0 to under `count`.
#pragma once

#include "core/base/column.h"
#include "core/rules/maths/distributions.h"

namespace biotope::rules {

using Edges = std::vector<std::pair<Row, Row>>;

/// Erdős and Rényi: each pair is linked with the same chance.
Edges randomGraph(Row count, double meanDegree, maths::Draws draws);

/// Watts and Strogatz (1998): a ring in which each has its `degree` nearest, with that share of the
/// links led elsewhere.
Edges smallWorld(Row count, Row degree, double rewired, maths::Draws draws);

/// Barabási and Albert (1999): each newcomer links to so many, who are chosen by their degrees.
Edges preferential(Row count, Row linksEach, maths::Draws draws);

} // namespace biotope::rules
