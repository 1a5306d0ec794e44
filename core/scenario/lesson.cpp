#include "core/scenario/lesson.h"
#include "core/scenario/scenario.h"

#include <set>

namespace biotope {

namespace {

/// Those of a list that have changed their name, and nothing that `isSame` looks at.
class Renames {
public:
    template <typename Items, typename IsSame>
    Renames(const Items& before, const Items& after, const IsSame& isSame)
    {
        // Of those whose names the other list lacks. Others may have come or gone meanwhile.
        const auto without = [](const Items& items, const Items& others) {
            std::set<std::string_view> names;
            for (const auto& other : others) {
                names.insert(other.name);
            }
            std::vector<const typename Items::value_type*> rest;
            for (const auto& item : items) {
                if (!names.contains(item.name)) {
                    rest.push_back(&item);
                }
            }
            return rest;
        };
        auto fresh = without(after, before);
        for (const auto* old : without(before, after)) {
            if (const auto same = std::ranges::find_if(
                    fresh, [&](const auto* item) { return isSame(*old, *item); });
                same != fresh.end()) {
                m_names[old->name] = (*same)->name;
                fresh.erase(same);
            }
        }
    }

    void apply(std::string& name) const
    {
        if (const auto found = m_names.find(name); found != m_names.end()) {
            name = found->second;
        }
    }

private:
    std::map<std::string, std::string> m_names;
};

class KeyRenames {
public:
    KeyRenames(const Scenario& before, const Scenario& after)
        : m_populations(before.populations, after.populations,
                        [](const auto& a, const auto& b) { return a.serial == b.serial; }),
          m_zones(before.habitat.zones, after.habitat.zones,
                  [](const Zone& a, const Zone& b) { return a.area == b.area; }),
          m_events(before.habitat.events, after.habitat.events,
                   [](const Event& a, const Event& b) { return a.actions == b.actions; }),
          m_cycles(before.habitat.cycles, after.habitat.cycles,
                   [](const Cycle& a, const Cycle& b) { return a.key == b.key; })
    {
    }

    void apply(std::string& key) const
    {
        Strings places = split(key, '@');
        Strings parts = split(places.front(), '.');
        applyToParts(parts);
        places.front() = joined(parts, '.');
        for (std::string& zone : std::span(places).subspan(1)) {
            m_zones.apply(zone);
        }
        key = joined(places, '@');
    }

private:
    // keys.h lists the forms.
    void applyToParts(std::span<std::string> parts) const
    {
        if (parts.size() > 2 && parts[0] == "events") {
            m_events.apply(parts[1]);
            parts = parts.subspan(2);
            if (parts.size() == 2 && std::ranges::count(Event::typeNames, parts[0]) > 0) {
                m_populations.apply(parts[1]);
                return;
            }
        }
        if (parts.size() == 3) {
            m_cycles.apply(parts[1]);
        } else if (parts.size() > 1) {
            m_populations.apply(parts[0]);
        }
        if (parts.size() == 4) {
            m_populations.apply(parts[2]);
        }
    }

    Renames m_populations;
    Renames m_zones;
    Renames m_events;
    Renames m_cycles;
};

} // namespace

void Lesson::followRenames(const Scenario& before, const Scenario& after)
{
    if (empty()) {
        return;
    }
    const KeyRenames renames(before, after);
    for (Control& control : controls) {
        renames.apply(control.key);
    }
    for (Chart& chart : charts) {
        for (std::string& curve : chart.curves) {
            renames.apply(curve);
        }
    }
}

Annotations Annotations::of(const Scenario& scenario)
{
    return {scenario.title, scenario.description, scenario.notes, scenario.lesson};
}

void Annotations::giveTo(Scenario& scenario) const
{
    scenario.title = title;
    scenario.description = description;
    scenario.notes = notes;
    scenario.lesson = lesson;
}

} // namespace biotope
