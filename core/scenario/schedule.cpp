#include "core/scenario/schedule.h"

namespace biotope {

namespace {

/// For each key that events have set by then.
std::map<std::string, ActionIndex> latestSettings(const Habitat& habitat, std::uint64_t step)
{
    std::map<std::string, ActionIndex> latest;
    for (size_t index = 0; index < habitat.events.size(); ++index) {
        const Event& event = habitat.events[index];
        const bool holds = event.at <= double(step) && !event.isOverAt(double(step));
        for (size_t action = 0; holds && action < event.actions.size(); ++action) {
            if (event.actions[action].type == Event::ActionType::Set) {
                ActionIndex& known =
                    latest.try_emplace(event.actions[action].key, ActionIndex{index, action})
                        .first->second;
                known =
                    habitat.events[known.event].at <= event.at ? ActionIndex{index, action} : known;
            }
        }
    }
    return latest;
}

} // namespace

Scenario scenarioAt(Scenario scenario, std::uint64_t step)
{
    for (const auto& [key, latest] : latestSettings(scenario.habitat, step)) {
        scenario.set(key, scenario.habitat.events[latest.event].actions[latest.action].value);
    }
    driveCycles(scenario, step);
    return scenario;
}

void driveCycles(Scenario& scenario, std::uint64_t step)
{
    for (const Cycle& cycle : scenario.habitat.cycles) {
        const Scenario::Entry driven = scenario.entry(cycle.key);
        driven.store(scenario, valueAt(cycle, *driven.parameter, step));
    }
}

double valueAt(const Cycle& cycle, const Parameter& driven, std::uint64_t step)
{
    const double level = cycle.levelAt(double(step));
    const double value =
        std::clamp(level == 1 ? cycle.high : cycle.low + (cycle.high - cycle.low) * level,
                   std::min(cycle.low, cycle.high), std::max(cycle.low, cycle.high));
    return driven.type == ValueType::Real ? value : std::round(value);
}

std::optional<ActionIndex> latestSetting(const Habitat& habitat, const std::string& key,
                                         std::uint64_t step)
{
    const auto all = latestSettings(habitat, step);
    const auto found = all.find(key);
    return found != all.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace biotope
