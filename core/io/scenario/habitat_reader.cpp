#include "core/io/scenario/habitat_reader.h"
#include "core/io/codecs/base64.h"
#include "core/io/codecs/png_file.h"
#include "core/scenario/keys.h"
#include "core/scenario/scenario_edits.h"

namespace biotope {

namespace {

const Strings formKeys{"rect", "disc", "polygon", "strokes", "image"};

std::vector<float> numbersOf(const toml::node& node, const std::string& key, size_t count)
{
    const toml::array& list = listOf(node, key);
    if (list.size() != count) {
        throw InputError(Text::tr("\"%1\" needs a list of %2 numbers here, not of %3"), key, count,
                         list.size());
    }
    std::vector<float> numbers;
    for (const toml::node& number : list) {
        numbers.push_back(float(numberOf(number, key)));
    }
    return numbers;
}

class HabitatReader {
public:
    HabitatReader(TomlWalker& walker, const ScenarioContext& context, Scenario& scenario)
        : m_walker(walker), m_context(context), m_scenario(scenario)
    {
    }

    void readZone(const toml::node& table)
    {
        Zone zone;
        const toml::node* shape = nullptr;
        const Strings ofValues{"set", "solid", "current"};
        m_walker.forEntries(table, [&](const std::string& key, const toml::node& node) {
            if (containsName(formKeys, key)) {
                if (std::exchange(shape, &node) != nullptr) {
                    throw InputError(Text::tr("a zone has only one of %1"), joined(formKeys, ", "));
                }
                readShape(zone.area, lowerCase(key), node);
            } else if (sameName(key, "name")) {
                zone.name = textOf(node, key);
            } else if (sameName(key, "edge")) {
                zone.area.edge = float(
                    Parameter{.allowed = {0, Area::farthest}}.parse(key, writtenValue(node, key)));
            } else if (sameName(key, "colour") || sameName(key, "color")) {
                zone.colour = colourOf(textOf(node, key));
            } else if (!containsName(ofValues, key)) {
                refuseKey(key,
                          concatenated(concatenated(Strings{"name", "edge", "colour"}, formKeys),
                                       ofValues));
            }
        });
        if (shape == nullptr || zone.name.empty()) {
            throw InputError(Text::tr("a zone needs a name, and one of %1"),
                             joined(formKeys, ", "));
        }
        addZone(m_scenario, zone);
        readValues(table, '@' + zone.name);
    }

    void readCycle(const toml::node& table)
    {
        Cycle cycle;
        const Strings numbers{"low", "high", "period", "phase", "shape"};
        Strings missing{"key", "low", "high", "period"};
        m_walker.forEntries(table, [&](const std::string& key, const toml::node& node) {
            std::erase(missing, lowerCase(key));
            if (sameName(key, "name")) {
                cycle.name = textOf(node, key);
            } else if (sameName(key, "key")) {
                const Scenario::Entry driven = scheduledEntry(m_scenario, textOf(node, key));
                cycle.key = driven.key();
                cycle.low = cycle.high = driven.value;
            } else if (!containsName(numbers, key)) {
                refuseKey(key, concatenated(Strings{"name", "key"}, numbers));
            }
        });
        if (!missing.empty()) {
            throw InputError(Text::tr("this cycle lacks %1"), joined(missing, ", "));
        }
        addCycle(m_scenario, cycle);
        m_walker.forEntries(table, [&](const std::string& key, const toml::node& node) {
            if (containsName(numbers, key)) {
                m_scenario.set("cycles." + m_scenario.habitat.cycles.back().name + '.' + key,
                               writtenValue(node, key));
            }
        });
    }

    void readEvent(const toml::node& table)
    {
        Event event{.at = -1};
        const Strings types(Event::typeNames.begin(), Event::typeNames.end());
        m_walker.forEntries(table, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "name")) {
                event.name = textOf(node, key);
            } else if (sameName(key, "at")) {
                event.at = eventStep.parse(key, writtenValue(node, key));
            } else if (sameName(key, "until")) {
                event.until = eventEnd.parse(key, writtenValue(node, key));
            } else if (const ptrdiff_t type = indexOf(types, lowerCase(key)); type >= 0) {
                forKeys(node, {}, [&](const std::string& subject, const toml::node& value) {
                    Event::Action action{Event::ActionType(type), subject};
                    action.value = parameterOf(m_scenario, action)
                                       ->parse(subject, writtenValue(value, subject));
                    event.actions.push_back(checked(m_scenario, action));
                });
            } else {
                refuseKey(key, concatenated(Strings{"name", "at", "until"}, types));
            }
        });
        if (event.at < 0) {
            throw InputError(Text::tr("an event needs a step, as in at = 600"));
        }
        if (event.until && *event.until < event.at) {
            throw InputError(Text::tr("this event would end before it begins: \"until\" is a step, "
                                      "and not a length"));
        }
        m_events.add(event);
    }

private:
    /// A key without quotes, as in {plants.regrowth = 5}, is a table in a table to TOML.
    void forKeys(const toml::node& table, const std::string& prefix,
                 const std::function<void(const std::string&, const toml::node&)>& visit)
    {
        m_walker.forEntries(table, [&](const std::string& key, const toml::node& node) {
            node.is_table() ? forKeys(node, prefix + key + '.', visit) : visit(prefix + key, node);
        });
    }

    void readValues(const toml::node& table, const std::string& inZone)
    {
        m_walker.forEntries(table, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "set")) {
                forKeys(node, {}, [&](const std::string& name, const toml::node& value) {
                    m_scenario.set(name + inZone, writtenValue(value, name));
                });
            } else if (sameName(key, "solid")) {
                m_scenario.set(solidKey + inZone, writtenValue(node, key));
            } else if (sameName(key, "current")) {
                numbersOf(node, key, currentKeys.size());
                for (size_t axis = 0; axis < currentKeys.size(); ++axis) {
                    m_scenario.set(currentKeys[axis] + inZone,
                                   numberOf(listOf(node, key)[axis], key));
                }
            }
        });
    }

    void readShape(Area& area, const std::string& key, const toml::node& node)
    {
        area.form = Area::Form(indexOf(formKeys, key));
        if (area.form == Area::Form::Rect) {
            const auto sides = numbersOf(node, key, 4);
            area.points = {{sides[0], sides[1]}, {sides[2], sides[3]}};
        } else if (area.form == Area::Form::Disc) {
            const auto disc = numbersOf(node, key, 3);
            area.points = {{disc[0], disc[1]}};
            area.radius = disc[2];
        } else if (area.form == Area::Form::Picture) {
            area.picture = pictureAt(textOf(node, key));
        } else {
            m_walker.forItems(listOf(node, key), [&](const toml::node& item) {
                const auto numbers = numbersOf(item, key, area.form == Area::Form::Polygon ? 2 : 5);
                if (area.form == Area::Form::Polygon) {
                    area.points.push_back({numbers[0], numbers[1]});
                } else {
                    area.strokes.push_back(
                        {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, numbers[4]});
                }
            });
            m_walker.walkTo(node);
        }
        area.check();
    }

    std::shared_ptr<const Picture> pictureAt(const std::string& place) const
    {
        if (place.starts_with(embeddedPng) || m_context.folder.empty()) {
            return decodePicture(fromBase64(place.substr(embeddedPng.size())));
        }
        return readPicture(m_context.open(place));
    }

    TomlWalker& m_walker;
    const ScenarioContext& m_context;
    Scenario& m_scenario;
    EventAdder m_events{m_scenario};
};

} // namespace

void readHabitat(TomlWalker& walker, const toml::table& root, const ScenarioContext& context,
                 Scenario& scenario)
{
    HabitatReader reader(walker, context, scenario);
    // Each list may name the items of those before it, wherever it stands in the file.
    for (const auto& list : {std::pair{"zones", &HabitatReader::readZone},
                             {"cycles", &HabitatReader::readCycle},
                             {"events", &HabitatReader::readEvent}}) {
        walker.forEntries(root, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, list.first) && node.is_array()) {
                walker.forItems(*node.as_array(),
                                [&](const toml::node& item) { (reader.*list.second)(item); });
            }
        });
    }
}

} // namespace biotope
