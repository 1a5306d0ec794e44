#include "core/lab/search/proposal.h"

#include "core/rules/maths/elementary.h"

#include <numeric>

namespace biotope {

namespace {

bool isInside(const Point& point)
{
    return std::ranges::all_of(point, [](double share) { return share >= 0 && share < 1; });
}

} // namespace

Proposal::Proposal(const SearchSpace& space, std::vector<Point> centres,
                   std::vector<double> weights, Random random)
    : m_keys(space.size()), m_centres(std::move(centres)), m_weights(std::move(weights))
{
    factorCovariance(space);
    for (const Point& centre : m_centres) {
        m_whitened.push_back(whitened(centre));
    }
    constexpr int draws = 4000;
    int inside = 1;
    for (int draw = 1; draw < draws; ++draw) {
        inside += isInside(drawUncut(random)) ? 1 : 0;
    }
    m_peak = double(draws) / inside;
    for (size_t key = 0; key < m_keys; ++key) {
        m_peak /= std::sqrt(2 * std::numbers::pi) * m_factor[key][key];
    }
}

void Proposal::factorCovariance(const SearchSpace& space)
{
    Point mean(m_keys);
    for (size_t index = 0; index < m_centres.size(); ++index) {
        for (size_t key = 0; key < m_keys; ++key) {
            mean[key] += m_weights[index] * m_centres[index][key];
        }
    }
    m_factor.assign(m_keys, Point(m_keys));
    for (size_t row = 0; row < m_keys; ++row) {
        for (size_t column = 0; column <= row; ++column) {
            double sum = 0;
            for (size_t index = 0; index < m_centres.size(); ++index) {
                sum += m_weights[index] * (m_centres[index][row] - mean[row]) *
                       (m_centres[index][column] - mean[column]);
            }
            // A bell is never flat, and always reaches the next whole number.
            sum = column < row ? sum
                               : 1.02 * sum + space.grainOf(row) * space.grainOf(row) / 16 + 1e-12;
            sum -=
                std::inner_product(m_factor[row].begin(), m_factor[row].begin() + ptrdiff_t(column),
                                   m_factor[column].begin(), 0.0);
            m_factor[row][column] = column < row ? sum / m_factor[column][column] : std::sqrt(sum);
        }
    }
}

Point Proposal::whitened(const Point& point) const
{
    Point white;
    for (const Point& row : m_factor) {
        const size_t key = white.size();
        white.push_back(
            (point[key] - std::inner_product(white.begin(), white.end(), row.begin(), 0.0)) /
            row[key]);
    }
    return white;
}

Point Proposal::drawUncut(Random& random) const
{
    size_t chosen = 0;
    for (double left = random.uniform(); chosen + 1 < m_centres.size() && left >= m_weights[chosen];
         ++chosen) {
        left -= m_weights[chosen];
    }
    Point normals(m_keys);
    std::ranges::generate(normals, [&] { return random.normal(); });
    Point point = m_centres[chosen];
    for (size_t key = 0; key < m_keys; ++key) {
        point[key] =
            std::inner_product(normals.begin(), normals.end(), m_factor[key].begin(), point[key]);
    }
    return point;
}

Point Proposal::draw(Random& random) const
{
    Point point(m_keys);
    if (m_centres.empty()) {
        std::ranges::generate(point, [&] { return random.uniform(); });
        return point;
    }
    do {
        point = drawUncut(random);
    } while (!isInside(point));
    return point;
}

double Proposal::density(const Point& point) const
{
    const Point white = whitened(point);
    double sum = m_centres.empty() ? 1 : 0;
    for (size_t index = 0; index < m_whitened.size(); ++index) {
        double squared = 0;
        for (size_t key = 0; key < m_keys; ++key) {
            const double away = white[key] - m_whitened[index][key];
            squared += away * away;
        }
        sum += m_weights[index] * rules::maths::exponential(-squared / 2);
    }
    return m_peak * sum;
}

} // namespace biotope
