#include "core/rules/kind/tracer.h"
#include "core/rules/kind/compile.h"

namespace biotope::rules {
namespace {

/// It throws a CompileError for a condition that is not one expression.
Instrumentation::Stop stopFor(const Breakpoint& breakpoint, const Module& module)
{
    const auto file = std::ranges::find(module.files, breakpoint.file, &RulesFile::name);
    Instrumentation::Stop stop{{int(file - module.files.begin())}};
    const Strings lines = file != module.files.end() ? split(file->text, '\n') : Strings();
    for (const std::string& line : slice(lines, 0, size_t(breakpoint.line))) {
        stop.lineStart.offset = std::exchange(stop.lineEnd, stop.lineEnd + int(line.size()) + 1);
    }
    if (const std::string text = trimmed(breakpoint.condition); !text.empty()) {
        const Syntax tree = parse(text + '\n', 0);
        if (tree.size() != 1 ||
            (tree[0].kind > Syntax::Conditional && tree[0].kind < Syntax::List)) {
            refuse({},
                   Text::tr(
                       "a condition is one expression, such as self.energy < 0; compare with =="));
        }
        stop.condition = tree[0];
    }
    return stop;
}

/// Nothing if the method never gets to the line.
std::optional<Program> withBreakpoint(const Script& script, const Script::Routine& routine,
                                      const Breakpoint& breakpoint)
{
    Program program =
        script.instrumented(routine, {.stops = {stopFor(breakpoint, *script.module)}});
    for (const PopulationRef& wanted : program.populationRefs) {
        // The world keeps only those in order that its rules search.
        if (wanted.searched &&
            std::ranges::none_of(routine.program.populationRefs, [&](const PopulationRef& known) {
                return known.searched && known.form == wanted.form && known.name == wanted.name;
            })) {
            refuse({}, Text::tr("a condition can search only those that its method searches"));
        }
    }
    const bool stops = std::ranges::any_of(program.code.body, [&](const Instruction& each) {
        return each.op == Op::Require && program.faultSites[size_t(each.a)].cause == nullptr;
    });
    return stops ? std::optional(std::move(program)) : std::nullopt;
}

} // namespace

void Tracer::observe(const RoutineRun& run, const Subjects& subjects)
{
    const AgentStore& agents = run.situation.agents;
    for (size_t index = 0; m_agent && index < subjects.count; ++index) {
        if (follows(agents, subjects.row(index))) {
            run.trace(subjects.part(index, 1), trace);
        }
    }
    for (size_t index = 0; !hit && index < m_breakpoints.size(); ++index) {
        try {
            const Breakpoint& breakpoint = m_breakpoints[index];
            const auto program = withBreakpoint(run.script, run.routine, breakpoint);
            if (const auto stop = program ? runOn(Binding(*program, run.situation), subjects).stop
                                          : std::nullopt) {
                hit = {{agents.serial(), agents.steppedId(stop->subject.row(0))},
                       breakpoint.file,
                       breakpoint.line};
                Trace upToIt;
                run.trace(stop->subject, upToIt, {stopFor(breakpoint, *run.script.module)});
                hit->turns = upToIt.choiceOf(upToIt.entries.empty() ? Trace::noTurn
                                                                    : upToIt.entries.back().turn);
            }
        } catch (const CompileError&) {
            // problemWith() tells the user. It may still suit another class that calls the line.
        }
    }
}

bool Tracer::follows(const AgentStore& agents, Row row) const
{
    return m_agent && m_agent->population == agents.serial() &&
           agents.steppedId(row) == m_agent->id;
}

std::optional<Program> Tracer::instrument(const RoutineRun& run, bool notes) const
{
    const auto attempt = [&](const Instrumentation& wanted) -> std::optional<Program> {
        try {
            return run.script.instrumented(run.routine, wanted);
        } catch (const CompileError&) {
            return std::nullopt;
        }
    };
    Instrumentation all{notes};
    for (const Breakpoint& breakpoint : m_breakpoints) {
        try {
            if (withBreakpoint(run.script, run.routine, breakpoint)) {
                all.stops.push_back(stopFor(breakpoint, *run.script.module));
            }
        } catch (const CompileError&) {
            continue;
        }
    }
    return notes || !all.stops.empty() ? attempt(all) : std::nullopt;
}

void Tracer::reach(const RoutineRun& run, Row row, SourcePos pos)
{
    if (const AgentStore& agents = run.situation.agents; !hit) {
        const Location location(run.script.module->files, pos);
        hit = {{agents.serial(), agents.steppedId(row)}, location.file, location.line};
    }
}

std::optional<std::string> problemWith(const Breakpoint& breakpoint, const Rulebook& rules)
{
    std::optional<std::string> problem;
    for (const auto& script : scriptsIn(rules)) {
        for (const Script::Routine* routine : script->routines()) {
            try {
                if (routine->hook >= Hook::Start && routine->hook != Hook::Command &&
                    withBreakpoint(*script, *routine, breakpoint)) {
                    return std::nullopt;
                }
            } catch (const CompileError& error) {
                problem = error.cause;
            }
        }
    }
    return problem.value_or(Text::tr("no step can ever stop here"));
}

} // namespace biotope::rules
