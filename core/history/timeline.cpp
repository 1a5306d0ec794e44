#include "core/history/timeline.h"
#include "core/base/overloaded.h"
#include "core/history/packed_state.h"
#include "core/world/world.h"

namespace biotope {
namespace {

size_t batchBytes(const Command& command)
{
    size_t numbers = 0;
    std::visit(Overloaded{[&](const SetColumns& set) {
                              numbers = set.ids.size() * (set.columns.size() + 1);
                          },
                          [&](const AddAgents& adding) {
                              for (const ColumnValues& column : adding.columns) {
                                  numbers += column.second.size();
                              }
                          },
                          [&](const SetField& set) { numbers = set.values.size(); },
                          [&](const RemoveAgents& removal) { numbers = removal.ids.size(); },
                          [](const auto& /*small*/) {}},
               command);
    return sizeof(double) * numbers;
}

} // namespace

void Timeline::Keyframe::measure()
{
    bytes = double(4096 + sizeof(Obstacle) * state->scenario.obstacles.size() +
                   state->scenario.habitat.pixels() + 256 * state->scenario.habitat.events.size()) +
            ancestry->bytes();
    if (const auto& rules = state->scenario.rules) {
        for (const RulesFile& file : rules->files()) {
            for (const auto& data : file.data) {
                bytes += double(data.second.size());
            }
        }
    }
    for (const auto& tables : state->tables) {
        for (const StoredTable& table : tables) {
            for (const auto& column : table.columns) {
                bytes += double(column.bytes.capacity() + sizeof(column));
            }
        }
    }
}

std::uint64_t Timeline::Check::hashOf(const World& world)
{
    return std::stoull(world.hash().substr(0, 16), nullptr, 16);
}

Moment Timeline::momentOf(std::uint64_t step) const
{
    step = std::clamp(step, first(), last);
    const auto after = std::ranges::upper_bound(log, step, {}, &Entry::step);
    return {step, forgotten + size_t(after - log.begin())};
}

bool Timeline::contains(Moment moment) const
{
    const Entry* before = entry(moment.commands - 1);
    const Entry* after = entry(moment.commands);
    return moment >= keyframes.front().moment && moment.step <= last &&
           moment.commands >= forgotten && moment.commands <= end().commands &&
           (before == nullptr || before->step <= moment.step) &&
           (after == nullptr || after->step >= moment.step);
}

const Timeline::Keyframe& Timeline::keyframeBefore(Moment moment) const
{
    return *std::prev(std::ranges::upper_bound(keyframes, moment, {}, &Keyframe::moment));
}

const Timeline::Entry* Timeline::entry(size_t index) const
{
    return index - forgotten < log.size() ? log[index - forgotten].get() : nullptr;
}

const Command* Timeline::commandAt(Moment moment) const
{
    const Entry* next = entry(moment.commands);
    return next != nullptr && next->step == moment.step ? &next->command : nullptr;
}

const Timeline::Check* Timeline::openCheck(Moment moment) const
{
    const auto next = std::ranges::lower_bound(checks, moment, {}, &Check::moment);
    return next != checks.end() && !next->passed ? &*next : nullptr;
}

bool Timeline::leapsTo(std::uint64_t step) const
{
    const auto gap = std::ranges::lower_bound(gaps, step, {}, &Gap::to);
    return gap != gaps.end() && gap->from < step;
}

Moment Timeline::reachable(Moment moment, bool foreign) const
{
    moment = std::max(moment, keyframes.front().moment);
    const Keyframe& keyframe = keyframeBefore(moment);
    if (foreign && openCheck(moment) != nullptr) {
        // A start that is only a scenario may come out differently too.
        const bool stored = !keyframe.state->tables.empty() || &keyframe == &keyframes.back();
        return (stored ? keyframe : (&keyframe)[1]).moment;
    }
    const auto gap = std::ranges::upper_bound(gaps, keyframe.moment.step, {}, &Gap::to);
    if (gap != gaps.end() && moment.step > std::max(gap->from, keyframe.moment.step)) {
        return reachable(momentOf(std::max(gap->from, keyframe.moment.step)), foreign);
    }
    return moment;
}

bool Timeline::extend(const World& world)
{
    last = world.steps();
    for (const Serial extinct : world.extinctions()) {
        addMark(Mark::Cause::Extinction, world.scenario().plan(extinct).name);
    }
    // Ever further apart, so that there are only thousands in the longest run.
    constexpr std::uint64_t checksInADoubling = 4096;
    const bool due = keyframeIsDue(end());
    if (!due && last - checks.back().moment.step >=
                    std::max(shortestInterval, (last - first()) / checksInADoubling)) {
        addCheck(end(), world, true);
    }
    return due;
}

void Timeline::leap(std::uint64_t step)
{
    if (gaps.empty() || gaps.back().to != last) {
        gaps.push_back({last, step});
    }
    gaps.back().to = last = step;
}

bool Timeline::append(const Command& command, Gesture gesture, const Scenario& scenario)
{
    const bool continues = gesture != 0 && !log.empty() && log.back()->gesture == gesture;
    log.push_back(std::make_shared<const Entry>(Entry{last, gesture, command}));
    if (const auto* set = std::get_if<SetParameter>(&command); !continues) {
        addMark(set != nullptr ? Mark::Cause::Setting : Mark::Cause::Edit,
                set != nullptr ? scenario.keyOf(set->parameter) : std::string());
    }
    for (; m_weighed < log.size(); ++m_weighed) {
        m_batchBytes += batchBytes(log[m_weighed]->command);
    }
    return log.size() > maxCommands || m_batchBytes > maxBatchBytes;
}

void Timeline::forgetOldest()
{
    std::erase_if(keyframes, [this](const Keyframe& keyframe) {
        return keyframe.moment.commands < forgotten + std::max<size_t>(log.size() / 2, 1);
    });
    const Moment oldest = keyframes.front().moment;
    log.erase(log.begin(), log.begin() + std::ptrdiff_t(oldest.commands - forgotten));
    forgotten = oldest.commands;
    m_weighed = m_batchBytes = 0;
    std::erase_if(checks, [&](const Check& check) { return check.moment < oldest; });
    std::erase_if(marks, [&](const Mark& mark) { return mark.moment < oldest; });
}

double Timeline::keep(Moment moment, const World& world, const Ancestry& ancestry, bool passed,
                      std::shared_ptr<const WorldState> state)
{
    const auto place = std::ranges::lower_bound(keyframes, moment, {}, &Keyframe::moment);
    if (place != keyframes.end() && place->moment == moment) {
        return 0;
    }
    addCheck(moment, world, passed);
    Keyframe keyframe{moment,
                      state ? std::move(state)
                            : std::make_shared<const WorldState>(packed(world.store())),
                      std::make_shared<const Ancestry>(ancestry)};
    keyframe.measure();
    return keyframes.insert(place, std::move(keyframe))->bytes;
}

void Timeline::addCheck(Moment moment, const World& world, bool passed)
{
    const auto place = std::ranges::lower_bound(checks, moment, {}, &Check::moment);
    if (place == checks.end() || place->moment != moment) {
        checks.insert(place, {moment, Check::hashOf(world), passed});
    }
}

void Timeline::addMark(Mark::Cause cause, const std::string& subject)
{
    if (marks.size() >= maxMarks) {
        marks.erase(marks.begin());
    }
    marks.push_back({end(), cause, subject});
}

void Timeline::cut(Moment moment)
{
    const auto later = [&](const auto& item) { return item.moment > moment; };
    std::erase_if(keyframes, later);
    std::erase_if(checks, later);
    std::erase_if(marks, later);
    std::erase_if(gaps, [&](const Gap& gap) { return gap.from >= moment.step; });
    if (!gaps.empty()) {
        gaps.back().to = std::min(gaps.back().to, moment.step);
    }
    log.resize(moment.commands - forgotten);
    m_weighed = m_batchBytes = 0;
    last = moment.step;
    interval = shortestInterval;
}

bool Timeline::needs(const Keyframe& keyframe, bool foreign) const
{
    return &keyframe == &keyframes.front() || keyframe.moment == end() ||
           std::ranges::binary_search(gaps, keyframe.moment.step, {}, &Gap::to) ||
           (foreign && openCheck(keyframe.moment) != nullptr);
}

bool Timeline::canBeThinned(bool foreign) const
{
    return !std::ranges::all_of(keyframes,
                                [&](const Keyframe& keyframe) { return needs(keyframe, foreign); });
}

bool Timeline::thin(bool foreign)
{
    if (!canBeThinned(foreign)) {
        return false;
    }
    interval = std::min(2 * interval, World::maxSteps);
    std::vector<Keyframe> kept;
    for (const Keyframe& keyframe : keyframes) {
        if (needs(keyframe, foreign) ||
            keyframe.moment.step - kept.back().moment.step >= interval) {
            kept.push_back(keyframe);
        }
    }
    keyframes = std::move(kept);
    return true;
}

} // namespace biotope
