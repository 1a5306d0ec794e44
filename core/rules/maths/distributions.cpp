// The methods are those of Knuth, The Art of Computer Programming, 3.4.1: the middle one of many
// events is drawn at once, and only the half that matters is looked at further.
#include "core/rules/maths/distributions.h"
#include "core/rules/maths/elementary.h"

namespace biotope::rules::maths {

namespace {

constexpr int fewEvents = 16;

double bellDraw(Draws& draws)
{
    const double radius = std::sqrt(-2 * logarithm(1 - draws.uniform()));
    return radius * sine(2 * std::numbers::pi * draws.uniform());
}

/// After Marsaglia and Tsang (2000), for a shape of at least 1.
double gammaDraw(Draws& draws, double shape)
{
    const double scale = shape - 1.0 / 3;
    for (;;) {
        const double bell = bellDraw(draws);
        const double root = 1 + bell / std::sqrt(9 * scale);
        const double cube = root * root * root;
        if (cube > 0 && logarithm(1 - draws.uniform()) <
                            bell * bell / 2 + scale * (1 - cube + logarithm(cube))) {
            return scale * cube;
        }
    }
}

std::int64_t successes(Draws& draws, std::int64_t trials, double chance)
{
    std::int64_t count = 0;
    while (trials > fewEvents && chance > 0 && chance < 1) {
        const std::int64_t rank = 1 + trials / 2;
        const double before = gammaDraw(draws, double(rank));
        const double middle = before / (before + gammaDraw(draws, double(trials + 1 - rank)));
        if (middle >= chance) {
            trials = rank - 1;
            chance /= middle;
        } else {
            count += rank;
            trials -= rank;
            chance = (chance - middle) / (1 - middle);
        }
    }
    if (trials > fewEvents) {
        return chance >= 1 ? count + trials : count;
    }
    for (; trials > 0; --trials) {
        count += draws.uniform() < chance ? 1 : 0;
    }
    return count;
}

} // namespace

std::int64_t binomial(std::uint64_t key, std::int64_t trials, double chance)
{
    Draws draws(key);
    return double(trials) <= largestCount ? successes(draws, trials, chance) : 0;
}

std::int64_t poisson(std::uint64_t key, double mean)
{
    if (!(mean > 0 && mean <= largestCount)) {
        return 0;
    }
    Draws draws(key);
    std::int64_t count = 0;
    while (mean > fewEvents) {
        const auto events = std::int64_t(mean * 7 / 8);
        const double time = gammaDraw(draws, double(events));
        if (time >= mean) {
            return count + successes(draws, events - 1, mean / time);
        }
        count += events;
        mean -= time;
    }
    const double least = exponential(-mean);
    for (double product = draws.uniform(); product > least; product *= draws.uniform()) {
        ++count;
    }
    return count;
}

} // namespace biotope::rules::maths
