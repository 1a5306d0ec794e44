#include "core/life/breeders/breeders.h"

namespace biotope::breeders {
namespace {

BodyPlan body(const AgentStore& agents)
{
    // Floats that are not negative order as their bits do, and this loop then runs on vectors.
    std::int32_t largest = 0;
    for (const float value : agents[column.bulk].values()) {
        largest = std::max(largest, std::bit_cast<std::int32_t>(value));
    }
    const float factor = agents[parameter.size] / std::sqrt(agents[parameter.minMass]);
    return {.radius = {factor, agents[column.bulk].data()},
            .largestRadius = factor * std::bit_cast<float>(largest),
            .topSpeed = {agents[parameter.acceleration] / agents[parameter.friction]}};
}

float food(const AgentStore& agents, size_t row)
{
    return float(agents[column.mass][row]) * agents[parameter.food];
}

// Kin live close together, so the mean density would give cells that are too large.
float cellSize(const AgentStore& agents, size_t count)
{
    return std::min(usualCellSize(agents, count), agents[parameter.view] + 1);
}

void initialise(const ActContext& context, Rows rows)
{
    const size_t kinds = context.settings.whole(parameter.species);
    const Tuning tuning{context.settings};
    for (size_t row = rows.begin; row < rows.end; ++row) {
        Random ofSpecies = context.lasting(context.agents.idAt(row) % kinds, "genotype");
        Random random = context.random(context.agents.idAt(row), "founder");
        context[column.genotype][row] = Genes::random(ofSpecies).number();
        context[column.individual][row] = Genes::random(random).number();
        context[column.mass][row] =
            tuning.minMass + Mass(random.below(size_t(2 * tuning.minMass) + 1));
    }
}

void complete(const ActContext& context, Rows rows, const ImportedValues& given)
{
    auto& mass = context[column.mass];

    for (size_t row = rows.begin; row < rows.end; ++row) {
        if (mass[row] > maxMass) {
            throw InputError(Text::tr("%1 must be from %2 to %3, not %4"), "mass", 1, maxMass,
                             mass[row]);
        }
        setMass(context.agents, row, mass[row]);
        context[column.species][row] = 0;
        if (context[column.cadaver][row] != 0) {
            context[column.stamina][row] = 0;
            context[column.genotype][row] = context[column.individual][row] = 0;
            continue;
        }
        context[column.latestGeneration][0] =
            std::max(context[column.latestGeneration][0], context[column.generation][row]);
        if (!given.has("stamina", row)) {
            context[column.stamina][row] = maxStamina(context.agents, row);
        }
        joinSpecies(context, row, 0);
    }
}

void follow(AgentStore& agents, size_t row, const std::string& /*column*/)
{
    setMass(agents, row, agents[column.mass][row]);
}

void validate(const AgentStore& agents)
{
    double total = 0;
    for (const Mass each : agents[column.mass].values()) {
        total += double(each);
    }
    if (total > 0x1p62) {
        throw InputError(Text::tr("%1 must be from %2 to %3, not %4"), "mass_total", 0, 0x1p62,
                         total);
    }
}

/// The digits of a creature's two numbers, as genes with names.
std::vector<Gene> genes()
{
    constexpr std::array keys{"breeding_mass", "newborn_mass", "view",   "goal",
                              "pursuit",       "courtship",    "escape", "caution"};
    std::vector<Gene> all;
    const auto addDigits = [&](ColumnHandle<std::int32_t> number, const std::string& prefix,
                               const std::string& qualifier) {
        std::int32_t place = Genes::maxNumber + 1;
        for (size_t gene = 0; gene < Genes::count; ++gene) {
            place /= 10;
            all.push_back({prefix + keys[gene],
                           traitLabels[gene],
                           {0, 9},
                           Gene::Digit{number, place},
                           {},
                           qualifier});
        }
    };
    addDigits(column.genotype, "species_", Text::mark("%1, species"));
    addDigits(column.individual, "own_", Text::mark("%1, own"));
    return all;
}

void edited(const ActContext& context, size_t row, const Heredity& /*former*/)
{
    joinSpecies(context, row, context[column.species][row]);
}

Measurements measure(const Context& context)
{
    Mass total = 0;
    for (const Mass each : context[column.mass].values()) {
        total += each;
    }
    return {{"mass_total", total},
            {"cadavers", context.agents.size() - context.agents.headcount()},
            {"species", context.agents.groups().size()},
            {"kills", context[column.kills][0]},
            {"generation_max", context[column.latestGeneration][0]}};
}

} // namespace

KindSpec kind()
{
    return {.name = "breeders",
            .label = Text::mark("Breeders"),
            .parameters = parameter,
            .columns = column,
            // A founder has the mass of up to three newborns.
            .capacity = {2000000, 200, {{parameter.count}}, 3},
            .verbs = {everyVerb.begin(), everyVerb.end()},
            .tools = {clusterTool},
            .statistics = {{"mass_total", Text::mark("Mass, total"),
                            "The mass of all creatures and cadavers."},
                           {"cadavers", Text::mark("Cadavers"),
                            "The cadavers that have not been eaten up.", true},
                           {"species", Text::mark("Living species"),
                            "The species that have living members.", true},
                           {"kills", Text::mark("Kills"),
                            "The breeders that other breeders have killed so far."},
                           {"generation_max", Text::mark("Latest generation"),
                            "The highest generation that there has been; founders are 0.", true}},
            .measure = measure,
            .wholeOnly = {"kills", "generation_max"},
            .makeBehaviour = make<Breeders>,
            .anatomy = {.body = body, .food = food, .cellSize = cellSize, .cellSlices = 4},
            .founding = {.count = parameter.count,
                         .initialise = initialise,
                         .complete = complete,
                         .follow = follow,
                         .validate = validate},
            .genetics = {.genes = genes(), .edited = edited},
            .appearance = appearance(),
            .tellingSeconds = 120};
}

} // namespace biotope::breeders
