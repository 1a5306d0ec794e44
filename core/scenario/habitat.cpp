#include "core/scenario/habitat.h"
#include "core/text/error.h"

namespace biotope {

std::optional<double> Zone::valueOf(const std::string& key) const
{
    const auto found = values.find(key);
    return found != values.end() ? std::optional(found->second) : std::nullopt;
}

Placement Zone::placement() const
{
    return {{float(valueOf(placementKeys[0]).value_or(0)),
             float(valueOf(placementKeys[1]).value_or(0))},
            float(valueOf(placementKeys[2]).value_or(1))};
}

double Cycle::levelAt(double step) const
{
    const double turns = std::fmod(std::fmod(step, period) / period + phase, 1);
    if (square != 0) {
        return turns < 0.5 ? 1 : 0;
    }
    return std::clamp(0.5 + 0.5 * direction(fullTurn * float(turns)).y, 0.0, 1.0);
}

std::optional<size_t> Habitat::findZone(const std::string& name) const
{
    const std::string wanted = keyForm(name);
    const auto found =
        std::ranges::find_if(zones, [&](const Zone& zone) { return sameName(zone.name, wanted); });
    return found != zones.end() ? std::optional(size_t(found - zones.begin())) : std::nullopt;
}

size_t Habitat::indexOfZone(const std::string& name) const
{
    if (const auto found = findZone(name)) {
        return *found;
    }
    Strings names;
    for (const Zone& zone : zones) {
        names.push_back(zone.name);
    }
    throw InputError(Text::tr("there is no zone \"%1\"; %2"), name,
                     names.empty() ? Text::tr("this world has no zones") : suggestion(name, names));
}

const Cycle* Habitat::cycleOf(const std::string& key) const
{
    const auto found = std::ranges::find(cycles, key, &Cycle::key);
    return found != cycles.end() ? &*found : nullptr;
}

size_t Habitat::pixels() const
{
    size_t total = 0;
    for (const Zone& zone : zones) {
        total += zone.area.picture ? zone.area.picture->levels.size() : 0;
    }
    return total;
}

double Habitat::peakOf(const std::string& key) const
{
    const auto concerns = [&](const std::string& other) {
        return other == key || other.starts_with(key + '@');
    };
    double peak = 0;
    for (const Zone& zone : zones) {
        peak = std::max(peak, zone.valueOf(key).value_or(0));
    }
    std::string ofCycles;
    for (const Cycle& cycle : cycles) {
        if (concerns(cycle.key)) {
            peak = std::max({peak, cycle.low, cycle.high});
            ofCycles += filled(" cycles.%1.low cycles.%1.high ", cycle.name);
        }
    }
    for (const Event& event : events) {
        for (const Event::Action& action : event.actions) {
            if (concerns(action.key) || contains(ofCycles, ' ' + action.key + ' ')) {
                peak = std::max(peak, action.value);
            }
        }
    }
    return peak;
}

void Habitat::renameZone(size_t index, const std::string& name)
{
    const std::string former = std::exchange(zones[index].name, name);
    for (auto& [population, zone] : starts) {
        zone = zone == former ? name : zone;
    }
    rewriteKeys([&](const std::string& key) {
        if (!key.ends_with('@' + former)) {
            return key;
        }
        return name.empty() ? name : chopped(key, former.size()) + name;
    });
    if (name.empty()) {
        std::erase_if(starts, [](const auto& start) { return start.second.empty(); });
        zones.erase(zones.begin() + std::ptrdiff_t(index));
    }
}

void Habitat::renamePopulation(const std::string& former, const std::string& name)
{
    if (auto start = starts.extract(former); start && !name.empty()) {
        starts[name] = start.mapped();
    }
    rewriteKeys([&](const std::string& key) {
        const std::string zone = key.substr(withoutZone(key).size());
        Strings parts = split(withoutZone(key), '.');
        // A cycle's key has three parts, and a link's has four with a second population.
        for (const ptrdiff_t part : {0, 2}) {
            if (parts.size() != 3 && itemAt(parts, part) == former) {
                parts[part] = name;
            }
        }
        return contains(parts, std::string()) ? std::string() : joined(parts, '.') + zone;
    });
}

void Habitat::removeCycle(size_t index)
{
    cycles.erase(cycles.begin() + std::ptrdiff_t(index));
    // This drops the events that set its numbers.
    rewriteKeys(std::identity());
}

void Habitat::rewriteKeys(const std::function<std::string(const std::string&)>& rewrite)
{
    for (Zone& zone : zones) {
        for (const auto& [key, value] : std::exchange(zone.values, {})) {
            zone.values[rewrite(key)] = value;
        }
        zone.values.erase(std::string());
    }
    for (Cycle& cycle : cycles) {
        cycle.key = rewrite(cycle.key);
    }
    std::erase_if(cycles, [](const Cycle& cycle) { return cycle.key.empty(); });
    for (Event& event : events) {
        for (Event::Action& action : event.actions) {
            action.key = rewrite(action.key);
        }
        std::erase_if(event.actions, [this](const Event::Action& action) {
            const bool ofCycle = occurrences(action.key, '.') == 2;
            return action.key.empty() ||
                   (ofCycle && std::ranges::count(cycles, itemAt(split(action.key, '.'), 1),
                                                  &Cycle::name) == 0);
        });
    }
    std::erase_if(events, [](const Event& event) { return event.actions.empty(); });
}

} // namespace biotope
