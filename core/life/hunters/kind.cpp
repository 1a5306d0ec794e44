#include "core/brain/rewiring.h"
#include "core/life/hunters/hunters.h"

namespace biotope::hunters {
namespace {

BodyPlan body(const AgentStore& agents)
{
    const float largest = agents[parameter.size] / 2;
    return {.radius = {largest, agents[column.size].data()},
            .largestRadius = largest,
            .topSpeed = {agents[parameter.speed], agents[column.agility].data()}};
}

float food(const AgentStore& agents, size_t row)
{
    return std::max(agents[column.health][row], 0.F);
}

void initialise(const ActContext& context, Rows rows)
{
    const auto inputs = std::uint32_t(Tuning{context.settings}.inputs());
    for (size_t row = rows.begin; row < rows.end; ++row) {
        Random random = context.random(context.agents.idAt(row), "founder");
        context[column.heading][row] = random.angle();
        for (size_t gene = 0; gene < genesInUse(context.settings); ++gene) {
            context.agents[column.genes[gene]][row] = drawGene(context.settings, random);
        }
        context[column.brain][row] =
            Brain(Genome::fullyConnected(inputs, 2, random), context[column.brain].pool());
    }
}

void complete(const ActContext& context, Rows rows, const ImportedValues& given)
{

    for (size_t row = rows.begin; row < rows.end; ++row) {
        if (!given.has("health", row)) {
            context[column.health][row] = context[column.size][row] * context[parameter.health];
        }
        context[column.species][row] = 0;
    }
    classify(context, rows, [](size_t) { return Id(0); });
}

void validate(const AgentStore& agents)
{
    const auto& brain = agents[column.brain];
    const size_t inputs = Tuning{agents.settings()}.inputs();
    for (size_t row = 0; row < agents.size(); ++row) {
        if (brain[row].empty() || brain[row].genome().inputs != inputs ||
            brain[row].genome().outputCount() != 2) {
            throw InputError(Text::tr("the brain of hunter %1 needs %2 inputs and 2 outputs"),
                             agents.idAt(row), inputs);
        }
    }
}

std::optional<Genome> fitBrain(const Settings& settings, const Genome& genome)
{
    constexpr std::uint32_t plain = 2 * rayCount;
    constexpr std::uint32_t classed = 7 * rayCount;
    const auto inputs = std::uint32_t(Tuning{settings}.inputs());
    if ((genome.inputs != plain && genome.inputs != classed) || genome.outputCount() != 2) {
        throw InputError(
            Text::tr("this brain has %1 inputs and %2 outputs, but hunters need %3 or %4, and 2"),
            genome.inputs, genome.outputCount(), plain, classed);
    }
    if (genome.inputs == inputs) {
        return std::nullopt;
    }
    // A ray's kind and nearness against its channels for a wall and for four classes of body. The
    // two brains then agree about what touches the hunter, or about the mean of the classes.
    std::vector<InputShare> shares;
    for (NodeId ray = 0; ray < rayCount; ++ray) {
        for (NodeId channel = 0; channel < 5; ++channel) {
            for (const auto& [input, sign] :
                 {std::pair{2 * ray, channel == 0 ? -1.F : 1.F}, {2 * ray + 1, 1.F}}) {
                shares.push_back(inputs == classed
                                     ? InputShare{input, 7 * ray + channel, sign}
                                     : InputShare{7 * ray + channel, input,
                                                  sign * (channel == 0 ? 0.5F : 0.125F)});
            }
        }
    }
    return withInputs(genome, inputs, shares);
}

void edited(const ActContext& context, size_t row, const Heredity& former)
{
    const auto formerSize = float(former.genes.at("size"));
    // It stays as well fed as it was.
    context[column.health][row] =
        std::min(context[column.health][row] * (context[column.size][row] / formerSize), maxHealth);

    const Id formerSpecies = context[column.species][row];
    classify(context, {row, row + 1}, [formerSpecies](size_t) { return formerSpecies; });
}

Measurements measure(const Context& context)
{
    double hidden = 0;
    double connections = 0;
    std::int32_t latest = 0;
    for (size_t row = 0; row < context.agents.size(); ++row) {
        hidden += double(context[column.brain][row].neuronCount() - 2);
        connections += double(context[column.brain][row].connectionCount());
        latest = std::max(latest, context[column.generation][row]);
    }
    const size_t count = context.agents.size();
    return {{"kills", context[column.kills][0]},
            {"restarts", context[column.restarts][0]},
            {"species", context.agents.groups().size()},
            {"generation_max", count > 0 ? latest : noValue},
            {"hidden_mean", meanOf(hidden, count)},
            {"connections_mean", meanOf(connections, count)}};
}

} // namespace

KindSpec kind()
{
    return {.name = "hunters",
            .label = Text::mark("Hunters"),
            .parameters = parameter,
            .columns = column,
            .capacity = {1000000, 3000, {{parameter.count}, {parameter.maxCount}}},
            .verbs = {Verb::Eats, Verb::Flees, Verb::Marks},
            .statistics = {{"kills", Text::mark("Kills"),
                            "The prey that they have caught so far. Grazing does not count."},
                           {"restarts", Text::mark("Restarts"),
                            "How often they have started anew after an extinction."},
                           {"species", Text::mark("Living species"),
                            "The species that have living members."},
                           {"generation_max", Text::mark("Latest generation"),
                            "The highest generation among the living; founders are 0."},
                           {"hidden_mean", Text::mark("Hidden neurons, mean"),
                            "The mean number of hidden neurons in a brain."},
                           {"connections_mean", Text::mark("Connections, mean"),
                            "The mean number of connections in a brain."}},
            .measure = measure,
            .wholeOnly = {"kills", "restarts"},
            .makeBehaviour = make<Hunters>,
            .anatomy = {.body = body, .food = food},
            .founding = {.count = parameter.count,
                         .lifespan = parameter.lifespan,
                         .initialise = initialise,
                         .complete = complete,
                         .validate = validate},
            .genetics = {.genes = {Gene::in(column, column.size), Gene::in(column, column.agility),
                                   Gene::in(column, column.sight),
                                   Gene::in(column, column.rays, parameter.eyeGenes),
                                   Gene::in(column, column.spread, parameter.eyeGenes)},
                         .brain = column.brain,
                         .blind = column.blind,
                         .fitBrain = fitBrain,
                         .probe = probe,
                         .edited = edited,
                         .sourcesOfNovelty = {parameter.mutationRate, parameter.weightMutation,
                                              parameter.structureMutation, parameter.sexual,
                                              parameter.restart},
                         .senses = slice(blindness.choices, 1)},
            .appearance = appearance(),
            .tellingSeconds = 180,
            .externalControl = {{column.turn, column.throttle},
                                senses,
                                [](const Settings& settings) { return Tuning{settings}.inputs(); },
                                {{-1, 1}, {0, 1}},
                                {},
                                column.health}};
}

} // namespace biotope::hunters
