#pragma once

#include "core/base/table.h"
#include "core/scenario/scenario.h"

#include <map>

namespace biotope {

class World;

/// Every statistic over a whole run. When it is full it drops every other sample and samples half
/// as often, so a night's run takes no more room than a minute's.
class History {
public:
    static constexpr size_t maxSamples = 2048;

    /// Takes a sample if one is due, and says whether it did.
    bool sampleIfDue(const World& world, const std::vector<Address>& extras = {});
    /// Takes one now, for a world that is seen only at odd steps.
    void sample(const World& world, const std::vector<Address>& extras = {});
    void forgetAfter(std::uint64_t step);

    const std::vector<double>& steps() const { return m_steps; }
    /// A value for each of steps(), or noValue where the statistic had none. May be empty.
    std::span<const double> series(const Address& statistic) const;

    /// Of the scenario's populations, under their names there.
    StoredTable store(const Scenario& scenario) const;
    static History restore(const StoredTable& stored, const Scenario& scenario);
    /// Of every population that there has been, under their serials.
    StoredTable store() const;
    static History restore(const StoredTable& stored);
    double bytes() const { return double(sizeof(double) * m_steps.size() * (m_series.size() + 1)); }

private:
    /// A population that has no name, or a name that has no population, is left out.
    StoredTable storeAs(const std::function<std::string(Serial)>& nameOf) const;
    static History
    restoreAs(const StoredTable& stored,
              const std::function<std::optional<Serial>(const std::string&)>& serialOf);
    std::uint64_t stride() const;
    void thin();

    std::vector<double> m_steps;
    std::map<Address, std::vector<double>> m_series;
};

} // namespace biotope
