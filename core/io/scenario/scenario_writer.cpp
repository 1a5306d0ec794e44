#include "core/io/codecs/base64.h"
#include "core/io/codecs/png_file.h"
#include "core/io/codecs/toml_text.h"
#include "core/io/scenario/scenario_file.h"
#include "core/measure/lesson_keys.h"
#include "core/scenario/drawables.h"
#include "core/scenario/keys.h"
#include "core/scenario/rulebook.h"
#include "core/text/text.h"

namespace biotope {
namespace {

bool isControl(char32_t code)
{
    return code < 0x20 || code == 0x7f;
}

/// A title may come from a file's name, which need not be UTF-8.
std::string quoted(const std::string& text)
{
    std::string escaped;
    for (const char32_t letter : codePoints(text)) {
        if (letter == '"' || letter == '\\') {
            escaped += '\\' + toUtf8(letter);
        } else if (letter == '\n') {
            escaped += "\\n";
        } else if (isControl(letter)) {
            escaped += "\\u" + hexText(letter, 4);
        } else {
            escaped += toUtf8(letter);
        }
    }
    return '"' + escaped + '"';
}

std::string keyText(const std::string& key)
{
    return isBareKey(key) ? key : quoted(key);
}

std::string explanation(const Parameter& parameter)
{
    return filled("# %1 (%2)\n", simplified(translated(parameter.help)), parameter.allowedText());
}

std::string valueText(const Parameter& parameter, double value)
{
    return parameter.type == ValueType::Choice ? quoted(parameter.text(value))
                                               : parameter.text(value);
}

std::string settingsText(const Settings& settings, Detail detail)
{
    std::string text;
    for (const Parameter& parameter : settings.parameters()) {
        const double value = settings.value(settings.handleOf(parameter));
        if (detail == Detail::Explained) {
            text += explanation(parameter);
        }
        if (detail != Detail::Changes || value != parameter.initial) {
            text += filled("%1 = %2\n", keyText(parameter.key), valueText(parameter, value));
        }
    }
    return text;
}

std::string linkText(const Link& link, const std::string& sentence, Detail detail)
{
    std::string options;
    if (link.radius != linkRadius.initial ||
        (detail != Detail::Changes && link.verb == Verb::Flees)) {
        options += ", radius = " + toText(link.radius);
    }
    if (link.weight != linkWeight.initial ||
        (detail != Detail::Changes && link.verb != Verb::Eats)) {
        options += ", weight = " + toText(link.weight);
    }
    return options.empty() ? quoted(sentence) : "{link = " + quoted(sentence) + options + '}';
}

std::string obstacleText(const Obstacle& wall)
{
    if (wall.from == wall.to) {
        return filled("{disc = [%1, %2], radius = %3}", wall.from.x, wall.from.y, wall.radius);
    }
    return filled("{wall = [%1, %2, %3, %4], radius = %5}", wall.from.x, wall.from.y, wall.to.x,
                  wall.to.y, wall.radius);
}

std::string lookText(const Look& look, const Drawable& drawable)
{
    Strings parts;
    if (!look.visible) {
        parts.push_back("visible = false");
    }
    if (look.colour) {
        parts.push_back("colour = " + quoted(hexOf(*look.colour)));
    }
    if (std::ranges::count(drawable.modes, look.colourMode, &ColourMode::key) > 0) {
        parts.push_back("mode = " + quoted(look.colourMode));
    }
    for (const BodyShape& shape : bodyShapes) {
        if (drawable.shape && look.shape == shape.glyph) {
            parts.push_back("shape = " + quoted(shape.key));
        }
    }
    Strings charts;
    for (const std::string& chart : look.charts) {
        if (contains(drawable.charts, chart)) {
            charts.push_back(quoted(chart));
        }
    }
    if (!charts.empty()) {
        parts.push_back("charts = [" + joined(charts, ", ") + ']');
    }
    return '{' + joined(parts, ", ") + '}';
}

template <typename Items, typename Describe>
std::string listText(const char* key, const Items& items, const Describe& describe)
{
    std::string lines;
    for (const auto& item : items) {
        lines += "    " + describe(item) + ",\n";
    }
    return lines.empty() ? lines : filled("%1 = [\n%2]\n", key, lines);
}

std::string areaText(const Area& area)
{
    const auto corner = [](Vec2 place) { return filled("[%1, %2]", place.x, place.y); };
    const auto stroke = [](const Obstacle& path) {
        return filled("[%1, %2, %3, %4, %5]", path.from.x, path.from.y, path.to.x, path.to.y,
                      path.radius);
    };
    switch (area.form) {
    case Area::Form::Rect:
        return filled("rect = [%1, %2, %3, %4]\n", area.points[0].x, area.points[0].y,
                      area.points[1].x, area.points[1].y);
    case Area::Form::Disc:
        return filled("disc = [%1, %2, %3]\n", area.points[0].x, area.points[0].y, area.radius);
    case Area::Form::Polygon:
        return listText("polygon", area.points, corner);
    case Area::Form::Painted:
        return listText("strokes", area.strokes, stroke);
    default:
        return "image = \"" + embeddedPng + toBase64(encodePicture(*area.picture)) + "\"\n";
    }
}

std::string zoneText(const Scenario& scenario, const Zone& zone)
{
    std::string text = "\n[[zones]]\nname = " + quoted(zone.name) + '\n' + areaText(zone.area);
    if (zone.area.edge > 0) {
        text += filled("edge = %1\n", zone.area.edge);
    }
    if (zone.colour) {
        text += "colour = " + quoted(hexOf(*zone.colour)) + '\n';
    }
    std::string values;
    for (const auto& [key, value] : zone.values) {
        const std::string written =
            valueText(*scenario.entry(key + '@' + zone.name).parameter, value);
        (key == solidKey ? text : values) +=
            (key == solidKey ? "solid" : quoted(key)) + " = " + written + '\n';
    }
    return values.empty() ? text : text + "[zones.set]\n" + values;
}

/// Nothing for the name that the item would be given anyway.
std::string nameText(const std::string& name, size_t index)
{
    return name == toText(index + 1) ? std::string() : "name = " + quoted(name) + '\n';
}

std::string cycleText(const Scenario& scenario, size_t index)
{
    const Cycle& cycle = scenario.habitat.cycles[index];
    std::string text =
        "\n[[cycles]]\n" + nameText(cycle.name, index) + "key = " + quoted(cycle.key) + '\n';
    for (const Scenario::Entry& entry : cycleEntries(scenario, index)) {
        text += entry.parameter->key + " = " + valueText(*entry.parameter, entry.value) + '\n';
    }
    return text;
}

std::string eventText(const Scenario& scenario, size_t index)
{
    const Event& event = scenario.habitat.events[index];
    std::array<Strings, Event::typeNames.size()> byDeed;
    for (const Event::Action& action : event.actions) {
        byDeed[size_t(action.type)].push_back(
            quoted(action.key) + " = " + valueText(*parameterOf(scenario, action), action.value));
    }
    std::string text = "\n[[events]]\n" + nameText(event.name, index) +
                       filled("at = %1\n", std::int64_t(event.at));
    if (event.until) {
        text += filled("until = %1\n", std::int64_t(std::max(event.at, *event.until)));
    }
    for (size_t type = 0; type < byDeed.size(); ++type) {
        if (!byDeed[type].empty()) {
            text += filled("[events.%1]\n%2\n", Event::typeNames[type], joined(byDeed[type], '\n'));
        }
    }
    return text;
}

std::string habitatText(const Scenario& scenario)
{
    std::string text;
    for (const Zone& zone : scenario.habitat.zones) {
        text += zoneText(scenario, zone);
    }
    for (size_t index = 0; index < scenario.habitat.cycles.size(); ++index) {
        text += cycleText(scenario, index);
    }
    for (size_t index = 0; index < scenario.habitat.events.size(); ++index) {
        text += eventText(scenario, index);
    }
    return text;
}

/// As it was typed, wherever TOML allows that.
std::string linesText(const std::string& text)
{
    const auto isAwkward = [](unsigned char letter) {
        return isControl(letter) && letter != '\n' && letter != '\t';
    };
    const bool literal = contains(text, '\n') && !text.ends_with('\'') && !contains(text, "'''") &&
                         std::ranges::none_of(text, isAwkward);
    return literal ? "'''\n" + text + "'''" : quoted(text);
}

std::string lessonText(const Scenario& scenario)
{
    const Lesson lesson = mended(scenario.lesson, scenario);
    if (lesson.empty()) {
        return {};
    }
    if (scenario.find("lesson") != nullptr) {
        throw InputError(
            Text::tr("rename the population \"%1\" first, because files have a list of that name"),
            "lesson");
    }
    const auto control = [](const Lesson::Control& each) {
        return each.label.empty()
                   ? quoted(each.key)
                   : filled("{key = %1, label = %2}", quoted(each.key), quoted(each.label));
    };
    const auto chart = [](const Lesson::Chart& each) {
        Strings keys;
        std::ranges::transform(each.curves, std::back_inserter(keys), quoted);
        const std::string list = '[' + joined(keys, ", ") + ']';
        return each.title.empty() ? list
                                  : filled("{title = %1, curves = %2}", quoted(each.title), list);
    };
    std::string text = "\n[lesson]\n" + listText("controls", lesson.controls, control) +
                       listText("charts", lesson.charts, chart);
    for (const Lesson::Page& page : lesson.pages) {
        text += filled("\n[[lesson.pages]]\ntitle = %1\ntext = %2\n", quoted(page.title),
                       linesText(page.text));
        text += page.until > 0 ? filled("until = %1\n", page.until) : std::string();
    }
    return text;
}

std::string rulesText(const RulesFile& file)
{
    std::string text =
        "\n[[rules]]\nname = " + quoted(file.name) + "\ntext = " + linesText(file.text) + '\n';
    for (const auto& [name, bytes] : file.data) {
        text += "data." + quoted(name) + " = \"" + toBase64(bytes) + "\"\n";
    }
    return text;
}

} // namespace

std::string scenarioText(const Scenario& scenario, Detail detail)
{
    // TOML's integers are signed, so the upper half of the seeds are written as text.
    const std::string seed =
        scenario.seed > INT64_MAX ? quoted(toText(scenario.seed)) : toText(scenario.seed);

    std::string text =
        filled("format = %1\ntitle = %2\ndescription = %3\nseed = %4\n", scenarioFormat,
               quoted(scenario.title), quoted(scenario.description), seed);
    text += listText("links", scenario.links, [&](const Link& link) {
        return linkText(link, scenario.sentence(link), detail);
    });
    text += listText("obstacles", scenario.obstacles, obstacleText);
    text += "\n[world]\n" + settingsText(scenario.world, detail);
    if (!scenario.notes.empty()) {
        text += "notes = " + quoted(scenario.notes) + '\n';
    }
    for (const PopulationPlan& plan : scenario.populations) {
        text += filled("\n[%1]\nkind = %2\n", keyText(plan.name), quoted(plan.kind->name));
        text += listText("traits", plan.kind->traits, quoted) + settingsText(plan.settings, detail);
        if (const auto start = scenario.habitat.starts.find(plan.name);
            start != scenario.habitat.starts.end()) {
            text += "start_in = " + quoted(start->second) + '\n';
        }
    }
    text += habitatText(scenario);
    std::string looks;
    for (const Drawable& drawable : drawablesOf(scenario)) {
        if (const auto look = scenario.looks.find(drawable.address);
            look != scenario.looks.end() && look->second != Look{}) {
            looks += quoted(drawable.key) + " = " + lookText(look->second, drawable) + '\n';
        }
    }
    text += looks.empty() ? looks : "\n[look]\n" + looks;
    text += lessonText(scenario);
    for (const RulesFile& file :
         scenario.rules ? scenario.rules->files() : std::vector<RulesFile>()) {
        text += rulesText(file);
    }
    return text;
}

} // namespace biotope
