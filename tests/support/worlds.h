#pragma once

#include "core/agents/inspection.h"
#include "core/measure/statistics.h"
#include "core/run/run.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

inline void PrintTo(const std::string& text, std::ostream* stream)
{
    *stream << '"' << text << '"';
}

namespace biotope {

using testing::ElementsAre, testing::HasSubstr, testing::IsEmpty;

/// A world made from a scenario's text, with its agents given as CSV.
class TestWorld : private Machine, public World {
public:
    explicit TestWorld(const Scenario& scenario, int threads = 1, Simd target = bestSimd());
    explicit TestWorld(const WorldState& state)
        : Machine(1), World(state, static_cast<Machine&>(*this))
    {
    }
    explicit TestWorld(const std::string& scenario,
                       const std::map<std::string, std::string>& agents = {});

    Serial operator[](const std::string& name) const { return scenario().serialOf(name); }

    void place(const std::string& population, const std::string& csv);
    void set(const std::string& assignment);
    void run(int steps);

    double statistic(const std::string& key) const;
    /// A column of a population, in the order of the ids.
    std::vector<double> column(const std::string& population, const std::string& name) const;
    Inspection inspection(const std::string& population, Id id) const;
};

/// A fresh world numbers its populations in the order of its scenario.
inline constexpr Serial firstPopulation{0};
inline constexpr Serial secondPopulation{1};

inline constexpr std::array shapeNames{"box", "torus", "circle"};

/// The bytes of all columns, but for the tallies that merely having a zone adds.
inline std::vector<Bytes> storedColumnsOf(const World& world)
{
    std::vector<Bytes> all;
    for (const auto& tables : world.store().tables) {
        for (const StoredTable& table : tables) {
            for (const auto& column : table.columns) {
                all.push_back(column.name == "zone tallies" ? Bytes() : column.bytes);
            }
        }
    }
    return all;
}

Scenario scenarioOf(const std::string& text);
Scenario preset(const std::string& name, const Strings& assignments = {});

/// The message of the InputError that `action` throws, or "no error".
std::string refusal(const std::function<void()>& action);

/// Numbers for a property test, from one seed that RapidCheck chooses.
inline Random randomFrom(std::uint64_t seed)
{
    return {seed, 0, 0, "test"};
}

/// Some bytes changed, dropped or doubled.
std::string mangled(std::string bytes, Random& random);

std::string contentsOf(const std::string& path);
inline std::string dataPath(const std::string& name)
{
    return SOURCE_FOLDER "/tests/data/" + name;
}

} // namespace biotope
