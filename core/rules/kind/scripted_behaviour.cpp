#include "core/rules/kind/scripted_behaviour.h"
#include "core/rules/kind/faults.h"
#include "core/rules/kind/field_brush.h"
#include "core/rules/vm/cell_occupancy.h"
#include "core/rules/vm/parallel_run.h"
#include "core/rules/vm/pending_columns.h"

namespace biotope::rules {
namespace {

std::uint64_t saltOf(const Script& script, Hook hook, size_t round = 0)
{
    // These numbers decide random draws, so they stay whatever becomes of the enum.
    static const std::map<Hook, std::uint64_t> salts{
        {Hook::Start, 3}, {Hook::Born, 4}, {Hook::Fed, 5}, {Hook::Step, 6}};
    return script.salt + salts.at(hook) + 8 * round;
}

/// Runs one method of each script that has it, and writes straight to the columns.
template <typename... PopulationRef>
Effects runInPlace(const Scripts& scripts, std::optional<Program> Script::* method, Hook hook,
                   size_t round, const ActContext& context, const PopulationRef&... populationRef)
{
    Effects all;
    for (const auto& script : scripts) {
        if (const std::optional<Program>& program = (*script).*method) {
            PendingColumns pending(context.agents.stepped(), PendingColumns::Mode::InPlace);
            const Effects effects =
                runOn(Binding(*program, context, nullptr, &pending, saltOf(*script, hook, round)),
                      populationRef...);
            noteFaults(context.agents, *script, *program, effects.faults);
            all += effects;
        }
    }
    return all;
}

void killAll(AgentStore& agents, std::span<const Row> rows)
{
    for (const Row row : rows) {
        agents.kill(row, Fate::Died);
    }
}

/// A kind that has no `max_count` gets the one that a class has by default.
size_t limitOf(const Context& context)
{
    const auto parameters = context.settings.parameters();
    const auto found = std::ranges::find(parameters, "max_count", &Parameter::key);
    return found != parameters.end() ? context.settings.whole(context.settings.handleOf(*found))
                                     : usualMaxCount;
}

class ScriptedBehaviour final : public Behaviour {
public:
    ScriptedBehaviour(Scripts scripts, std::unique_ptr<Behaviour> host)
        : m_scripts(std::move(scripts)), m_host(std::move(host))
    {
    }

    void start(const ActContext& context) override
    {
        if (m_host) {
            m_host->start(context);
        } else if (context.agents.kind().isField()) {
            runStart(m_scripts, context, {0, context.agents.stepped().size()}, {});
        } else {
            Behaviour::start(context);
        }
    }

    std::vector<Claim> claim(const SenseContext& context) override
    {
        std::vector<Claim> claims = m_host ? m_host->claim(context) : std::vector<Claim>();
        m_pending.emplace(context.drafts(), PendingColumns::Mode::Aside);
        m_effects.clear();
        m_meals.clear();
        for (const auto& script : m_scripts) {
            const std::optional<Program>& step = script->step;
            m_effects.push_back(step ? runOn(Binding(*step, context, &context, &*m_pending,
                                                     saltOf(*script, Hook::Step)),
                                             Rows{0, context.agents.stepped().size()})
                                     : Effects());
            std::ranges::copy(std::exchange(m_effects.back().claims, {}),
                              std::back_inserter(claims));
        }
        return claims;
    }

    void commit(const ActContext& context, Transfers& transfers) override
    {
        if (m_pending) {
            putOffShifts(context, *m_pending);
            m_pending->commit();
        }
        for (size_t index = 0; index < m_scripts.size(); ++index) {
            Effects& effects = m_effects[index];
            for (const auto& [account, wishes] : std::exchange(effects.takes, {})) {
                transfers.take(account, wishes);
            }
            for (const auto& [account, gifts] : std::exchange(effects.gifts, {})) {
                transfers.give(account, gifts);
            }
            if (const std::optional<Program>& step = m_scripts[index]->step) {
                noteFaults(context.agents, *m_scripts[index], *step, effects.faults);
            }
        }
    }

    void digest(const ActContext& context, const Claim& meal) override
    {
        if (m_host && !meal.written) {
            m_host->digest(context, meal);
        }
        m_meals.emplace_back(meal.eater, meal.food);
    }

    void sense(const SenseContext& context) override
    {
        if (m_host) {
            m_host->sense(context);
        }
    }

    void act(const ActContext& context) override
    {
        AgentStore& agents = context.agents;
        Effects wishes = feed(context);
        for (const Effects& effects : m_effects) {
            wishes += effects;
        }
        // The eaten have no children, but one that dies of its own accord may.
        std::erase_if(wishes.births, [&](Row parent) { return !agents.alive(parent); });
        killAll(agents, wishes.deaths);
        std::vector<Word> children;
        if (m_host) {
            m_host->act(context);
            children = afterHost(context);
        }
        occupy(context, std::move(wishes.occupations));
        breedAll(context, std::move(wishes.births), children);
        if (!children.empty()) {
            Effects ofChildren =
                runInPlace(m_scripts, &Script::born, Hook::Born, 0, context, children);
            killAll(agents, ofChildren.deaths);
            occupy(context, std::move(ofChildren.occupations));
        }
    }

    void whenEmpty(const ActContext& context) override
    {
        if (m_host) {
            m_host->whenEmpty(context);
        }
    }

    void use(const ActContext& context, const UseTool& stroke) override
    {
        if (m_host) {
            m_host->use(context, stroke);
        } else if (context.agents.kind().isField()) {
            brushField(context.agents, stroke);
        } else {
            Behaviour::use(context, stroke);
        }
    }

private:
    /// A built-in kind has yet to sense, and needs its agents where the grid has them.
    void putOffShifts(const Context& context, PendingColumns& pending)
    {
        m_shifts.clear();
        const auto* x = static_cast<const float*>(pending.find("x"));
        const auto* y = static_cast<const float*>(pending.find("y"));
        if (!m_host || x == nullptr || y == nullptr) {
            return;
        }
        for (size_t row = 0; row < context.agents.size(); ++row) {
            m_shifts.push_back({context.agents.place(row), {x[row], y[row]}});
        }
        pending.discard("x");
        pending.discard("y");
    }

    /// Each round gives every eater its next meal.
    Effects feed(const ActContext& context)
    {
        Effects wishes;
        const bool anyFed = std::ranges::any_of(
            m_scripts, [](const auto& script) { return script->fed.has_value(); });
        for (size_t round = 0; anyFed && !m_meals.empty(); ++round) {
            std::vector<Word> rows;
            std::vector<float> amounts;
            m_served.assign(context.agents.stepped().size(), false);
            std::erase_if(m_meals, [&](const std::pair<Row, float>& meal) {
                if (m_served[meal.first]) {
                    return false;
                }
                m_served[meal.first] = true;
                rows.push_back(Word(meal.first));
                amounts.push_back(meal.second);
                return true;
            });
            wishes += runInPlace(m_scripts, &Script::fed, Hook::Fed, round, context, rows, amounts);
        }
        return wishes;
    }

    /// Makes the traits' moves, and gives the host's children their parents' traits. Returns those.
    std::vector<Word> afterHost(const ActContext& context) const
    {
        AgentStore& agents = context.agents;
        for (size_t row = 0; row < m_shifts.size(); ++row) {
            // The trait's own move has met the walls already, and a jump meets none.
            if (const auto [from, to] = m_shifts[row]; from != to) {
                agents.setPlace(row,
                                context.moved(to, context.arena.offset(from, agents.place(row))));
            }
        }
        std::vector<Word> children;
        for (const auto& pair : agents.kin()) {
            children.push_back(Word(pair.first));
        }
        for (const auto& script : m_scripts) {
            for (const Member& member : script->declaration.members) {
                AnyColumn* column =
                    member.form != Member::Param ? agents.table().find(member.name) : nullptr;
                for (size_t index = 0; column != nullptr && index < children.size(); ++index) {
                    column->copyRow(agents.kin()[index].second, agents.kin()[index].first);
                }
            }
        }
        return children;
    }

    static void breedAll(const ActContext& context, std::vector<Row> parents,
                         std::vector<Word>& children)
    {
        if (parents.empty()) {
            return;
        }
        std::ranges::sort(parents);
        std::vector<Birth> queue;
        queue.reserve(parents.size());
        for (const Row parent : parents) {
            queue.push_back({parent});
        }
        const Rows born = breedCopies(context, queue, limitOf(context));
        for (size_t row = born.begin; row < born.end; ++row) {
            children.push_back(Word(row));
        }
    }

    Scripts m_scripts;
    std::unique_ptr<Behaviour> m_host;
    std::optional<PendingColumns> m_pending;
    std::vector<Effects> m_effects; ///< Of each script's step.
    std::vector<std::pair<Row, float>> m_meals;
    std::vector<bool> m_served;
    struct Shift {
        Vec2 from;
        Vec2 to;
    };
    std::vector<Shift> m_shifts;
};

} // namespace

std::unique_ptr<Behaviour> scriptedRules(Scripts scripts, std::unique_ptr<Behaviour> host)
{
    return std::make_unique<ScriptedBehaviour>(std::move(scripts), std::move(host));
}

void runStart(const Scripts& scripts, const ActContext& context, Rows rows,
              const ImportedValues& given)
{
    std::vector<std::tuple<AnyColumn*, size_t, double>> kept;
    for (const auto& [name, present] : given.rowsByColumn) {
        AnyColumn* column = context.agents.table().find(name);
        for (size_t row = rows.begin; row < rows.end && column != nullptr &&
                                      visitPlain(
                                          *column, [](const auto&) {});
             ++row) {
            if (present[row]) {
                kept.emplace_back(column, row, column->number(row));
            }
        }
    }
    occupy(context, runInPlace(scripts, &Script::start, Hook::Start, 0, context, rows).occupations);
    for (const auto& [column, row, value] : kept) {
        column->setNumber(row, value);
    }
}

} // namespace biotope::rules
