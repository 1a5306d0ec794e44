#include "core/rules/kind/routine_run.h"
#include "core/base/no_value.h"
#include "core/rules/kind/tracer.h"
#include "core/rules/vm/scalar_interpreter.h"
#include "core/rules/vm/trace_recorder.h"

#include <numeric>

namespace biotope::rules {
namespace {

/// The standard deviation or the Gini coefficient of all the values, and not of a sample.
double spreadOf(std::vector<double>& values, Method::Summary summary)
{
    const auto count = double(values.size());
    const double mean = meanOf(std::accumulate(values.begin(), values.end(), 0.0), values.size());
    if (summary == Method::Gini) {
        std::ranges::sort(values);
    }
    double sum = 0;
    for (size_t rank = 0; rank < values.size(); ++rank) {
        const double away = values[rank] - mean;
        sum += away * (summary == Method::Gini ? 2 * double(rank) + 1 - count : away);
    }
    if (summary == Method::Deviation) {
        return std::sqrt(meanOf(sum, values.size()));
    }
    return mean > 0 ? sum / (count * count * mean) : mean == 0 && sum == 0 ? 0 : noValue;
}

/// Lists the values of those that count, among some rows or all.
RunOutcome collect(const Binding& binding, std::vector<double>& values,
                   const std::vector<bool>* among)
{
    RunOutcome outcome;
    const bool leavesOut = binding.program.hasResult(Program::countsPart);
    const bool isVector = binding.program.hasResult(1);
    outcome.stop =
        look(binding, {0, binding.agents.stepped().size()}, [&](Rows rows, const Results& results) {
            for (size_t lane = 0; lane < rows.size(); ++lane) {
                if (binding.agents.isMember(rows.begin + lane) &&
                    (among == nullptr || (*among)[rows.begin + lane]) &&
                    (!leavesOut || results[Program::countsPart][lane] != 0)) {
                    values.push_back(results[0][lane]);
                    outcome.sums[0] += results[0][lane];
                    outcome.sums[1] += isVector ? results[1][lane] : 0;
                }
            }
        });
    return outcome;
}

/// With `values`, it also lists them. A kernel that cannot be tabulated gives sums without a value.
RunOutcome evaluate(const RoutineRun& run, std::vector<double>* values,
                    const std::vector<bool>* among = nullptr)
{
    const AgentStore& agents = run.situation.agents;
    try {
        const Binding binding(run.routine.program, run.situation);
        return values != nullptr ? collect(binding, *values, among)
                                 : runOn(binding, Subjects::of(Rows{0, agents.stepped().size()}));
    } catch (const FaultError& error) {
        agents.faults().noteInStatistic([&] { return error.fault(); });
        return {.sums = {noValue}};
    }
}

} // namespace

// Links and traits may kill a kind whose own rules never would, which only the world can tell.
void RoutineRun::checkCounts(const Binding& binding) const
{
    for (const Attribute& attribute : binding.program.attributes) {
        for (const Binding::Group& group : binding.groups[size_t(attribute.populationRef)]) {
            const AgentStore& agents = *group.agents;
            if (attribute.name == "count" && routine.hook != Hook::Start && agents.kind().written &&
                agents.births() + agents.deaths() > 0) {
                throw FaultError(faultOf(*script.module, binding.agents, attribute.pos,
                                         countIsNotTheLiving(agents.kind().label)));
            }
        }
    }
}

std::string countIsNotTheLiving(const std::string& className)
{
    return filled(
        Text::tr("%1.count is how many there were at the start, but these breed or die; count the "
                 "living with len(%1), or declare a parameter of your own"),
        className);
}

RulesFault faultOf(const Module& module, const AgentStore& agents, SourcePos pos, std::string cause)
{
    return faultIn(module.files, agents, pos, std::move(cause));
}

Effects RoutineRun::change(const Subjects& subjects, PendingColumns& pending) const
{
    if (Tracer* tracer = situation.context->tracer) {
        tracer->observe(*this, subjects);
    }
    Binding binding(routine.program, situation);
    checkCounts(binding);
    binding.writeTo(pending);
    RunOutcome outcome = runOn(binding, subjects);
    if (outcome.stop) {
        throw FaultError(faultAt(*outcome.stop));
    }
    return std::move(outcome.effects);
}

std::vector<double> RoutineRun::values() const
{
    std::vector<double> values;
    if (const auto stop = evaluate(*this, &values).stop) {
        situation.agents.faults().noteInDrawing(&routine, [&] { return faultAt(*stop); });
        values.clear();
    }
    return values;
}

std::vector<double> RoutineRun::valueOfEach() const
{
    std::vector<double> values;
    const bool leavesOut = routine.program.hasResult(Program::countsPart);
    const auto stop =
        look(Binding(routine.program, situation), {0, situation.agents.stepped().size()},
             [&](Rows rows, const Results& results) {
                 for (size_t lane = 0; lane < rows.size(); ++lane) {
                     values.push_back(leavesOut && results[Program::countsPart][lane] == 0
                                          ? noValue
                                          : results[0][lane]);
                 }
             });
    if (stop) {
        throw FaultError(faultAt(*stop));
    }
    return values;
}

double RoutineRun::measure(Method::Summary summary, const std::vector<bool>* among) const
{
    const AgentStore& agents = situation.agents;
    const Program& program = routine.program;
    const size_t rows = agents.stepped().size();
    std::vector<double> values;
    const RunOutcome outcome =
        evaluate(*this, summary > Method::Total || among != nullptr ? &values : nullptr, among);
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
    if (summary > Method::Total) {
        return spreadOf(values, summary);
    }
    return summary == Method::Total
               ? sum
               : meanOf(sum, among != nullptr                         ? values.size()
                             : program.hasResult(Program::countsPart) ? size_t(counted)
                             : agents.kind().isField()                ? rows
                                                                      : agents.headcount());
}

void RoutineRun::beginTrace(Row row, Trace& trace) const
{
    if (!trace.files) {
        trace.files = {script.module, &script.module->files};
        trace.place = situation.agents.steppedPlace(row);
    }
}

void RoutineRun::trace(const Subjects& subject, Trace& into,
                       std::vector<Instrumentation::Stop> stops) const
{
    beginTrace(subject.row(0), into);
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

RulesFault RoutineRun::faultAt(const Stop& stop, const Program& program) const
{
    const FaultSite& site = program.faultSites[size_t(stop.site)];
    RulesFault fault = faultOf(*script.module, situation.agents, site.pos,
                               site.describe(stop.shown[0], stop.shown[1]));
    fault.agent = situation.agents.steppedId(stop.subject.row(0));
    if (situation.context != nullptr) {
        fault.step = situation.context->step;
    }
    // A turn has changed the world already, so only the whole step can be repeated.
    if (program.inTurn) {
        return fault;
    }
    Trace past;
    trace(stop.subject, past);
    return withTrace(std::move(fault), std::move(past));
}

RulesFault withTrace(RulesFault fault, Trace upToIt)
{
    const auto& entries = upToIt.entries;
    for (auto entry = entries.rbegin();
         entry != entries.rend() && entry->lastLine == 0 && entry->turn == entries.back().turn;
         ++entry) {
        fault.values.insert(fault.values.begin(), entry->text);
    }
    removeDuplicates(fault.values);
    fault.trace = std::make_shared<Trace>(std::move(upToIt));
    return fault;
}

} // namespace biotope::rules
