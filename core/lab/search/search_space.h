#pragma once

#include "core/lab/testbed.h"

namespace biotope {

/// A place in a SearchSpace, with a number from 0 to 1 for each key.
using Point = std::vector<double>;

/// The keys that a search is free to choose, each evenly within a range.
class SearchSpace {
public:
    static constexpr size_t maxKeys = 12;

    /// Each is "KEY=LOW:HIGH", or "KEY" for the range of its slider. It varies them in the testbed.
    SearchSpace(const Strings& free, Testbed& testbed);

    /// Up to ten parameters, with those that matter most first, and none that only sizes the world.
    static Strings tellingKeys(const Scenario& scenario, bool hasBegun = false);

    /// That of its slider, or all its words.
    static Range usualRange(const Parameter& parameter);

    size_t size() const { return m_sides.size(); }
    Range rangeOf(size_t key) const { return m_sides[key].range; }
    /// The share of a key's range that one of its values takes; 0 unless it is whole.
    double grainOf(size_t key) const;
    std::vector<double> valuesAt(const Point& point) const;

    /// Each key with its range, as the constructor takes them.
    Strings texts() const;
    /// The same for a small part of the space around a trial.
    Strings around(const Trial& trial) const;

private:
    struct Side {
        Testbed::Key key;
        Range range;

        bool isWhole() const { return key.parameter->type != ValueType::Real; }
        /// To a millionth of the range, so that tables are easy to read.
        double rounded(double value) const;
        std::string text(Range part) const;
    };

    std::vector<Side> m_sides;
};

} // namespace biotope
