#include "core/base/text.h"
#include "core/io/png_file.h"
#include "core/io/scenario_file.h"
#include "core/io/toml_text.h"
#include "core/world/drawables.h"
#include "core/world/keys.h"
#include "core/world/rulebook.h"

namespace biotope {
namespace {

QString quoted(const QString& text)
{
    QString escaped;
    for (const QChar letter : text) {
        if (letter == '"' || letter == '\\') {
            escaped += '\\' + QString(letter);
        } else if (letter == '\n') {
            escaped += "\\n";
        } else if (letter.unicode() < 0x20 || letter.unicode() == 0x7f) {
            escaped += QString("\\u%1").arg(int(letter.unicode()), 4, 16, QChar('0'));
        } else {
            escaped += letter;
        }
    }
    return '"' + escaped + '"';
}

QString keyText(const QString& key)
{
    return isBareKey(key) ? key : quoted(key);
}

QString explanation(const Parameter& parameter)
{
    return filled("# %1 (%2)\n", translated(parameter.help).simplified(), parameter.allowedText());
}

QString valueText(const Parameter& parameter, double value)
{
    return parameter.type == ValueType::Choice ? quoted(parameter.text(value))
                                               : parameter.text(value);
}

QString settingsText(const Settings& settings, Detail detail)
{
    QString text;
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

QString linkText(const Link& link, const QString& sentence, Detail detail)
{
    QString options;
    if (link.radius != linkRadius.initial ||
        (detail != Detail::Changes && link.verb == Verb::Flees)) {
        options += ", radius = " + toText(link.radius);
    }
    if (link.weight != linkWeight.initial ||
        (detail != Detail::Changes && link.verb != Verb::Eats)) {
        options += ", weight = " + toText(link.weight);
    }
    return options.isEmpty() ? quoted(sentence) : "{link = " + quoted(sentence) + options + '}';
}

QString obstacleText(const Obstacle& wall)
{
    if (wall.from == wall.to) {
        return filled("{disc = [%1, %2], radius = %3}", wall.from.x, wall.from.y, wall.radius);
    }
    return filled("{wall = [%1, %2, %3, %4], radius = %5}", wall.from.x, wall.from.y, wall.to.x,
                  wall.to.y, wall.radius);
}

QString lookText(const Look& look, const Drawable& drawable)
{
    QStringList parts;
    if (!look.visible) {
        parts << "visible = false";
    }
    if (look.colour) {
        parts << "colour = " + quoted(hexOf(*look.colour));
    }
    if (std::ranges::count(drawable.modes, look.colourMode, &ColourMode::key) > 0) {
        parts << "mode = " + quoted(look.colourMode);
    }
    for (const BodyShape& shape : bodyShapes) {
        if (drawable.shape && look.shape == shape.glyph) {
            parts << "shape = " + quoted(shape.key);
        }
    }
    QStringList charts;
    for (const QString& chart : look.charts) {
        if (drawable.charts.contains(chart)) {
            charts << quoted(chart);
        }
    }
    if (!charts.isEmpty()) {
        parts << "charts = [" + charts.join(", ") + ']';
    }
    return '{' + parts.join(", ") + '}';
}

template <typename Items, typename Describe>
QString listText(const char* key, const Items& items, const Describe& describe)
{
    QString lines;
    for (const auto& item : items) {
        lines += "    " + describe(item) + ",\n";
    }
    return lines.isEmpty() ? lines : filled("%1 = [\n%2]\n", key, lines);
}

QString areaText(const Area& area)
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
        return "image = \"" + embeddedPng + encodePicture(*area.picture).toBase64() + "\"\n";
    }
}

QString zoneText(const Scenario& scenario, const Zone& zone)
{
    QString text = "\n[[zones]]\nname = " + quoted(zone.name) + '\n' + areaText(zone.area);
    if (zone.area.edge > 0) {
        text += filled("edge = %1\n", zone.area.edge);
    }
    if (zone.colour) {
        text += "colour = " + quoted(hexOf(*zone.colour)) + '\n';
    }
    QString values;
    for (const auto& [key, value] : zone.values) {
        const QString written = valueText(*scenario.entry(key + '@' + zone.name).parameter, value);
        (key == solidKey ? text : values) +=
            (key == solidKey ? "solid" : quoted(key)) + " = " + written + '\n';
    }
    return values.isEmpty() ? text : text + "[zones.set]\n" + values;
}

/// Nothing for the name that the item would be given anyway.
QString nameText(const QString& name, size_t index)
{
    return name == toText(index + 1) ? QString() : "name = " + quoted(name) + '\n';
}

QString cycleText(const Scenario& scenario, size_t index)
{
    const Cycle& cycle = scenario.habitat.cycles[index];
    QString text =
        "\n[[cycles]]\n" + nameText(cycle.name, index) + "key = " + quoted(cycle.key) + '\n';
    for (const Scenario::Entry& entry : cycleEntries(scenario, index)) {
        text += entry.parameter->key + " = " + valueText(*entry.parameter, entry.value) + '\n';
    }
    return text;
}

QString eventText(const Scenario& scenario, size_t index)
{
    const Event& event = scenario.habitat.events[index];
    std::array<QStringList, Event::deedNames.size()> byDeed;
    for (const Event::Action& action : event.actions) {
        byDeed[size_t(action.deed)]
            << quoted(action.key) + " = " + valueText(*parameterOf(scenario, action), action.value);
    }
    QString text =
        "\n[[events]]\n" + nameText(event.name, index) + filled("at = %1\n", qint64(event.at));
    for (size_t deed = 0; deed < byDeed.size(); ++deed) {
        if (!byDeed[deed].isEmpty()) {
            text += filled("[events.%1]\n%2\n", Event::deedNames[deed], byDeed[deed].join('\n'));
        }
    }
    return text;
}

QString habitatText(const Scenario& scenario)
{
    QString text;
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
QString rulesText(const RulesFile& file)
{
    const auto isAwkward = [](QChar letter) {
        return (letter.unicode() < 0x20 && letter != '\n' && letter != '\t') ||
               letter.unicode() == 0x7f;
    };
    const bool literal = file.text.endsWith('\n') && !file.text.contains("'''") &&
                         std::ranges::none_of(file.text, isAwkward);
    return "\n[[rules]]\nname = " + quoted(file.name) +
           "\ntext = " + (literal ? "'''\n" + file.text + "'''" : quoted(file.text)) + '\n';
}

bool fitsFormatOne(const Scenario& scenario)
{
    return scenario.habitat.empty() && !scenario.rules && scenario.notes.isEmpty() &&
           std::ranges::none_of(scenario.looks, [](const auto& entry) {
               return entry.second.shape || !entry.second.charts.isEmpty();
           });
}

} // namespace

QByteArray scenarioText(const Scenario& scenario, Detail detail)
{
    // TOML's integers are signed, so the upper half of the seeds are written as text.
    const QString seed =
        scenario.seed > INT64_MAX ? quoted(toText(scenario.seed)) : toText(scenario.seed);
    // A world that needs nothing newer stays open to older versions.
    const int format = fitsFormatOne(scenario) ? 1 : scenarioFormat;
    QString text = filled("format = %1\ntitle = %2\ndescription = %3\nseed = %4\n", format,
                          quoted(scenario.title), quoted(scenario.description), seed);
    text += listText("links", scenario.links, [&](const Link& link) {
        return linkText(link, scenario.sentence(link), detail);
    });
    text += listText("obstacles", scenario.obstacles, obstacleText);
    text += "\n[world]\n" + settingsText(scenario.world, detail);
    if (!scenario.notes.isEmpty()) {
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
    QString looks;
    for (const Drawable& drawable : drawablesOf(scenario)) {
        if (const auto look = scenario.looks.find(drawable.address);
            look != scenario.looks.end() && look->second != Look{}) {
            looks += quoted(drawable.key) + " = " + lookText(look->second, drawable) + '\n';
        }
    }
    text += looks.isEmpty() ? looks : "\n[look]\n" + looks;
    for (const RulesFile& file :
         scenario.rules ? scenario.rules->files() : std::vector<RulesFile>()) {
        text += rulesText(file);
    }
    return text.toUtf8();
}

} // namespace biotope
