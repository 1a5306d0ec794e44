#include "core/lab/team.h"

#include "core/base/scope_exit.h"

#include <numeric>

namespace biotope {

namespace {

const PopulationPlan& steerable(const Scenario& scenario, const std::string& name)
{
    for (const PopulationPlan& plan : scenario.populations) {
        if (!plan.kind->externalControl.controls.empty() &&
            (name.empty() || plan.serial == scenario.serialOf(name))) {
            return plan;
        }
    }
    throw InputError(Text::tr("only hunters and written kinds with a brain can be steered"));
}

} // namespace

Team::Team(const WorldSource& source, const std::string& population, size_t slots, Machine& machine)
    : m_testbed(source), m_machine(machine)
{
    const auto world = m_testbed.begin(Trial(), machine);
    const PopulationPlan& plan = steerable(world->scenario(), population);
    const AgentStore& store = world->population(plan.serial);
    const ExternalControl& control = plan.kind->externalControl;
    if (!control.rewards && !control.wealth) {
        throw InputError(Text::tr("the rules of %1 have no method reward(self)"), plan.name);
    }
    m_population = plan.name;
    m_serial = plan.serial;
    m_senseCount = control.senseCount(store.settings());
    m_ranges = control.ranges;
    for (const ColumnHandle<float> column : control.controls) {
        m_outputs.push_back(after(store[column].spec().name, '_'));
    }
    slots = slots > 0 ? slots : store.size();
    Parameter{.allowed = {1, double(plan.kind->capacity.agents)}}.check("slots", double(slots));
    m_members.resize(slots);
}

const World& Team::world() const
{
    if (!m_world) {
        throw InputError(Text::tr("reset it first"));
    }
    return *m_world;
}

std::vector<Id> Team::ids() const
{
    std::vector<Id> all(slots());
    std::ranges::transform(m_members, all.begin(), &Member::id);
    return all;
}

Team::Report Team::reset(std::uint64_t seed)
{
    ScopeExit unusable([this] { m_world.reset(); });
    m_world = m_testbed.begin(Trial{{}, m_testbed.forking(seed)}, m_machine);
    m_slotOf.clear();
    std::vector<size_t> all(slots());
    std::iota(all.begin(), all.end(), 0);
    fill(all);
    Report report{senses(), std::vector<double>(slots()), std::vector<std::uint8_t>(slots())};
    unusable.dismiss();
    return report;
}

void Team::findRows()
{
    for (Member& member : m_members) {
        member.row = noRow;
    }
    m_slotsByRow.clear();
    const AgentStore& store = agents();
    for (Row row = 0; row < store.size(); ++row) {
        if (const auto found = m_slotOf.find(store.idAt(row)); found != m_slotOf.end()) {
            m_members[m_slotsByRow.emplace_back(found->second)].row = row;
        }
    }
}

// The youngest come first, since they have a whole life ahead.
void Team::fill(const std::vector<size_t>& slots)
{
    for (const size_t slot : slots) {
        m_slotOf.erase(m_members[slot].id);
    }
    std::vector<Id> free;
    std::ranges::copy_if(agents().ids().values(), std::back_inserter(free),
                         [&](Id agent) { return !m_slotOf.contains(agent); });
    std::ranges::sort(free, std::greater());
    if (const size_t lacking = slots.size() - std::min(slots.size(), free.size()); lacking > 0) {
        AddAgents newcomers{m_serial, {{"x", {}}, {"y", {}}}};
        for (size_t index = 0; index < lacking; ++index) {
            Random random(m_world->scenario().seed, m_world->steps(), index, "team");
            const Vec2 place = m_world->arena().randomPlace(random);
            newcomers.columns[0].second.push_back(place.x);
            newcomers.columns[1].second.push_back(place.y);
        }
        const Id first = m_world->apply(newcomers).agent.value_or(AgentKey()).id;
        free.resize(slots.size());
        std::iota(free.end() - ptrdiff_t(lacking), free.end(), first);
    }
    for (size_t index = 0; index < slots.size(); ++index) {
        m_slotOf[m_members[slots[index]].id = free[index]] = slots[index];
    }
    findRows();
}

void Team::steer(std::span<const double> actions)
{
    SetColumns command{m_serial};
    for (const size_t slot : m_slotsByRow) {
        command.ids.push_back(m_members[slot].id);
    }
    for (size_t output = 0; output < m_outputs.size(); ++output) {
        auto& values =
            command.columns.emplace_back("steer_" + m_outputs[output], std::vector<double>())
                .second;
        for (const size_t slot : m_slotsByRow) {
            values.push_back(std::clamp(actions[slot * m_outputs.size() + output],
                                        m_ranges[output].low, m_ranges[output].high));
        }
    }
    m_world->apply(command);
}

void Team::addWealth(std::vector<double>& rewards, double sign) const
{
    const AgentStore& store = agents();
    if (const auto wealth = store.kind().externalControl.wealth) {
        for (const size_t slot : m_slotsByRow) {
            rewards[slot] += sign * store[*wealth][m_members[slot].row];
        }
    }
}

Team::Report Team::step(std::span<const double> actions, std::uint64_t steps)
{
    world();
    if (actions.size() != slots() * m_outputs.size() || !std::ranges::all_of(actions, hasValue)) {
        throw InputError(Text::tr("each of %1 agents needs a number for each of: %2"), slots(),
                         joined(m_outputs, ", "));
    }
    ScopeExit unusable([this] { m_world.reset(); });
    std::vector<size_t> vacant;
    for (size_t slot = 0; slot < slots(); ++slot) {
        if (m_members[slot].row == noRow) {
            vacant.push_back(slot);
        }
    }
    Report report{{}, std::vector<double>(slots()), std::vector<std::uint8_t>(slots())};
    steer(actions);
    addWealth(report.rewards, -1);
    for (; steps > 0 && !m_world->isStopped(); --steps) {
        m_world->step();
        findRows();
        if (const auto& rewardsOf = agents().kind().externalControl.rewards) {
            const std::vector<double> earned = rewardsOf(contextIn(*m_world));
            for (const size_t slot : m_slotsByRow) {
                const double reward = earned[m_members[slot].row];
                report.rewards[slot] += hasValue(reward) ? reward : 0;
            }
        }
    }
    addWealth(report.rewards, 1);
    if (!vacant.empty()) {
        fill(vacant);
    }
    std::ranges::transform(m_members, report.ended.begin(),
                           [](const Member& member) { return member.row == noRow; });
    report.senses = senses();
    unusable.dismiss();
    return report;
}

std::vector<float> Team::senses() const
{
    std::vector<float> rows(slots() * m_senseCount);
    const auto copyFrom = [&](const World& world) {
        const AgentStore& store = world.population(m_serial);
        const std::vector<float> all = store.kind().externalControl.senses(contextIn(world));
        const auto copy = [&](size_t row, size_t slot) {
            std::copy_n(all.begin() + ptrdiff_t(row * m_senseCount), m_senseCount,
                        rows.begin() + ptrdiff_t(slot * m_senseCount));
        };
        for (size_t row = 0; row < store.size(); ++row) {
            if (const auto found = m_slotOf.find(store.idAt(row)); found != m_slotOf.end()) {
                copy(row, found->second);
            }
        }
    };
    copyFrom(*m_world);
    // What one sees in its turn depends on those before it, so a twin has to take that step.
    if (agents().kind().externalControl.lags && !m_world->isStopped()) {
        World twin(m_world->store(), m_machine);
        try {
            twin.rehearseTurns();
        } catch (const FaultError&) {
            // It was steered as before. The real step tells of the fault if it meets it too.
            return rows;
        }
        copyFrom(twin);
    }
    return rows;
}

} // namespace biotope
