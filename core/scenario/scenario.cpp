#include "core/scenario/scenario.h"
#include "core/agents/agent_store.h"
#include "core/scenario/keys.h"

namespace biotope {

KindRegistry Scenario::availableKinds() const
{
    KindRegistry available = kinds;
    for (const KindPointer& kind : rules ? rules->kinds() : std::vector<KindPointer>()) {
        available.replace(kind);
    }
    return available;
}

Arena Scenario::arena() const
{
    return {world[worldParameter.width], world[worldParameter.height],
            world.choice<Shape>(worldParameter.shape)};
}

Cells Scenario::trailCells() const
{
    return Cells::covering(arena(), world[worldParameter.trailCell]);
}

std::string Scenario::Entry::title() const
{
    const std::string whose = owner == "world" ? Text::tr("World") : shownName(owner);
    return (subject.empty() ? whose : subject) + ": " + translated(parameter->label);
}

std::vector<Scenario::Entry> Scenario::entries() const
{
    return parameterEntries(*this);
}

Scenario::Entry Scenario::entry(const std::string& key) const
{
    return entryOf(*this, key);
}

void Scenario::set(const std::string& key, double value)
{
    const Entry found = entry(key);
    found.parameter->check(found.key(), value);
    found.store(*this, value);
}

void Scenario::set(const std::string& key, const std::string& text)
{
    const Entry found = entry(key);
    set(key, found.parameter->parse(found.key(), text));
}

Scenario Scenario::with(const std::map<Address, double>& values) const
{
    Scenario changed = *this;
    for (const Entry& entry : entries()) {
        if (const auto given = values.find(entry.address()); given != values.end()) {
            changed.set(entry.key(), given->second);
        }
    }
    return changed;
}

Scenario Scenario::withFreshSerials() const
{
    std::vector<Serial> serials(populations.size());
    std::ranges::generate(serials, [next = 0U]() mutable { return Serial(next++); });
    Scenario fresh = *this;
    fresh.renumber(serials);
    fresh.populationsMade = serials.size();
    return fresh;
}

void Scenario::renumber(const std::vector<Serial>& serials)
{
    for (Link& link : links) {
        link.subject = serials[indexOf(link.subject)];
        link.object = serials[indexOf(link.object)];
    }
    for (const auto& [address, look] : std::exchange(looks, {})) {
        if (address.population == noPopulation) {
            looks[address] = look;
        } else if (find(address.population) != nullptr) {
            looks[{serials[indexOf(address.population)], address.name}] = look;
        }
    }
    for (size_t index = 0; index < serials.size(); ++index) {
        populations[index].serial = serials[index];
    }
}

const PopulationPlan* Scenario::find(Serial population) const
{
    const auto found = std::ranges::find(populations, population, &PopulationPlan::serial);
    return found != populations.end() ? &*found : nullptr;
}

const PopulationPlan* Scenario::find(const std::string& name) const
{
    const std::string wanted = keyForm(name);
    const auto found = std::ranges::find_if(
        populations, [&](const PopulationPlan& plan) { return sameName(plan.name, wanted); });
    return found != populations.end() ? &*found : nullptr;
}

size_t Scenario::indexOf(Serial population) const
{
    const PopulationPlan* found = find(population);
    if (found == nullptr) {
        throw InputError(Text::tr("that population is no longer in the world"));
    }
    return size_t(found - populations.data());
}

Serial Scenario::serialOf(const std::string& name) const
{
    if (const PopulationPlan* found = find(name)) {
        return found->serial;
    }
    Strings names;
    for (const PopulationPlan& plan : populations) {
        names.push_back(plan.name);
    }
    throw InputError(Text::tr("there is no population \"%1\"; %2"), name, suggestion(name, names));
}

std::string Scenario::keyOf(const Address& address) const
{
    if (address.population == noPopulation && contains(address.name, '.')) {
        return address.name;
    }
    return (address.population == noPopulation ? "world" : plan(address.population).name) + '.' +
           address.name;
}

void Scenario::checkNewName(const std::string& name) const
{
    if (!fitsInKeys(name) || !isLetter(codePoints(name).front())) {
        throw InputError(Text::tr("\"%1\" cannot name a population: begin with a letter, and use "
                                  "up to 40 letters, digits, spaces, _ and -"),
                         name);
    }
    const Strings reserved{"world", "format",    "title", "description", "seed",
                           "links", "obstacles", "look",  "background"};
    // A file cannot have a list and a population of one name.
    const bool clashes = (!habitat.empty() && containsName(habitatLists, name)) ||
                         (rules && sameName(name, "rules")) ||
                         (!lesson.empty() && sameName(name, "lesson"));
    if (containsName(reserved, name) || clashes) {
        throw InputError(Text::tr("\"%1\" is reserved and cannot name a population"), name);
    }
    if (find(name) != nullptr) {
        throw InputError(Text::tr("there is already a population \"%1\""), name);
    }
}

Serial Scenario::addPopulation(const std::string& name, const KindPointer& kind)
{
    checkNewName(keyForm(name));
    if (populations.size() == maxPopulations) {
        throw InputError(Text::tr("a world may have at most %1 populations"), maxPopulations);
    }
    populations.push_back(
        {Serial(takeIds(populationsMade, 1)), keyForm(name), kind, Settings(kind->parameters)});
    return populations.back().serial;
}

void Scenario::removePopulation(Serial population)
{
    habitat.renamePopulation(plan(population).name, {});
    populations.erase(populations.begin() + std::ptrdiff_t(indexOf(population)));
    std::erase_if(links, [&](const Link& link) {
        return link.subject == population || link.object == population;
    });
    std::erase_if(looks, [&](const auto& look) { return look.first.population == population; });
}

void Scenario::renamePopulation(Serial population, const std::string& name)
{
    // Only its letter case may be changing, which would look like a clash with itself.
    Scenario others = *this;
    others.removePopulation(population);
    others.habitat = habitat;
    others.checkNewName(keyForm(name));
    habitat.renamePopulation(std::exchange(populations[indexOf(population)].name, keyForm(name)),
                             keyForm(name));
}

Link Scenario::parseLink(const std::string& sentence) const
{
    const Strings verbs(verbNames.begin(), verbNames.end());
    Strings words = split(simplified(sentence), ' ');
    // Names may have spaces.
    for (size_t word = 1; words.size() > 3 && word + 1 < words.size(); ++word) {
        if (containsName(verbs, words[word])) {
            words = {joined(slice(words, 0, word), ' '), words[word],
                     joined(slice(words, word + 1), ' ')};
        }
    }
    if (words.size() != 3) {
        throw InputError(
            Text::tr("a link has three words, as in \"hawks eats starlings\", not \"%1\""),
            sentence);
    }
    const ptrdiff_t verb = biotope::indexOf(verbs, lowerCase(words[1]));
    if (verb < 0) {
        throw InputError(Text::tr("unknown link \"%1\"; %2"), words[1],
                         suggestion(words[1], verbs));
    }
    return {serialOf(words[0]), Verb(verb), serialOf(words[2])};
}

std::string Scenario::sentence(const Link& link) const
{
    return plan(link.subject).name + ' ' + verbNames[size_t(link.verb)] + ' ' +
           plan(link.object).name;
}

std::string Scenario::shownSentence(const Link& link) const
{
    const Strings sentences{Text::tr("%1 eats %2"), Text::tr("%1 flees %2"),
                            Text::tr("%1 follows %2"), Text::tr("%1 marks %2")};
    return filled(sentences[size_t(link.verb)], shownName(plan(link.subject).name),
                  shownName(plan(link.object).name));
}

std::vector<Verb> Scenario::verbsBetween(size_t subject, size_t object) const
{
    std::vector<Verb> verbs;
    for (const Verb verb : populations[subject].kind->verbs) {
        const bool needsTrail = verb == Verb::Follows || verb == Verb::Marks;
        if (subject != object && !populations[object].kind->isField() &&
            (!needsTrail || !populations[object].kind->trails.channels.empty())) {
            verbs.push_back(verb);
        }
    }
    return verbs;
}

void Scenario::addLink(const Link& link)
{
    const size_t subject = indexOf(link.subject);
    const size_t object = indexOf(link.object);

    if (subject == object) {
        throw InputError(Text::tr("\"%1\" joins a population to itself"), sentence(link));
    }

    Strings possible;
    for (const Verb verb : verbsBetween(subject, object)) {
        possible.push_back(sentence({link.subject, verb, link.object}));
    }
    if (!contains(possible, sentence(link))) {
        for (const Verb verb : verbsBetween(object, subject)) {
            possible.push_back(sentence({link.object, verb, link.subject}));
        }
        throw InputError(Text::tr("\"%1\" is not supported; links that would do: %2"),
                         sentence(link),
                         possible.empty() ? Text::tr("there are none") : joined(possible, ", "));
    }
    if (std::ranges::any_of(links, [&](const Link& other) { return other.sameSentence(link); })) {
        throw InputError(Text::tr("there is already a link \"%1\""), sentence(link));
    }
    linkRadius.check(linkRadius.key, link.radius);
    linkWeight.check(linkWeight.key, link.weight);
    if (link.verb == Verb::Marks && link.weight < 0) {
        throw InputError(Text::tr("\"%1\" cannot have a negative weight"), sentence(link));
    }
    links.push_back(link);
}

void Scenario::addObstacle(const Obstacle& obstacle)
{
    const auto far = float(2 * worldParameter.all()[worldParameter.width.index].allowed.high);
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

bool fitsInKeys(const std::string& name)
{
    const auto fits = [](char32_t letter) {
        return isLetterOrNumber(letter) || letter == '_' || letter == '-';
    };
    return !name.empty() && letterCount(name) <= 40 && std::ranges::all_of(codePoints(name), fits);
}

std::uint64_t parseSeed(const std::string& text)
{
    const auto seed = parseNumber<std::uint64_t>(text);
    if (!seed) {
        throw InputError(Text::tr("a seed is a whole number from 0 to %1, not \"%2\""), UINT64_MAX,
                         text);
    }
    return *seed;
}

} // namespace biotope
