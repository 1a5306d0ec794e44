#include "core/lab/contest.h"
#include "core/brain/rewiring.h"
#include "core/world/world.h"

namespace biotope {

namespace {

Scenario scenarioOfRound(const Contest& contest, Random& random)
{
    Scenario scenario = contest.scenario;
    // Nothing may add creatures or bring back mutation.
    scenario.habitat.events.clear();
    PopulationPlan& plan =
        scenario.populations[scenario.indexOf(scenario.serialOf(contest.population))];
    for (const ParameterHandle source : plan.kind->genetics.sourcesOfNovelty) {
        plan.settings.set(source, 0);
    }
    const ParameterHandle count = plan.kind->founding.count.value_or(ParameterHandle());
    plan.settings.set(count, double(std::max<size_t>(plan.settings.whole(count) / 2, 1) * 2));
    Strings fixed{plan.name + '.' + plan.settings.parameters()[count.index].key};
    for (const ParameterHandle source : plan.kind->genetics.sourcesOfNovelty) {
        fixed.push_back(plan.name + '.' + plan.settings.parameters()[source.index].key);
    }
    scenario.habitat.rewriteKeys([&](const std::string& key) {
        return contains(fixed, withoutZone(key)) ? std::string() : key;
    });
    scenario.seed = std::uint64_t(random.bits()) << 32;
    scenario.seed |= random.bits();
    return scenario;
}

Heredity handicapped(const Contest& contest, Heredity champion)
{
    champion.blind = contest.blind;
    if (!champion.brain) {
        // Without a brain, the naive are founders as they come.
        return {champion.kind};
    }
    if (contest.blind == Blindness::None) {
        champion.brain = contest.handicap == Contest::Handicap::Naive
                             ? nullptr
                             : std::make_shared<const Genome>(withoutHidden(*champion.brain));
    }
    return champion;
}

EditAgents drawnFrom(const std::vector<Heredity>& genomes, const AgentStore& founders,
                     Random& random)
{
    EditAgents edit{founders.serial()};
    founders.forMembers([&](size_t row) {
        edit.changes.emplace_back(founders.idAt(row), genomes[random.below(genomes.size())]);
    });
    return edit;
}

/// Odd ids are the champions' and even ones the rivals'. Places are random, so neither is favoured.
EditAgents lineUp(const Contest& contest, const AgentStore& founders, Random& random)
{
    EditAgents edit{founders.serial()};
    for (Id id = 1; id < founders.size(); id += 2) {
        const Heredity& champion = contest.champions[random.below(contest.champions.size())];
        edit.changes.emplace_back(id, champion);
        edit.changes.emplace_back(
            id + 1, contest.rivals.empty() ? handicapped(contest, champion)
                                           : contest.rivals[random.below(contest.rivals.size())]);
    }
    return edit;
}

/// The champions' share at the end, or nothing if nobody is left.
std::optional<double> play(const Contest& contest, size_t round, Machine& machine,
                           const Interruption& stopping)
{
    Random random(contest.scenario.seed, 0, round, "contest");
    World world(scenarioOfRound(contest, random), machine);
    const AgentStore& population = world.population(contest.population);
    world.apply(lineUp(contest, population, random));

    for (const auto& [name, genomes] : contest.others) {
        world.apply(drawnFrom(genomes, world.population(name), random));
    }
    std::vector<bool> isChampion(population.nextId());
    for (Id id = 1; id < isChampion.size(); id += 2) {
        isChampion[id] = true;
    }
    while (world.steps() < contest.steps && population.size() > 0 && !stopping.requested()) {
        world.step();
        const Id firstNew = isChampion.size();
        isChampion.resize(population.nextId());
        for (size_t row = 0; row < population.size(); ++row) {
            if (population.idAt(row) >= firstNew) {
                isChampion[population.idAt(row)] = isChampion[(*population.parents())[row]];
            }
        }
    }
    double champions = 0;
    for (size_t row = 0; row < population.size(); ++row) {
        champions += isChampion[population.idAt(row)] ? 1 : 0;
    }
    return population.size() > 0 ? std::optional(champions / double(population.size()))
                                 : std::nullopt;
}

} // namespace

std::vector<Heredity> contestantsOf(const World& world, const std::string& population)
{
    const AgentStore& living = world.population(population);
    if (living.kind().genetics.sourcesOfNovelty.empty()) {
        throw InputError(Text::tr("%1 have no brains"), population);
    }
    if (living.size() == 0) {
        throw InputError(Text::tr("none of %1 is alive"), population);
    }
    std::vector<Heredity> genomes;
    for (size_t row = 0; row < living.size(); ++row) {
        genomes.push_back(heredityOf(living, row));
    }
    return genomes;
}

bool Contest::chooseHandicap(const std::string& text)
{
    const Genetics& genetics = scenario.plan(scenario.serialOf(population)).kind->genetics;
    const bool blinds = caseFolded(text).starts_with("blind:");
    if (!genetics.brain && (blinds || sameName(text, "no-hidden"))) {
        throw InputError(Text::tr("%1 have no brains"), population);
    }
    if (blinds) {
        const Parameter classes{.type = ValueType::Choice, .choices = genetics.senses};
        blind = Blindness(1 + classes.parse("blind", after(text, ':')));
        return true;
    }
    handicap = sameName(text, "no-hidden") ? Handicap::NoHidden : Handicap::Naive;
    return sameName(text, "no-hidden") || sameName(text, "naive");
}

void Contest::keepOthers(const World& world)
{
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& other = world.population(index);
        if (&other != &world.population(population) && other.kind().genetics.inheritsAnything()) {
            other.forMembers(
                [&](size_t row) { others[world.nameOf(index)].push_back(heredityOf(other, row)); });
        }
    }
}

Contest::Result Contest::hold(int threads, const Proceed& proceed) const
{
    Result result;
    std::vector<double> shares;
    ParallelJobs::run(
        rounds, threads,
        [&](size_t round, Machine& machine, const Interruption& stopping) {
            const std::optional<double> share = play(*this, round, machine, stopping);
            return stopping.requested() ? ParallelJobs::Delivery() : [&, share] {
                shares.push_back(share.value_or(0.5));
                result.draws += share ? 0 : 1;
            };
        },
        proceed);
    result.rounds = shares.size();
    if (!shares.empty()) {
        const Estimate share = Estimate::of(shares);
        result.share = {share.mean, std::max(share.low, 0.0), std::min(share.high, 1.0)};
    }
    return result;
}

} // namespace biotope
