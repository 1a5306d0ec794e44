#include "core/rules/heredity/brains.h"
#include "core/behaviour/brain_inheritance.h"
#include "core/behaviour/speciation.h"
#include "core/rules/heredity/chance.h"

namespace biotope::rules {

namespace {

ParameterHandle usualParameter(const KindSpec& kind, const char* key)
{
    return handleOf(kind, key).value_or(ParameterHandle());
}

/// A creature's distance from a species is that of its brain from the founder's, and of each gene
/// as a share of its range.
void addSpecies(KindSpec& kind, ColumnHandle<Brain> brain, bool showsThem)
{
    const ColumnHandle<Id> species = kind.columns.addSpecies();
    const auto founderBrain =
        kind.columns.addInternal<Genome>("founder brain", anyValue, Schema::Per::Group);
    std::vector<std::pair<Gene, ColumnHandle<float>>> genes;
    for (const Gene& gene : kind.genetics.genes) {
        genes.emplace_back(gene, kind.columns.addInternal<float>("founder " + gene.key, anyValue,
                                                                 Schema::Per::Group));
    }
    // A child has its parent's species so far, and a founder has none.
    kind.genetics.classify = [=, limit = usualParameter(kind, "species_distance")](
                                 const ActContext& context, Rows rows) {
        AgentStore& agents = context.agents;
        const auto distance = [&](size_t row, size_t group, float) {
            double sum =
                compatibilityDistance(agents[brain][row].genome(), agents[founderBrain][group]);
            for (const auto& [gene, founders] : genes) {
                sum += std::abs(gene.get(agents, row) - agents[founders][group]) /
                       (gene.range.high - gene.range.low) / std::max(1.0, double(genes.size()) / 3);
            }
            return float(sum);
        };
        const auto found = [&](size_t row, size_t group) {
            agents[founderBrain][group] = agents[brain][row].genome();
            for (const auto& [gene, founders] : genes) {
                agents[founders][group] = float(gene.get(agents, row));
            }
        };
        classify(context, rows, [&](size_t row) { return agents[species][row]; },
                 {context[limit], distance, found});
    };
    kind.genetics.edited = [](const ActContext& context, size_t row, const Heredity&) {
        context.agents.kind().genetics.classify(context, {row, row + 1});
    };
    auto& modes = kind.appearance.colourModes;
    modes.insert(showsThem ? modes.begin() : modes.end(),
                 {"species", Text::mark("Species"),
                  paintEach([species](const AgentStore& agents, size_t row, const Style& style) {
                      return style.palette.distinct(agents[species][row]);
                  }),
                  ColourMode::Legend::Groups});
}

void addBrainStatistics(KindSpec& kind, ColumnHandle<Brain> brain)
{
    // The rules' own statistics hide these.
    for (const Statistic& statistic : {Statistic{"species", Text::mark("Living species")},
                                       {"hidden_mean", Text::mark("Hidden neurons, mean")},
                                       {"connections_mean", Text::mark("Connections, mean")}}) {
        if (std::ranges::count(kind.statistics, statistic.key, &Statistic::key) == 0) {
            kind.statistics.push_back(statistic);
        }
    }
    kind.measure = [others = kind.measure, brain,
                    outputs = kind.outputNames.size()](const ViewContext& context) {
        double hidden = 0;
        double connections = 0;
        for (const Brain& each : context[brain].values()) {
            hidden += double(each.neuronCount() - outputs);
            connections += double(each.connectionCount());
        }
        Measurements values = others(context);
        values.insert({{"species", double(context.agents.groups().size())},
                       {"hidden_mean", meanOf(hidden, context.agents.size())},
                       {"connections_mean", meanOf(connections, context.agents.size())}});
        return values;
    };
}

} // namespace

Inheritance addBrain(KindSpec& kind, const Class& declared)
{
    const Mind mind = declared.mind.value_or(Mind());
    const auto inputs = std::uint32_t(mind.inputs.size());
    const auto outputs = std::uint32_t(mind.outputs.size());
    const auto brain = kind.columns.addInternal<Brain>(mind.name);
    Genetics& genetics = kind.genetics;
    genetics.brain = brain;
    genetics.senses = mind.senses();
    genetics.blind = kind.columns.addInternal<std::uint8_t>("blind");
    genetics.fitBrain = [inputs, outputs, name = kind.name](
                            const Settings&, const Genome& genome) -> std::optional<Genome> {
        if (genome.inputs != inputs || genome.outputCount() != outputs) {
            throw InputError(
                Text::tr("this brain has %1 inputs and %2 outputs, but that of %3 has %4 and %5"),
                genome.inputs, genome.outputCount(), name, inputs, outputs);
        }
        return std::nullopt;
    };
    for (const char* key : {"weight_mutation", "structure_mutation", "crossing"}) {
        genetics.sourcesOfNovelty.push_back(usualParameter(kind, key));
    }
    kind.inputNames = mind.inputs;
    kind.outputNames = mind.outputs;
    kind.capacity.bytesEach += 1000 + 30.0 * inputs * outputs;
    kind.tellingSeconds = 120;
    for (const std::string& output : mind.outputs) {
        kind.externalControl.controls.push_back(
            kind.columns.add<float>({controlName(output), {}, ColumnRole::Internal, {-2, 1}, -2}));
        kind.externalControl.ranges.push_back({-1, 1});
    }
    addSpecies(kind, brain, !contains(declared.names(), "colour"));
    addBrainStatistics(kind, brain);

    return {[=](const ActContext& context, size_t row, Random& random) {
                context[brain][row] =
                    Brain(Genome::fullyConnected(inputs, outputs, random), context[brain].pool());
            },
            [brain, controls = kind.externalControl.controls,
             weights = usualParameter(kind, "weight_mutation"),
             step = usualParameter(kind, "weight_step"),
             structure = usualParameter(kind, "structure_mutation"),
             hidden = usualParameter(kind, "max_hidden")](const ActContext& context, const Kin& kin,
                                                          Random& random) {
                inheritBrain(context[brain], {kin.parent, kin.mate}, kin.child,
                             {context.at(weights, kin.parent), context.at(step, kin.parent),
                              context.at(structure, kin.parent), context.settings.whole(hidden)},
                             random);
                for (const ColumnHandle<float> control : controls) {
                    context[control][kin.child] = float(context[control].spec().initial);
                }
            },
            [=](const AgentStore& agents, size_t row) {
                const Brain& own = agents[brain][row];
                return !own.empty() && own.inputCount() == inputs &&
                       own.genome().outputCount() == outputs;
            }};
}

} // namespace biotope::rules
