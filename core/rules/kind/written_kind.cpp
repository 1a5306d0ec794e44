#include "core/rules/kind/written_kind.h"
#include "core/rules/heredity/brains.h"
#include "core/rules/heredity/chance.h"
#include "core/rules/heredity/chromosomes.h"
#include "core/rules/heredity/conception.h"
#include "core/rules/kind/commands.h"
#include "core/rules/kind/looks.h"
#include "core/rules/kind/minds.h"
#include "core/rules/kind/networks.h"
#include "core/rules/kind/routine_run.h"
#include "core/rules/kind/scripted_behaviour.h"
#include "core/rules/syntax/vocabulary.h"
#include "core/scenario/rules_reload.h"
#include "core/scenario/scenario.h"

namespace biotope::rules {
namespace {

using ScriptPointer = std::shared_ptr<const Script>;

/// The engine reads these parameters itself, and so has limits for them.
std::optional<Range> limitsOf(const Class& declared, const std::string& name)
{
    if (declared.base == Class::Agent && (name == "count" || name == "max_count")) {
        return Range{0, maxAgents};
    }
    if (name == "cell") {
        return Range{1e-3, 1e6};
    }
    for (const BrainParameter& ofBrain : brainParameters) {
        if (declared.mind && name == ofBrain.key) {
            return Range{0, ofBrain.most};
        }
    }
    const bool isChance = std::ranges::any_of(declared.chromosomes, [&](const Loci& loci) {
        return contains(Strings{loci.frequency.parameter, loci.mutation.parameter,
                                loci.recombination.parameter},
                        name);
    });
    return isChance || name == declared.mutationKey() ? std::optional(Range{0, 1}) : std::nullopt;
}

/// A kernel is one table for the whole field, so no zone can set what it reads.
bool shapesKernel(const Script& script, const std::string& name)
{
    return std::ranges::any_of(script.kernels, [&](const Script::Routine& kernel) {
        return script.declaration.method(kernel.name)->reach.value_or(Setting()).parameter ==
                   name ||
               std::ranges::count(kernel.program.attributes, name, &Attribute::name) > 0;
    });
}

Parameter parameterOf(const Script& script, const Member& member)
{
    const Class& declared = script.declaration;
    constexpr double usualCrowd = 100'000;
    const double reach = member.name == "max_count" && !member.declared ? usualCrowd
                         : member.initial == 0                          ? 1
                                               : 4 * std::abs(member.initial);
    constexpr double largest = 1e9;
    const bool isOfBrain =
        declared.mind && std::ranges::count(brainParameters, member.name, &BrainParameter::key) > 0;
    Parameter parameter{
        .key = member.name,
        .label = labelOf(member.name),
        .help = member.help,
        .type = member.type == Type::Bool    ? ValueType::Switch
                : member.type == Type::Whole ? ValueType::Whole
                                             : ValueType::Real,
        .initial = member.initial,
        .slider = member.range.value_or(Range{member.initial < 0 ? -reach : 0, reach}),
        .allowed = member.range.value_or(Range{-largest, largest}),
        .byPlace =
            member.type != Type::Bool && member.name != "cell" && member.name != "max_count" &&
            !shapesKernel(script, member.name) &&
            !(isOfBrain && (member.name == "max_hidden" || member.name == "species_distance")),
        .group = declared.base == Class::Trait ? declared.name
                 : isOfBrain                   ? Text::mark("Evolution")
                                               : std::string()};
    if (const auto limits = limitsOf(declared, member.name)) {
        parameter.allowed = {std::max(parameter.allowed.low, limits->low),
                             std::min(parameter.allowed.high, limits->high)};
        if (const Term* term =
                termOf(member.name == declared.mutationKey() ? "mutation" : member.name);
            parameter.help.empty() && term != nullptr && term->place == Term::InClass) {
            parameter.help = term->help;
        }
    }
    parameter.slider = {std::max(parameter.slider.low, parameter.allowed.low),
                        std::min(parameter.slider.high, parameter.allowed.high)};
    // A slider for the count would fight with births and deaths.
    const bool shapesLinks = std::ranges::any_of(declared.networks, [&](const Network& network) {
        return member.name == "count" ||
               std::ranges::count(network.arguments, member.name, &Setting::parameter) > 0;
    });
    if (member.name == "cell" || shapesLinks ||
        (member.name == "count" && declared.base == Class::Agent && script.varies)) {
        parameter.effect = Effect::OnRestart;
    }
    parameter.check(member.name, member.initial);
    return parameter;
}

void addColumn(KindSpec& kind, const Class& declared, const Member& member)
{
    const Schema::Per per = declared.isFixed() ? Schema::Per::Cell : Schema::Per::Agent;
    const double largest = member.type == Type::Whole ? 0x1p63 : std::numeric_limits<double>::max();
    ColumnSpec spec{member.name, labelOf(member.name), ColumnRole::Trait,
                    member.range.value_or(Range{-largest, largest}), member.initial};
    if (member.form == Member::Gene) {
        spec.role = ColumnRole::Gene;
        kind.genetics.genes.push_back(
            member.type == Type::Whole
                ? Gene{spec.name, spec.label, spec.allowed, kind.columns.add<std::int64_t>(spec)}
                : Gene::in(kind.columns, kind.columns.add<float>(spec)));
    } else if (member.type == Type::Bool) {
        spec.allowed = {0, 1};
        kind.columns.add<std::uint8_t>(spec, per);
    } else if (member.type == Type::Whole) {
        kind.columns.add<std::int64_t>(spec, per);
    } else {
        kind.columns.add<double>(spec, per);
    }
    kind.capacity.bytesEach += member.type == Type::Bool ? 2 : member.form == Member::Gene ? 8 : 16;
}

void addMembers(KindSpec& kind, const ScriptPointer& script)
{
    const Class& declared = script->declaration;
    for (const Member& member : declared.members) {
        const bool taken =
            handleOf(kind, member.name) ||
            std::ranges::any_of(kind.columns.entries(), [&](const Schema::Entry& column) {
                return column.per == Schema::Per::Agent && column.spec.name == member.name;
            });
        if (taken) {
            refuse(member.pos,
                   Text::tr("%1 have \"%2\" already; choose another name, or use theirs without "
                            "declaring it"),
                   kind.name, member.name);
        }
        try {
            if (member.form == Member::Param) {
                kind.parameters.add(parameterOf(*script, member));
            } else {
                addColumn(kind, declared, member);
            }
        } catch (const InputError& error) {
            throw CompileError{member.pos, error.message()};
        }
    }
    for (const Script::Measure& measure : script->measures) {
        const std::string label = labelOf(measure.subject);
        const bool ofState = measure.key != measure.subject;
        kind.statistics.push_back({measure.key,
                                   ofState ? filled(Text::tr("%1, mean"), label) : label,
                                   {},
                                   !ofState || script->measures.size() == 1});
    }
    for (const Script::Routine& routine : script->histograms) {
        kind.histograms.push_back(
            {routine.name, labelOf(routine.name), [script, &routine](const ViewContext& context) {
                 const auto& [low, high] = script->declaration.method(routine.name)->bounds;
                 return Histogram::of(
                     RoutineRun{*script, routine, {context.agents, &context, &context}}.values(),
                     {valueOf(low, context.agents), valueOf(high, context.agents)});
             }});
    }
    addColourModes(kind, script);
}

/// What an Agent or a Field has before its members.
KindSpec bareKind(const ScriptPointer& script)
{
    const Class& declared = script->declaration;
    KindSpec kind{
        .name = declared.key(), .label = declared.name, .capacity = {0, 1}, .written = true};
    Scenario().addPopulation(usualNameOf(kind), std::make_shared<KindSpec>());
    kind.anatomy.findsOwnKind = false;
    // Fields come first and the World last. Built-in kinds, at 0, come before written ones.
    const auto order = int(&declared - script->module->classes.data());
    kind.startRank = declared.base == Class::World   ? INT32_MAX
                     : declared.base == Class::Field ? order - int(Module::maxClasses)
                                                     : order + 1;
    kind.phases = declared.takesTurns() ? 1 : declared.phases.size();
    kind.topology.grid = lowerCase(declared.grid);
    if (declared.base == Class::Agent) {
        kind.capacity = {maxAgents, 100};
        kind.verbs = {Verb::Marks};
        kind.columns.addVelocity();
        if (script->breeds) {
            kind.columns.addParent();
        }
        if (script->mates) {
            kind.columns.addSecondParent();
        }
    }
    describeBody(kind, script);
    return kind;
}

void declareCounts(KindSpec& kind, const Scripts& scripts)
{
    const Class& first = scripts.front()->declaration;
    if (first.isFixed()) {
        kind.topology = {first.base == Class::World ? Topology::Form::Single
                                                    : Topology::Form::Field,
                         handleOf(kind, "cell").value_or(ParameterHandle())};
    } else if (const auto count = handleOf(kind, "count"); count && first.base == Class::Agent) {
        kind.founding.count = count;
        kind.capacity.demands.push_back({*count});
    }
    const bool breeds =
        std::ranges::any_of(scripts, [](const ScriptPointer& script) { return script->breeds; });
    const Member* cap = first.member("max_count");
    if (const auto limit = handleOf(kind, "max_count");
        limit && breeds && (cap == nullptr || cap->declared)) {
        kind.capacity.demands.push_back({*limit});
    }
    auto& novelty = kind.genetics.sourcesOfNovelty;
    for (const ScriptPointer& script : scripts) {
        const auto mutation = handleOf(kind, script->declaration.mutationKey());
        if (mutation && kind.founding.count && (kind.written ? breeds : !novelty.empty())) {
            novelty.push_back(*mutation);
        }
    }
}

void declareFounding(KindSpec& kind, const Scripts& scripts, size_t hostGenes)
{
    Founding& founding = kind.founding;
    const auto drawGenes = [hostGenes](const ActContext& context, Rows rows) {
        const auto genes = std::span(context.agents.kind().genetics.genes).subspan(hostGenes);
        for (size_t row = rows.begin; row < rows.end && !genes.empty(); ++row) {
            Random random = context.random(context.agents.idAt(row), "genes");
            for (const Gene& gene : genes) {
                const double span = gene.range.high - gene.range.low;
                gene.set(context.agents, row,
                         gene.range.low + (gene.whole() ? double(random.below(size_t(span) + 1))
                                                        : span * random.uniform()));
            }
        }
    };
    founding.initialise = [host = founding.initialise, drawGenes](const ActContext& context,
                                                                  Rows rows) {
        if (host) {
            host(context, rows);
        }
        drawGenes(context, rows);
    };
    founding.complete = [host = founding.complete, scripts](const ActContext& context, Rows rows,
                                                            const ImportedValues& given) {
        if (host) {
            host(context, rows, given);
        }
        runStart(scripts, context, rows, given);
    };
    founding.adopt = [scripts, drawGenes](const ActContext& context) {
        const Rows all{0, context.agents.stepped().size()};
        drawGenes(context, all);
        runStart(scripts, context, all, {}, true);
    };
}

void declareMeasure(KindSpec& kind, const Scripts& scripts)
{

    kind.measure = [host = kind.measure, scripts](const ViewContext& context) {
        const ViewContext& whole = context.part != nullptr ? context.part->whole : context;
        Measurements values = host ? host(context) : Measurements();
        for (const ScriptPointer& script : scripts) {
            for (const Script::Measure& measure : script->measures) {
                values[measure.key] =
                    measure.routine
                        ? RoutineRun{*script, *measure.routine, {whole.agents, &whole, &whole}}
                              .measure(measure.summary,
                                       context.part != nullptr ? &context.part->rows : nullptr)
                        : noValue;
            }
        }
        return values;
    };
}

void declareSearches(KindSpec& kind, const Scripts& scripts)
{
    std::vector<PopulationRef> searched;
    for (const ScriptPointer& script : scripts) {
        for (const Script::Routine* routine : script->routines()) {
            std::ranges::copy_if(routine->program.populationRefs, std::back_inserter(searched),
                                 &PopulationRef::searched);
        }
    }
    kind.anatomy.findsOwnKind =
        kind.anatomy.findsOwnKind ||
        std::ranges::count(searched, PopulationRef::Own, &PopulationRef::form) > 0;
    kind.searches = [searched](const PopulationPlan& plan) {
        return std::ranges::any_of(searched, [&](const PopulationRef& populationRef) {
            return isAmong(plan, populationRef);
        });
    };
}

void declareHeredity(KindSpec& kind, const ScriptPointer& script)
{
    const Class& declared = script->declaration;
    std::vector<Inheritance> parts;
    if (declared.mind) {
        parts.push_back(addBrain(kind, declared));
    }
    for (const Loci& loci : declared.chromosomes) {
        parts.push_back(addChromosome(kind, loci, labelOf(loci.name)));
    }
    if (script->mates || !parts.empty()) {
        addConception(kind, std::move(parts));
    }
    if (declared.mind) {
        addSenses(kind, script);
    }
}

KindPointer build(const Scripts& scripts, const KindPointer& plain)
{
    const bool builtIn = plain && !plain->written;
    KindSpec kind = builtIn ? *plain : bareKind(scripts.front());
    const size_t hostGenes = kind.genetics.genes.size();
    kind.plain = plain;
    for (const ScriptPointer& script : scripts) {
        addMembers(kind, script);
        if (script->declaration.base == Class::Trait) {
            kind.traits.push_back(script->declaration.key());
        }
    }
    declareCounts(kind, scripts);
    declareFounding(kind, scripts, hostGenes);
    declareMeasure(kind, scripts);
    addNetworks(kind, scripts.front());
    addCommandTools(kind, *scripts.front());
    declareSearches(kind, scripts);
    declareHeredity(kind, scripts.front());
    kind.makeBehaviour = [scripts, host = kind.makeBehaviour] {
        return scriptedRules(scripts, host ? host() : nullptr);
    };
    for (const Gene& gene : kind.genetics.genes) {
        for (const char* ending : {"_mean", "_min", "_max"}) {
            if (std::ranges::count(kind.statistics, gene.key + ending, &Statistic::key) > 0) {
                throw InputError(Text::tr("the kind \"%1\" declares \"%2\" twice"), kind.name,
                                 gene.key + ending);
            }
        }
    }
    return KindRegistry().add(std::move(kind));
}

} // namespace

KindPointer kindOf(const Scripts& scripts, const KindPointer& plain)
{
    try {
        return build(scripts, plain);
    } catch (const InputError& error) {
        throw CompileError{scripts.back()->declaration.pos, error.message()};
    }
}

} // namespace biotope::rules
