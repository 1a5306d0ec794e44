#include "core/run/step_tracer.h"

#include "core/history/packed_state.h"
#include "core/rules/kind/tracer.h"

namespace biotope {

void StepTracer::remember(const Run& run)
{
    m_known = {run.place().branch, run.place().moment, run.world().store()};
}

TracedStep StepTracer::trace(const Run& run, const std::optional<AgentKey>& agent,
                             const std::vector<Breakpoint>& breakpoints)
{
    const Timeline& timeline = *run.timeline();
    const Moment present = run.place().moment;
    if (present.step <= timeline.first()) {
        throw InputError(Text::tr("no step has been taken yet"));
    }
    const auto refuse = [] {
        throw InputError(Text::tr("the last step was not taken by this version on the processor, "
                                  "and cannot be repeated; take another"));
    };
    const Moment before = timeline.momentOf(present.step - 1);
    if (timeline.leapsTo(present.step) ||
        timeline.reachable(before, run.journal().foreign) != before) {
        refuse();
    }
    const Timeline::Keyframe& keyframe = timeline.keyframeBefore(before);
    const bool goesOn = m_known && m_known->branch == run.place().branch &&
                        m_known->moment >= keyframe.moment && m_known->moment <= before;
    Moment moment = goesOn ? m_known->moment : keyframe.moment;
    const auto copy =
        goesOn ? std::make_unique<World>(m_known->state, run.world().machine())
               : std::make_unique<World>(unpacked(*keyframe.state), run.world().machine());
    const auto goTo = [&](Moment end) {
        while (moment < end) {
            advanceAlong(
                &timeline, moment, [&](const Command& command) { copy->apply(command); },
                [&] { copy->step(); });
        }
    };
    rules::Tracer tracer(agent, breakpoints);
    try {
        if (moment < before) {
            goTo(before);
            m_known = {run.place().branch, before, copy->store()};
        }
        copy->setTracer(&tracer);
        goTo({present.step, before.commands});
        copy->setTracer(nullptr);
        goTo(present);
    } catch (const Error&) {
        refuse();
    }
    if (copy->hash() != run.world().hash()) {
        refuse();
    }
    return {std::move(tracer.trace), tracer.hit};
}

std::string traceText(const Run& run, const std::string& population, Id agent)
{
    const World& world = run.world();
    const Serial serial = world.scenario().serialOf(population);
    const Trace trace = StepTracer().trace(run, AgentKey{serial, agent}).trace;
    const std::string& name = world.scenario().plan(serial).name;
    if (!trace.files) {
        throw InputError(Text::tr("no written rules ran for %1 %2 in step %3"), name, agent,
                         world.steps());
    }
    return filled(Text::tr("step %1, %2"), world.steps(), name + ' ' + toText(agent)) + '\n' +
           trace.text();
}

} // namespace biotope
