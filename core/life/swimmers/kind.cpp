#include "core/body/body_part.h"
#include "core/life/swimmers/swimmers.h"

#include <numeric>

namespace biotope::swimmers {

namespace {

BodyPlan body(const AgentStore& agents)
{
    return {.radius = {agents[parameter.mouth]},
            .largestRadius = agents[parameter.mouth],
            .topSpeed = {1, agents[column.pace].data()}};
}

float food(const AgentStore& agents, size_t row)
{
    return std::max(agents[column.energy][row], 0.F);
}

void initialise(const ActContext& context, Rows rows)
{
    for (size_t row = rows.begin; row < rows.end; ++row) {
        Random random = context.random(context.agents.idAt(row), "founder");
        context[column.heading][row] = random.angle();
        context[column.clock][row] = random.angle();
        context[column.frequency][row] = random.between(0.2F, 2);
        context[column.energy][row] = context[parameter.energy];
        context[column.body][row] = Body::random(random);
        context[column.brain][row] = Brain(Genome::fullyConnected(Percept::inputCount, 2, random),
                                           context[column.brain].pool());
    }
}

void complete(const ActContext& context, Rows rows, const ImportedValues& /*given*/)
{
    std::fill_n(&context[column.species][rows.begin], rows.size(), 0);
    takeShape(context, rows, [](size_t) { return Id(0); });
}

std::optional<Genome> fitBrain(const Settings& /*settings*/, const Genome& genome)
{
    if (genome.inputs != Percept::inputCount || genome.outputCount() != 2) {
        throw InputError(
            Text::tr("this brain has %1 inputs and %2 outputs, but swimmers need %3 and 2"),
            genome.inputs, genome.outputCount(), Percept::inputCount);
    }
    return std::nullopt;
}

void validate(const AgentStore& agents)
{
    if (std::ranges::any_of(agents[column.body].values(), &Body::empty) ||
        std::ranges::any_of(agents[column.founderBody].values(), &Body::empty) ||
        std::ranges::any_of(agents[column.brain].values(), &Brain::empty)) {
        throw InputError(Text::tr("a swimmer lacks its body or its brain"));
    }
    for (const Brain& brain : agents[column.brain].values()) {
        fitBrain(agents.settings(), brain.genome());
    }
}

void edited(const ActContext& context, size_t row, const Heredity& /*former*/)
{
    takeShape(context, {row, row + 1},
              [former = context[column.species][row]](size_t) { return former; });
}

Measurements measure(const Context& context)
{
    const size_t count = context.agents.size();
    const auto mean = [&](const auto& values) {
        return meanOf(std::accumulate(values.begin(), values.end(), 0.0), count);
    };
    const auto paired = std::ranges::count_if(context[column.pairs].values(),
                                              [](std::int32_t pairs) { return pairs > 0; });
    return {{"speed_mean", mean(context[column.pace].values())},
            {"segments_mean", mean(context[column.segments].values())},
            {"paired_share", meanOf(double(paired), count)},
            {"species", context.agents.groups().size()},
            {"generation_max",
             count > 0 ? std::ranges::max(context[column.generation].values()) : noValue},
            {"restarts", context[column.restarts][0]}};
}

} // namespace

KindSpec kind()
{
    return {
        .name = "swimmers",
        .label = Text::mark("Swimmers"),
        .parameters = parameter,
        .columns = column,
        .capacity = {1000000, 2000, {{parameter.count}, {parameter.maxCount}}},
        .verbs = {Verb::Eats, Verb::Flees, Verb::Marks},
        .statistics = {{"speed_mean", Text::mark("Net speed, mean"),
                        "The mean of the net distance that each swam in its latest 5 s, a second.",
                        true, "u/s"},
                       {"segments_mean", Text::mark("Segments, mean"),
                        "The mean number of segments in a body.", true},
                       {"paired_share", Text::mark("Share with pairs"),
                        "The share that has at least one pair of limbs.", true},
                       {"species", Text::mark("Living species"),
                        "The species that have living members."},
                       {"generation_max", Text::mark("Latest generation"),
                        "The highest generation among the living; founders are 0."},
                       {"restarts", Text::mark("Restarts"),
                        "How often they have started anew after an extinction."}},
        .measure = measure,
        .wholeOnly = {"restarts"},
        .makeBehaviour = make<Swimmers>,
        .anatomy = {.body = body, .food = food, .findsOwnKind = false},
        .founding = {.count = parameter.count,
                     .lifespan = parameter.lifespan,
                     .initialise = initialise,
                     .complete = complete,
                     .validate = validate},
        .genetics = {.genes = {Gene::in(column, column.frequency)},
                     .brain = column.brain,
                     .parts = {InheritedPart::in(bodyPart, column.body)},
                     .blind = column.blind,
                     .fitBrain = fitBrain,
                     .probe = probe,
                     .edited = edited,
                     .sourcesOfNovelty = {parameter.mutationRate, parameter.limbMutation,
                                          parameter.weightMutation, parameter.structureMutation,
                                          parameter.restart},
                     .senses = slice(blindness.choices, 1)},
        .appearance = appearance(),
        .tellingSeconds = 300};
}

} // namespace biotope::swimmers
