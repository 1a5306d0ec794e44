#include "core/base/text.h"
#include "core/io/scenario_file.h"

namespace biotope {
namespace {

QString quoted(const QString& text)
{
    QString escaped;
    for (const QChar letter : text) {
        if (letter == '"' || letter == '\\') {
            escaped += '\\' + QString(letter);
        } else if (letter.unicode() < 0x20 || letter.unicode() == 0x7f ||
                   (letter == '.' && text.count('.') > 100)) {
            escaped += QString("\\u%1").arg(int(letter.unicode()), 4, 16, QChar('0'));
        } else {
            escaped += letter;
        }
    }
    return '"' + escaped + '"';
}

QString explanation(const Parameter& parameter)
{
    return filled("# %1 (%2)\n", translated(parameter.help), parameter.allowedText());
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
            text += filled("%1 = %2\n", parameter.key,
                           parameter.type == ValueType::Choice ? quoted(parameter.text(value))
                                                               : parameter.text(value));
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

QString lookText(const Look& look, const Scenario::Drawable& drawable)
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

} // namespace

QByteArray scenarioText(const Scenario& scenario, Detail detail)
{
    // TOML's integers are signed, so the upper half of the seeds are written as text.
    const QString seed =
        scenario.seed > INT64_MAX ? quoted(toText(scenario.seed)) : toText(scenario.seed);
    QString text = filled("format = %1\ntitle = %2\ndescription = %3\nseed = %4\n", scenarioFormat,
                          quoted(scenario.title), quoted(scenario.description), seed);
    text += listText("links", scenario.links, [&](const Link& link) {
        return linkText(link, scenario.sentence(link), detail);
    });
    text += listText("obstacles", scenario.obstacles, obstacleText);
    text += "\n[world]\n" + settingsText(scenario.world, detail);
    for (const PopulationPlan& plan : scenario.populations) {
        const bool bare =
            std::ranges::all_of(plan.name, [](QChar letter) { return letter.unicode() < 0x80; });
        text += filled("\n[%1]\nkind = %2\n", bare ? plan.name : quoted(plan.name),
                       quoted(plan.kind->name)) +
                settingsText(plan.settings, detail);
    }
    QString looks;
    for (const Scenario::Drawable& drawable : scenario.drawables()) {
        if (const auto look = scenario.looks.find(drawable.address);
            look != scenario.looks.end() && look->second != Look{}) {
            looks += quoted(drawable.key) + " = " + lookText(look->second, drawable) + '\n';
        }
    }
    return (looks.isEmpty() ? text : text + "\n[look]\n" + looks).toUtf8();
}

} // namespace biotope
