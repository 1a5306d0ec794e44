#pragma once

#include "core/measure/statistics.h"
#include "core/scenario/scenario.h"

// What a lesson's keys stand for in a scenario.
namespace biotope {

/// A slider or a button, in the user's language.
struct ShownControl {
    std::string key;
    std::string label;
    std::string help;
    std::optional<Scenario::Entry> number; ///< Nothing for a button.
    UseTool press;

    /// An InputError, which suggests the nearest key, if there is none.
    static ShownControl of(const Scenario& scenario, const Lesson::Control& control);
    /// Every button that the scenario's rules have.
    static std::vector<ShownControl> buttonsOf(const Scenario& scenario);
};

/// The statistics and the histograms of a scenario.
class Chartable {
public:
    struct Bars {
        Serial serial;
        std::string key;
        std::string label;
    };

    explicit Chartable(const Scenario& scenario);

    const StatisticNames& statistics() const { return m_statistics; }
    const std::vector<Bars>& histograms() const { return m_histograms; }
    /// Null if there is none.
    const StatisticName* statistic(const std::string& key) const;
    const Bars* histogram(const std::string& key) const;
    /// The key as Biotope spells it. An InputError that suggests the nearest, if there is none.
    std::string checked(const std::string& key) const;

private:
    StatisticNames m_statistics;
    std::vector<Bars> m_histograms;
};

/// Without the controls and the curves that name something that the scenario lacks.
Lesson mended(Lesson lesson, const Scenario& scenario);

} // namespace biotope
