#include "core/rules/kind/minds.h"
#include "core/agents/inspection.h"
#include "core/rules/kind/routine_run.h"
#include "core/rules/vm/scalar_interpreter.h"
#include "core/rules/vm/trace_recorder.h"

namespace biotope::rules {

namespace {

/// What a turn would see depends on those before it, so these keep what the last one saw.
std::string lastInputName(size_t input)
{
    return "input " + toText(input);
}

const Column<Brain>& brainsOf(const AgentStore& agents)
{
    return agents[agents.kind().genetics.brain.value_or(ColumnHandle<Brain>())];
}

/// The first phase that thinks, as the next step would run it. It stores nothing.
std::optional<Binding> rehearsalOf(const Script& script, ViewContext& next)
{
    const auto phase = std::ranges::find_if(
        script.phases, [](const Script::Routine& each) { return each.program.has(Op::Think); });
    if (phase == script.phases.end() || script.declaration.takesTurns()) {
        return std::nullopt;
    }
    ++next.step;
    return Binding(phase->program,
                   {next.agents, &next, &next,
                    saltOf(script, Hook::Step, 0, size_t(phase - script.phases.begin()))});
}

/// For some rows, into `inputs`, which has a row for each of them.
void copyInputs(const AgentStore& agents, const Thoughts& thoughts, Rows rows,
                std::span<float> inputs)
{
    const size_t count = agents.kind().inputNames.size();
    for (size_t input = 0; input < count; ++input) {
        const AnyColumn* last = agents.table().find(lastInputName(input));
        for (size_t row = rows.begin; last != nullptr && row < rows.end; ++row) {
            inputs[(row - rows.begin) * count + input] = float(last->number(row));
        }
    }
    thoughts.forEach(brainsOf(agents), count, [&](Row row, auto given, auto) {
        std::ranges::copy(given, &inputs[(row - rows.begin) * count]);
    });
}

void describe(const Script& script, ViewContext context, size_t row, Inspection& inspection)
{
    const KindSpec& kind = context.agents.kind();
    Effects effects;
    Trace trace{.files = {script.module, &script.module->files}};
    if (const auto binding = rehearsalOf(script, context)) {
        TraceRecorder recorder(*binding, trace);
        ScalarInterpreter(*binding, &recorder).run(Subjects::of(Rows{row, row + 1}), effects);
    }
    const Vec2 facing = unit(context.agents.velocity(row), {1, 0});
    for (const Trace::Ray& ray : trace.rays) {
        inspection.rays.push_back({inspection.rays.size() + 1, ray.heading,
                                   angleOf({dot(facing, ray.heading), cross(facing, ray.heading)}),
                                   ray.reach, ray.distance,
                                   ray.met.empty() ? Sighting::Nothing : Sighting::Other, ray.met});
    }
    const Brain& brain = brainsOf(context.agents)[row];
    inspection.activations.resize(brain.inputCount());
    copyInputs(context.agents, effects.thoughts, {row, row + 1}, inspection.activations);
    std::ranges::copy(brain.activations(), std::back_inserter(inspection.activations));
    inspection.inputNames = kind.inputNames;
    inspection.outputNames = kind.outputNames;
    inspection.sections.push_back(
        {Text::tr("Brain"),
         {{Text::tr("Hidden neurons"), toText(brain.neuronCount() - kind.outputNames.size())},
          {Text::tr("Connections"), toText(brain.connectionCount())}}});
}

std::vector<float> sensesOf(const Script& script, ViewContext context)
{
    const Rows all{0, context.agents.size()};
    std::vector<float> inputs(all.size() * context.agents.kind().inputNames.size());
    const auto binding = rehearsalOf(script, context);
    copyInputs(context.agents,
               binding ? runOn(*binding, Subjects::of(all)).effects.thoughts : Thoughts(), all,
               inputs);
    return inputs;
}

} // namespace

void addSenses(KindSpec& kind, const std::shared_ptr<const Script>& script)
{
    for (size_t input = 0; input < kind.inputNames.size() && script->declaration.takesTurns();
         ++input) {
        kind.columns.addInternal<float>(lastInputName(input));
    }
    kind.appearance.inspect = [others = kind.appearance.inspect, script](
                                  const ViewContext& context, size_t row, Inspection& inspection) {
        if (others) {
            others(context, row, inspection);
        }
        try {
            describe(*script, context, row, inspection);
        } catch (const Error&) {
            // The next step will meet the same, and tell of it.
            inspection.activations.clear();
        }
    };
    ExternalControl& control = kind.externalControl;
    control.senses = [script](const ViewContext& context) { return sensesOf(*script, context); };
    control.senseCount = [count = kind.inputNames.size()](const Settings&) { return count; };
    control.lags = script->declaration.takesTurns();
    if (script->reward) {
        control.rewards = [script, &reward = *script->reward](const ViewContext& context) {
            return RoutineRun{*script, reward, {context.agents, &context, &context}}.valueOfEach();
        };
    }
}

void remember(AgentStore& agents, const Thoughts& thoughts)
{
    const KindSpec& kind = agents.kind();
    if (thoughts.rows.empty() || !kind.genetics.brain) {
        return;
    }
    Column<Brain>& brains = agents[*kind.genetics.brain];
    // Where there are columns of the last inputs, they are the kind's last.
    const size_t inputs = kind.inputNames.size();
    const auto& columns = kind.columns.entries();
    const bool keepsInputs = columns.back().spec.name == lastInputName(inputs - 1);
    thoughts.forEach(brains, inputs, [&](Row row, auto given, auto memory) {
        brains[row].remember(memory);
        for (size_t input = 0; keepsInputs && input < inputs; ++input) {
            agents.declared(columns.size() - inputs + input).setNumber(row, given[input]);
        }
    });
}

} // namespace biotope::rules
