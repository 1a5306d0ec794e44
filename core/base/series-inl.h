// The series behind exp, log and atan, written once for one number and for a vector of them, so
// that both give the same bits. Whoever includes this has defined Real, BIOTOPE_SERIES, and all(),
// nearestWhole(), squareRoot(), powerOfTwo() and binaryExponent() for a Real.

/// e^x, for |x| <= 80.
BIOTOPE_SERIES Real exponentialSeries(Real x)
{
    const Real twos = nearestWhole(x * all(std::numbers::log2e_v<float>));
    const Real r = (x - twos * all(0.693359375F)) + twos * all(2.12194440e-4F);
    const Real tail =
        all(1.F / 6) + r * (all(1.F / 24) + r * (all(1.F / 120) + r * all(1.F / 720)));
    return (all(1) + r * (all(1) + r * (all(1.F / 2) + r * tail))) * powerOfTwo(twos);
}

/// The natural logarithm of a positive, normal number.
BIOTOPE_SERIES Real logarithmSeries(Real x)
{
    const Real twos = binaryExponent(x * all(std::numbers::sqrt2_v<float>));
    const Real nearOne = x * powerOfTwo(all(0) - twos);
    const Real s = (nearOne - all(1)) / (nearOne + all(1));
    const Real q = s * s;
    const Real tail = all(1.F / 5) + q * (all(1.F / 7) + q * all(1.F / 9));
    return twos * all(std::numbers::ln2_v<float>) +
           all(2) * s * (all(1) + q * (all(1.F / 3) + q * tail));
}

/// The angle whose tangent is a ratio from 0 to 1.
BIOTOPE_SERIES Real arcTangentSeries(Real ratio)
{
    // Halving the angle brings the tangent under 0.42, where the series converges quickly.
    const Real t = ratio / (all(1) + squareRoot(all(1) + ratio * ratio));
    const Real q = t * t;
    const Real tail = all(-1.F / 7) + q * (all(1.F / 9) + q * (all(-1.F / 11) + q * all(1.F / 13)));
    return all(2) * t * (all(1) + q * (all(-1.F / 3) + q * (all(1.F / 5) + q * tail)));
}
