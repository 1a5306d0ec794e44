#include "core/history/timeline.h"

namespace biotope {
namespace {

constexpr size_t maxMarks = 2000;

} // namespace

Timeline::Timeline(const World& world, const Ancestry& ancestry, double budgetBytes)
    : m_budget(budgetBytes), m_last(world.steps())
{
    addKeyframe(world, ancestry);
}

double Timeline::bytes() const
{
    double total = 0;
    for (const Keyframe& keyframe : m_keyframes) {
        total += keyframe.bytes;
    }
    return total;
}

void Timeline::addKeyframe(const World& world, const Ancestry& ancestry, bool imported)
{
    const auto scenarioBytes = double(4096 + sizeof(Obstacle) * world.scenario().obstacles.size());
    Keyframe keyframe{{world.steps(), commands()},
                      world.store(),
                      ancestry,
                      scenarioBytes + ancestry.bytes(),
                      imported};
    for (const auto& tables : keyframe.state.tables) {
        for (const StoredTable& table : tables) {
            for (const auto& column : table.columns) {
                keyframe.bytes += double(column.bytes.capacity() + sizeof(column));
            }
        }
    }
    m_keyframes.push_back(std::move(keyframe));
    // An imported state cannot be made again by stepping, so it stays.
    while (bytes() > m_budget && m_keyframes.size() > (m_keyframes.back().imported ? 2 : 1)) {
        thin();
    }
}

void Timeline::thin()
{
    m_interval = std::min(2 * m_interval, std::uint64_t(1) << 40);
    std::vector<Keyframe> kept;
    bool anyImported = false;
    for (size_t index = 0; index < m_keyframes.size(); ++index) {
        Keyframe& keyframe = m_keyframes[index];
        anyImported = anyImported || keyframe.imported;
        if (index % 2 == 0 || (anyImported && index + 1 == m_keyframes.size())) {
            keyframe.imported = std::exchange(anyImported, false);
            kept.push_back(std::move(keyframe));
        }
    }
    m_keyframes = std::move(kept);
}

void Timeline::importState(const World& world, const Ancestry& ancestry)
{
    m_last = world.steps();
    addKeyframe(world, ancestry, true);
}

Timeline::Moment Timeline::reachable(Moment moment) const
{
    const auto next = std::ranges::upper_bound(m_keyframes, moment, {}, &Keyframe::moment);
    const std::uint64_t earlier = std::prev(next)->moment.step;
    return next != m_keyframes.end() && next->imported && moment.step > earlier ? momentOf(earlier)
                                                                                : moment;
}

void Timeline::extend(const World& world, const Ancestry& ancestry)
{
    m_last = world.steps();
    if ((m_last - first()) % m_interval == 0) {
        addKeyframe(world, ancestry);
    }
    for (const Serial extinct : world.extinctions()) {
        addMark({m_last, Mark::Cause::Extinction, world.scenario().plan(extinct).name});
    }
}

void Timeline::forgetOldest(const World& world, const Ancestry& ancestry)
{
    std::erase_if(m_keyframes, [this](const Keyframe& keyframe) {
        return keyframe.moment.commands < m_forgotten + maxCommands / 2;
    });
    if (m_keyframes.empty()) {
        addKeyframe(world, ancestry);
    }
    m_keyframes.front().imported = false;
    const Moment oldest = m_keyframes.front().moment;
    m_log.erase(m_log.begin(), m_log.begin() + std::ptrdiff_t(oldest.commands - m_forgotten));
    m_forgotten = oldest.commands;
    std::erase_if(m_marks, [&](const Mark& mark) { return mark.step < oldest.step; });
}

void Timeline::addMark(const Mark& mark)
{
    if (m_marks.size() == maxMarks) {
        m_marks.erase(m_marks.begin());
    }
    m_marks.push_back(mark);
    m_marks.back().commands = commands();
}

void Timeline::cut(Moment moment)
{
    std::erase_if(m_keyframes, [&](const Keyframe& keyframe) { return keyframe.moment > moment; });
    std::erase_if(m_marks,
                  [&](const Mark& mark) { return Moment{mark.step, mark.commands} > moment; });
    m_log.resize(moment.commands - m_forgotten);
    m_last = moment.step;
}

void Timeline::log(const Command& command, const World& world, const Ancestry& ancestry)
{
    m_log.push_back({m_last, command});
    if (m_log.size() > maxCommands) {
        forgetOldest(world, ancestry);
    }
    if (m_log.size() > 1 && continues(m_log[m_log.size() - 2], m_log.back())) {
        return;
    }
    const auto* set = std::get_if<SetParameter>(&command);
    addMark({m_last, set != nullptr ? Mark::Cause::Setting : Mark::Cause::Edit,
             set != nullptr ? world.scenario().keyOf(set->parameter) : QString()});
}

bool Timeline::continues(const Entry& earlier, const Entry& later)
{
    if (const auto *a = std::get_if<UseTool>(&earlier.command),
        *b = std::get_if<UseTool>(&later.command);
        a != nullptr && b != nullptr) {
        const bool held = later.step == earlier.step + 1 && b->from == b->to;
        return a->tool == b->tool && (held || (a->to == b->from && b->from != b->to));
    }
    constexpr std::uint64_t longestPause = 60;
    if (const auto *a = std::get_if<EditAgents>(&earlier.command),
        *b = std::get_if<EditAgents>(&later.command);
        a != nullptr && b != nullptr) {
        const auto genesOf = [](const EditAgents& edit) {
            QStringList keys;
            for (const auto& [agent, heredity] : edit.changes) {
                for (const auto& [key, value] : heredity.genes) {
                    keys << toText(agent) + key;
                }
            }
            return keys;
        };
        return a->population == b->population && !genesOf(*a).isEmpty() &&
               genesOf(*a) == genesOf(*b) && later.step - earlier.step <= longestPause;
    }
    const auto* a = std::get_if<SetParameter>(&earlier.command);
    const auto* b = std::get_if<SetParameter>(&later.command);
    return a != nullptr && b != nullptr && a->parameter == b->parameter &&
           later.step - earlier.step <= longestPause;
}

Timeline::Moment Timeline::momentOf(std::uint64_t step) const
{
    step = std::clamp(step, first(), last());
    return {step, m_forgotten + size_t(std::ranges::upper_bound(m_log, step, {}, &Entry::step) -
                                       m_log.begin())};
}

std::optional<Timeline::Moment> Timeline::beforeGesture(Moment moment) const
{
    if (moment.commands == m_forgotten) {
        return std::nullopt;
    }
    size_t begin = moment.commands - 1;
    while (begin > m_forgotten && continues(entry(begin - 1), entry(begin))) {
        --begin;
    }
    return Moment{entry(begin).step, begin};
}

const Timeline::Keyframe& Timeline::keyframeBefore(Moment moment) const
{
    return *std::prev(std::ranges::upper_bound(m_keyframes, moment, {}, &Keyframe::moment));
}

const Command* Timeline::commandAt(Moment moment) const
{
    return moment.commands < commands() && entry(moment.commands).step == moment.step
               ? &entry(moment.commands).command
               : nullptr;
}

} // namespace biotope
