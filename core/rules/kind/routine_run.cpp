#include "core/rules/kind/routine_run.h"

#include "core/base/no_value.h"
#include "core/rules/kind/tracer.h"
#include "core/rules/vm/scalar_interpreter.h"
#include "core/rules/vm/trace_recorder.h"

namespace biotope::rules {
namespace {

/// Links and traits may kill a kind whose own rules never would, which only the world can tell.
void checkCounts(const RoutineRun& run, const Binding& binding)
{
    for (const Attribute& attribute : binding.program.attributes) {
        for (const Binding::Group& group : binding.groups[size_t(attribute.populationRef)]) {
            const AgentStore& agents = *group.agents;
            if (attribute.name == "count" && agents.kind().written &&
                agents.births() + agents.deaths() > 0) {
                throw FaultError(faultOf(*run.script.module, binding.agents, attribute.pos,
                                         countIsNotTheLiving(agents.kind().label)));
            }
        }
    }
}

} // namespace

std::string countIsNotTheLiving(const std::string& className)
{
    return filled(
        Text::tr("%1.count is how many there were at the start, but these breed or die; count the "
                 "living with len(self.near(inf, %1)), or declare a parameter of your own"),
        className);
}

RulesFault faultOf(const Module& module, const AgentStore& agents, SourcePos pos, std::string cause)
{
    const Location location(module.files, pos);
    return {.population = agents.serial(),
            .file = location.file,
            .line = location.line,
            .column = location.column,
            .lineText = location.lineText,
            .cause = std::move(cause)};
}

Effects RoutineRun::change(const Subjects& subjects, PendingColumns& pending) const
{
    if (Tracer* tracer = situation.context->tracer) {
        tracer->observe(*this, subjects);
    }
    Binding binding(routine.program, situation);
    checkCounts(*this, binding);
    binding.writeTo(pending);
    RunOutcome outcome = runOn(binding, subjects);
    if (outcome.stop) {
        throw FaultError(faultAt(*outcome.stop));
    }
    return std::move(outcome.effects);
}

double RoutineRun::measure(bool total) const
{
    const AgentStore& agents = situation.agents;
    const Program& program = routine.program;
    const size_t rows = agents.stepped().size();
    const RunOutcome outcome = runOn(Binding(program, situation), Subjects::of(Rows{0, rows}));
    const auto [x, y, counted] = outcome.sums;
    const double sum = program.hasResult(1) ? std::sqrt(x * x + y * y) : x;
    if (outcome.stop || !std::isfinite(sum)) {
        agents.faults().noteInStatistic([&, &stop = outcome.stop] {
            const Method* method = script.declaration.method(routine.name);
            return stop ? faultAt(*stop)
                        : faultOf(*script.module, agents,
                                  method != nullptr ? method->pos()
                                                    : script.member(routine.name)->pos,
                                  Text::tr("its values add up to infinity"));
        });
        return noValue;
    }
    return total ? sum
                 : meanOf(sum, program.hasResult(Program::countsPart) ? size_t(counted)
                               : agents.kind().isField()              ? rows
                                                                      : agents.headcount());
}

void RoutineRun::trace(const Subjects& subject, Trace& into,
                       std::vector<Instrumentation::Stop> stops) const
{
    if (!into.files) {
        into.files = {script.module, &script.module->files};
        into.place = situation.agents.steppedPlace(subject.row(0));
    }
    try {
        const Program program = script.instrumented(routine, {true, std::move(stops)});
        const Binding binding(program, situation);
        TraceRecorder recorder(binding, into);
        Effects ignored;
        ScalarInterpreter(binding, &recorder).run(subject, ignored);
        recorder.finish();
    } catch (const CompileError&) {
        // With its notes, the method has grown past the limit.
        into.isCut = true;
    }
}

RulesFault RoutineRun::faultAt(const Stop& stop) const
{
    const FaultSite& site = routine.program.faultSites[size_t(stop.site)];
    RulesFault fault = faultOf(*script.module, situation.agents, site.pos,
                               site.describe(stop.shown[0], stop.shown[1]));
    fault.agent = situation.agents.steppedId(stop.subject.row(0));
    if (situation.context != nullptr) {
        fault.step = situation.context->step;
    }
    auto past = std::make_shared<Trace>();
    trace(stop.subject, *past);
    for (auto entry = past->entries.rbegin();
         entry != past->entries.rend() && entry->lastLine == 0 &&
         entry->turn == past->entries.back().turn;
         ++entry) {
        fault.values.insert(fault.values.begin(), entry->text);
    }
    removeDuplicates(fault.values);
    fault.trace = std::move(past);
    return fault;
}

} // namespace biotope::rules
