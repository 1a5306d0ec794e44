#pragma once

#include "core/base/random.h"
#include "core/lab/search/search_space.h"

namespace biotope {

/// What one generation of a fit draws its points from: a bell around each of a weighted sample,
/// as wide as that sample, and cut off at the sides of the space.
class Proposal {
public:
    /// Even over the whole space.
    explicit Proposal(size_t keys) : m_keys(keys) {}
    /// The weights add up to 1.
    Proposal(const SearchSpace& space, std::vector<Point> centres, std::vector<double> weights,
             Random random);

    Point draw(Random& random) const;
    double density(const Point& point) const;

private:
    void factorCovariance(const SearchSpace& space);
    /// It may lie outside.
    Point drawUncut(Random& random) const;
    /// Where the bells are round, and have a deviation of 1.
    Point whitened(const Point& point) const;

    size_t m_keys;
    std::vector<Point> m_centres;
    std::vector<Point> m_whitened;
    std::vector<double> m_weights;
    std::vector<Point> m_factor; ///< The rows of Cholesky's lower triangle.
    double m_peak = 1;           ///< Of a bell with a weight of 1.
};

} // namespace biotope
