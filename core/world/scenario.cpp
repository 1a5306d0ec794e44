#include "core/world/scenario.h"

#include "core/base/machine.h"
#include "core/space/trail_field.h"

namespace biotope {

Arena Scenario::arena() const
{
    return {world[worldParameter::width], world[worldParameter::height],
            world.choice<Shape>(worldParameter::shape)};
}

Cells Scenario::trailCells() const
{
    return Cells::covering(arena(), world[worldParameter::trailCell]);
}

std::vector<Scenario::Entry> Scenario::entries() const
{
    std::vector<Entry> all;
    const auto list = [&](const QString& owner, const Settings& settings) {
        for (const Parameter* parameter : settings.parameters()) {
            all.push_back({owner, parameter, settings.value(*parameter)});
        }
    };
    list("world", world);
    for (const PopulationPlan& plan : populations) {
        list(plan.name, plan.settings);
    }
    return all;
}

Scenario::Entry Scenario::entry(const QString& key) const
{
    const QString owner = key.section('.', 0, 0).trimmed();
    const QString name = key.section('.', 1).trimmed();
    const auto plan = std::ranges::find_if(
        populations, [&](const PopulationPlan& p) { return sameName(p.name, owner); });
    if (plan != populations.end() || sameName(owner, "world")) {
        const Settings& settings = plan != populations.end() ? plan->settings : world;
        if (const Parameter* parameter = settings.find(name)) {
            return {plan != populations.end() ? plan->name : "world", parameter,
                    settings.value(*parameter)};
        }
    }
    QStringList keys;
    for (const Entry& known : entries()) {
        // A key without its owner is the commonest slip, and far from the right one by letters.
        if (sameName(known.parameter->key, key)) {
            keys = {known.key()};
            break;
        }
        keys << known.key();
    }
    throw InputError(Text::tr("unknown parameter \"%1\"; %2"), key, suggestion(key, keys));
}

void Scenario::set(const QString& key, double value)
{
    const Entry found = entry(key);
    found.parameter->check(found.key(), value);
    (found.owner == "world" ? world : populations[indexOf(found.owner)].settings)
        .set(*found.parameter, value);
}

void Scenario::set(const QString& key, const QString& text)
{
    const Entry found = entry(key);
    set(key, found.parameter->parse(found.key(), text));
}

Scenario Scenario::with(const std::map<QString, double>& values) const
{
    Scenario changed = *this;
    for (const auto& [key, value] : values) {
        changed.set(key, value);
    }
    return changed;
}
std::vector<Scenario::Drawable> Scenario::drawables() const
{
    std::vector<Drawable> all{{"background", Text::tr("Background"), groundColour}};
    for (const PopulationPlan& plan : populations) {
        all.push_back({plan.name, plan.name, plan.kind->colour, plan.kind->colourModes});
        for (const TrailChannel& trail :
             plan.kind->trails.first(plan.kind->trailsInUse(plan.settings))) {
            all.push_back({plan.name + '.' + trail.key, plan.name + ": " + translated(trail.label),
                           trail.colour});
        }
    }
    return all;
}

size_t Scenario::indexOf(const QString& population) const
{
    QStringList names;
    for (const PopulationPlan& plan : populations) {
        if (sameName(plan.name, population)) {
            return size_t(names.size());
        }
        names << plan.name;
    }
    throw InputError(Text::tr("there is no population \"%1\"; %2"), population,
                     suggestion(population, names));
}

void Scenario::checkNewName(const QString& name) const
{
    const auto fits = [](QChar letter) {
        return letter.isLetterOrNumber() || letter == '_' || letter == '-';
    };
    if (name.isEmpty() || name.size() > 40 || !name.front().isLetter() ||
        !std::ranges::all_of(name, fits)) {
        throw InputError(Text::tr("\"%1\" cannot name a population: begin with a letter, and use "
                                  "up to 40 letters, digits, _ and -"),
                         name);
    }
    const QStringList reserved{"world", "format",    "title", "description", "seed",
                               "links", "obstacles", "look",  "background"};
    if (reserved.contains(name, Qt::CaseInsensitive)) {
        throw InputError(Text::tr("\"%1\" is reserved and cannot name a population"), name);
    }
    if (std::ranges::any_of(
            populations, [&](const PopulationPlan& plan) { return sameName(plan.name, name); })) {
        throw InputError(Text::tr("there is already a population \"%1\""), name);
    }
}

void Scenario::addPopulation(const QString& name, const Kind& kind)
{
    checkNewName(name);
    if (populations.size() == maxPopulations) {
        throw InputError(Text::tr("a world may have at most %1 populations"), maxPopulations);
    }
    populations.push_back({name, &kind, Settings(kind.parameters)});
}

void Scenario::removePopulation(const QString& name)
{
    const auto plan = populations.begin() + std::ptrdiff_t(indexOf(name));
    std::erase_if(links, [&](const Link& link) {
        return link.subject == plan->name || link.object == plan->name;
    });
    renameOwners(looks, {{plan->name, QString()}});
    populations.erase(plan);
}

void Scenario::renamePopulation(const QString& name, const QString& newName)
{
    PopulationPlan& plan = populations[indexOf(name)];
    if (!sameName(plan.name, newName)) {
        checkNewName(newName);
    }
    for (Link& link : links) {
        for (QString* end : {&link.subject, &link.object}) {
            if (*end == plan.name) {
                *end = newName;
            }
        }
    }
    renameOwners(looks, {{plan.name, newName}});
    plan.name = newName;
}

std::vector<Verb> Scenario::verbsBetween(size_t subject, size_t object) const
{
    std::vector<Verb> verbs;
    for (const Verb verb : populations[subject].kind->verbs) {
        const bool needsTrail = verb == Verb::Follows || verb == Verb::Marks;
        if (subject != object && (!needsTrail || !populations[object].kind->trails.empty())) {
            verbs.push_back(verb);
        }
    }
    return verbs;
}

void Scenario::addLink(Link link)
{
    const size_t subject = indexOf(link.subject);
    const size_t object = indexOf(link.object);
    link.subject = populations[subject].name;
    link.object = populations[object].name;
    if (subject == object) {
        throw InputError(Text::tr("\"%1\" joins a population to itself"), link.sentence());
    }

    QStringList possible;
    for (const Verb verb : verbsBetween(subject, object)) {
        possible << Link{link.subject, verb, link.object}.sentence();
    }
    if (!possible.contains(link.sentence())) {
        for (const Verb verb : verbsBetween(object, subject)) {
            possible << Link{link.object, verb, link.subject}.sentence();
        }
        throw InputError(Text::tr("\"%1\" is not supported; links that would do: %2"),
                         link.sentence(),
                         possible.isEmpty() ? Text::tr("there are none") : possible.join(", "));
    }
    if (std::ranges::any_of(
            links, [&](const Link& other) { return other.sentence() == link.sentence(); })) {
        throw InputError(Text::tr("there is already a link \"%1\""), link.sentence());
    }
    linkRadius.check(linkRadius.key, link.radius);
    linkWeight.check(linkWeight.key, link.weight);
    if (link.verb == Verb::Marks && link.weight < 0) {
        throw InputError(Text::tr("\"%1\" cannot have a negative weight"), link.sentence());
    }
    links.push_back(link);
}

void Scenario::addObstacle(const Obstacle& obstacle)
{
    const auto far = float(2 * worldParameter::width.allowed.high);
    const auto near = [far](Vec2 end) { return std::abs(end.x) <= far && std::abs(end.y) <= far; };
    if (!near(obstacle.from) || !near(obstacle.to) ||
        !Range{0.01F, far}.contains(obstacle.radius)) {
        throw InputError(
            Text::tr(
                "an obstacle's coordinates must be within %1, and its radius from 0.01 to that"),
            far);
    }
    if (obstacles.size() == Obstacles::maxCount) {
        throw InputError(Text::tr("a world may have at most %1 obstacles"), Obstacles::maxCount);
    }
    obstacles.push_back(obstacle);
}

void Scenario::checkSize() const
{
    double bytes = 0;
    for (const PopulationPlan& plan : populations) {
        double agents = 0;
        for (const Parameter* parameter : plan.kind->parameters) {
            agents = std::max(agents, parameter->bytesEach * plan.settings.value(*parameter));
        }
        bytes += agents;
        if (const size_t channels = plan.kind->trailsInUse(plan.settings); channels > 0) {
            const size_t cells = trailCells().count();
            const double field =
                double(cells) *
                (TrailField::bytesPerCell + double(channels) * TrailField::bytesPerChannelCell);
            if (cells > TrailField::maxCells) {
                throw InputError(
                    Text::tr("the trail of %1 would have %2 cells and need %3, but the limit is %4 "
                             "cells; shrink the world or raise world.trail_cell"),
                    plan.name, cells, byteSizeText(field), TrailField::maxCells);
            }
            bytes += field;
        }
    }
    if (bytes > memoryLimit()) {
        throw InputError(Text::tr("this world would need %1 of memory, and there is only %2"),
                         byteSizeText(bytes), byteSizeText(memoryLimit()));
    }
}

std::uint64_t parseSeed(const QString& text)
{
    const auto seed = parseNumber<std::uint64_t>(text);
    if (!seed) {
        throw InputError(Text::tr("a seed is a whole number from 0 to %1, not \"%2\""), UINT64_MAX,
                         text);
    }
    return *seed;
}

} // namespace biotope
