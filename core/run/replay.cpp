#include "core/run/replay.h"
#include "core/history/packed_state.h"

namespace biotope {

void Replay::prove(Moment moment) const
{
    const Timeline& timeline = journal[branch].timeline;
    const Timeline::Keyframe& keyframe = timeline.keyframeBefore(moment);
    const bool stored = keyframe.moment == moment && !keyframe.state->tables.empty();
    const Timeline::Check* check = timeline.openCheck(moment);
    if (stored || check == nullptr) {
        return;
    }
    walk(moment, check->moment);
}

RunState Replay::reach(Moment moment) const
{
    RunState reached = walk(moment, moment);
    Replay{journal, branch, budget, machine, &reached, progress}.prove(moment);
    return reached;
}

RunState Replay::walk(Moment from, Moment to) const
{
    try {
        return repeat(from, to);
    } catch (const InputError&) {
        // A command that fitted the world that was, may not fit the one that has come out.
        if (journal[branch].timeline.openCheck(to) != nullptr) {
            refuse();
        }
        throw;
    }
}

RunState Replay::repeat(Moment from, Moment to) const
{
    Timeline& timeline = journal[branch].timeline;
    const Timeline::Keyframe keyframe = timeline.keyframeBefore(from);
    const bool goesOn =
        known != nullptr && known->moment > keyframe.moment && known->moment <= from;
    RunState present =
        goesOn ? RunState(known->world->store(), known->ancestry, known->moment, machine)
               : RunState(unpacked(*keyframe.state), *keyframe.ancestry, keyframe.moment, machine);
    present.world->keepEvents();
    const Moment began = present.moment;
    for (bool made = !goesOn && keyframe.state->tables.empty();; made = true) {
        const auto check =
            std::ranges::lower_bound(timeline.checks, present.moment, {}, &Timeline::Check::moment);
        if (made && check != timeline.checks.end() && check->moment == present.moment) {
            if (!check->passed && check->hash != Timeline::Check::hashOf(*present.world)) {
                refuse();
            }
            check->passed = true;
            if (timeline.keyframeIsDue(present.moment)) {
                timeline.keep(present.moment, *present.world, present.ancestry, true);
                journal.fit(budget, branch);
            }
        }
        if (present.moment >= to) {
            return present;
        }
        if (progress) {
            progress(double(present.moment.step - began.step) / double(to.step - began.step + 1));
        }
        present.advance(timeline);
    }
}

void Replay::refuse() const
{
    journal.foreign = true;
    throw InputError(
        Text::tr("this version of Biotope does not repeat the saved run exactly, so only the "
                 "steps that were stored whole can be shown: %1"),
        storedSteps(journal[branch].timeline));
}

std::string storedSteps(const Timeline& timeline)
{
    Strings steps;
    for (const Timeline::Keyframe& keyframe : timeline.keyframes) {
        if (!keyframe.state->tables.empty()) {
            steps.push_back(toText(keyframe.moment.step));
        }
    }
    removeDuplicates(steps);
    if (constexpr size_t eachEnd = 10; steps.size() > 2 * eachEnd) {
        steps.erase(steps.begin() + eachEnd + 1, steps.end() - eachEnd);
        steps[eachEnd] = "…";
    }
    return joined(steps, ", ");
}

} // namespace biotope
