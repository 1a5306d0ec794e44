#include "core/rules/kind/scripted_behaviour.h"
#include "core/rules/kind/cell_occupancy.h"
#include "core/rules/kind/commands.h"
#include "core/rules/kind/field_brush.h"
#include "core/rules/kind/minds.h"
#include "core/rules/kind/networks.h"
#include "core/rules/kind/newcomers.h"
#include "core/rules/kind/routine_run.h"
#include "core/rules/kind/stage.h"
#include "core/scenario/field_filling.h"

namespace biotope::rules {
namespace {

void runInTurns(const Script& script, const Script::Routine& routine, const ActContext& context,
                const Subjects& subjects, size_t round, bool isRehearsal)
{
    // The steps' own turns have the first number.
    Stage stage(*context.society, 1 + context.phase + Module::maxPhases * (round + 1));
    stage.isRehearsal = isRehearsal;
    const size_t population = stage.populationOf(context.agents);
    // One that is no part of the world only tries out a user's values.
    const bool isInWorld = population < context.society->everyone().size();
    for (size_t index = 0; isInWorld && index < subjects.count; ++index) {
        stage.run(script, routine, {population, subjects.row(index)},
                  subjects.meals != nullptr ? subjects.meals[index] : 0);
    }
}

/// Runs one method of each script that has it, and writes straight to the columns.
Effects runInPlace(const Scripts& scripts, std::optional<Script::Routine> Script::* method,
                   const ActContext& context, const Subjects& subjects, size_t round = 0,
                   bool isRehearsal = false)
{
    Effects all;
    for (const auto& script : scripts) {
        const std::optional<Script::Routine>& routine = (*script).*method;
        if (routine && routine->program.inTurn) {
            runInTurns(*script, *routine, context, subjects, round, isRehearsal);
        } else if (routine) {
            PendingColumns pending(context.agents.stepped(), PendingColumns::Mode::InPlace);
            // It cannot read others, but may have to name itself for a change that is put off.
            ViewContext view{context};
            if (routine->program.isScalar) {
                view.everyone = context.society->everyone();
                view.population = indexAmong(view.everyone, context.agents);
            }
            all +=
                RoutineRun{*script,
                           *routine,
                           {context.agents, &context, routine->program.isScalar ? &view : nullptr,
                            saltOf(*script, routine->hook, round, context.phase)}}
                    .change(subjects, pending);
        }
    }
    return all;
}

/// Whether no two of them may share a cell. A built-in kind's own rules know nothing of cells.
bool keepsToCells(const Scripts& scripts)
{
    return scripts.front()->declaration.base == Class::Agent &&
           std::ranges::any_of(scripts,
                               [](const auto& script) { return script->uses(Op::Occupy); });
}

void killAll(AgentStore& agents, std::span<const Row> rows)
{
    for (const Row row : rows) {
        agents.kill(row, Fate::Died);
    }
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
        m_effects = {};
        m_meals.clear();
        for (const auto& script : m_scripts) {
            if (!script->declaration.takesTurns() && context.phase < script->phases.size()) {
                const Situation situation{context.agents, &context, &context,
                                          saltOf(*script, Hook::Step, 0, context.phase),
                                          m_pending->drafts()};
                m_effects += RoutineRun{*script, script->phases[context.phase], situation}.change(
                    Subjects::of(Rows{0, context.agents.stepped().size()}), *m_pending);
            }
        }
        std::ranges::copy(std::exchange(m_effects.claims, {}), std::back_inserter(claims));
        return claims;
    }

    void commit(const ActContext& context, Transfers& transfers) override
    {
        AgentStore& agents = context.agents;
        remember(agents, std::exchange(m_effects.thoughts, {}));
        if (m_pending) {
            putOffShifts(context, *m_pending);
            const std::vector<Vec2> before = placesIf(m_pending->drafts().contains("x"), agents);
            m_pending->commit();
            holdMoves(context, before, m_effects.occupations);
        }
        if (!m_host) {
            occupy(context, std::exchange(m_effects.occupations, {}), m_effects.deaths);
        }
        for (Effects::Ledger& ledger : std::exchange(m_effects.ledgers, {})) {
            // The eaten eat nothing.
            std::erase_if(ledger.takes, [&](const Transfer& take) {
                return !agents.kind().isField() && !agents.alive(take.agent);
            });
            for (auto* list : {&ledger.takes, &ledger.gifts}) {
                for (Transfer& transfer : *list) {
                    transfer.cell = transfer.followsAgent
                                        ? Row(ledger.cells->cellOf(agents.place(transfer.agent)))
                                        : transfer.cell;
                }
            }
            const Transfers::Account account{ledger.field, ledger.stock->name};
            transfers.take(account, std::move(ledger.takes));
            transfers.give(account, std::move(ledger.gifts));
        }
    }

    void digest(const ActContext& context, const Claim& meal) override
    {
        if (m_host && !meal.written) {
            m_host->digest(context, meal);
        }
        m_meals.emplace_back(meal.eater, meal.worth);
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
        wishes += std::exchange(m_effects, {});
        // The eaten have no children, but one that dies of its own accord may.
        std::erase_if(wishes.births,
                      [&](const Birth& birth) { return !agents.alive(birth.parent); });
        m_deeds = std::move(wishes.deeds);
        std::erase_if(m_deeds, [&](const Deed& deed) {
            return deed.parent != noRow && !agents.alive(deed.parent);
        });
        killAll(agents, wishes.deaths);
        std::vector<Row> children;
        if (m_host) {
            m_host->act(context);
            children = afterHost(context);
        }
        occupy(context, std::move(wishes.occupations));
        const Rows born = breedAll(context, wishes);

        for (auto row = Row(born.begin); row < born.end; ++row) {
            children.push_back(row);
        }
        if (children.empty()) {
            return;
        }
        Effects ofChildren = runInPlace(m_scripts, &Script::born, context, Subjects::of(children));
        killAll(agents, ofChildren.deaths);
        if (m_keepsToCells) {
            agents.withdrawBirths(house(context, born, std::move(ofChildren.occupations), false));
        } else {
            occupy(context, std::move(ofChildren.occupations));
        }
    }

    void conclude(const ActContext& context) override
    {
        if (!m_deeds.empty()) {
            Stage(*context.society, 1 + context.phase).perform(std::exchange(m_deeds, {}));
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
        if (runCommand(*m_scripts.front(), context, stroke)) {
            return;
        }
        if (m_host) {
            m_host->use(context, stroke);
        } else if (context.agents.kind().hasCells()) {
            brushField(context.agents, stroke);
        } else if (!context.agents.kind().isField()) {
            Behaviour::use(context, stroke);
        }
    }

private:
    /// Only for a kind that keeps to cells.
    std::vector<Vec2> placesIf(bool mayMove, const AgentStore& agents) const
    {
        std::vector<Vec2> places(mayMove && m_keepsToCells ? agents.size() : 0);
        for (size_t row = 0; row < places.size(); ++row) {
            places[row] = agents.place(row);
        }
        return places;
    }

    /// A built-in kind has yet to sense, and needs its agents where the grid has them.
    void putOffShifts(const Context& context, PendingColumns& pending)
    {
        m_shifts.clear();
        if (!m_host || !pending.drafts().contains("x")) {
            return;
        }
        const auto* x = static_cast<const float*>(pending.drafts().at("x"));
        const auto* y = static_cast<const float*>(pending.drafts().at("y"));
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
        const std::vector<Vec2> before = placesIf(anyFed && !m_meals.empty(), context.agents);
        for (size_t round = 0; anyFed && !m_meals.empty(); ++round) {
            std::vector<Row> rows;
            std::vector<double> amounts;
            m_served.assign(context.agents.stepped().size(), false);
            std::erase_if(m_meals, [&](const std::pair<Row, double>& meal) {
                if (m_served[meal.first]) {
                    return false;
                }
                m_served[meal.first] = true;
                rows.push_back(meal.first);
                amounts.push_back(meal.second);
                return true;
            });
            wishes += runInPlace(m_scripts, &Script::fed, context,
                                 {0, rows.size(), rows.data(), amounts.data()}, round);
        }
        holdMoves(context, before, wishes.occupations);
        return wishes;
    }

    /// Makes the traits' moves, and gives the host's children their parents' traits. Returns those.
    std::vector<Row> afterHost(const ActContext& context) const
    {
        AgentStore& agents = context.agents;
        for (size_t row = 0; row < m_shifts.size(); ++row) {
            // The trait's own move has met the walls already, and a jump meets none.
            if (const auto [from, to] = m_shifts[row]; from != to) {
                agents.setPlace(row,
                                context.moved(to, context.arena.offset(from, agents.place(row))));
            }
        }
        std::vector<std::pair<AnyColumn*, bool>> inherited;
        for (const auto& script : m_scripts) {
            for (const Member& member : script->declaration.members) {
                if (member.form != Member::Param) {
                    inherited.emplace_back(agents.table().find(member.name),
                                           member.form == Member::Gene);
                }
            }
        }
        std::vector<Row> children;
        for (const Kin& kin : agents.kin()) {
            children.push_back(kin.child);
            Random random = context.random(agents.idAt(kin.child), "trait genes");
            for (const auto& [column, isGene] : inherited) {
                column->copyRow(isGene && kin.mate != noRow && random.chance(0.5F) ? kin.mate
                                                                                   : kin.parent,
                                kin.child);
            }
        }
        return children;
    }

    Rows breedAll(const ActContext& context, Effects& wishes) const
    {
        AgentStore& agents = context.agents;
        if (wishes.births.empty()) {
            return {};
        }
        std::ranges::stable_sort(wishes.births, {}, &Birth::parent);
        const auto limit = limitOf(*m_scripts.front(), context);
        if (const size_t wanted = wishes.births.size();
            !limit && roomFor(agents, wanted, SIZE_MAX) < wanted) {
            throw overcrowding(*m_scripts.front(), agents, wishes.firstBirth);
        }
        const Rows born = breedCopies(context, wishes.births, limit.value_or(SIZE_MAX));
        if (const auto& conceive = agents.kind().genetics.conceive) {
            conceive(context, std::span(agents.kin()).last(born.size()));
        }
        return born;
    }

    Scripts m_scripts;
    std::unique_ptr<Behaviour> m_host;
    std::optional<PendingColumns> m_pending;
    bool m_keepsToCells = keepsToCells(m_scripts);
    Effects m_effects; ///< Of the step.
    std::vector<Deed> m_deeds;
    std::vector<std::pair<Row, double>> m_meals;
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
              const ImportedValues& given, bool isRehearsal)
{
    AgentStore& agents = context.agents;
    if (!isRehearsal && rows.size() > 0 && !given.has("x", rows.begin)) {
        centreOnGrid(context, rows);
    }
    weavePatterns(*scripts.front(), context, rows);
    for (const Member& member : scripts.front()->declaration.members) {
        if (member.raster) {
            AnyColumn& state = *agents.stepped().find(member.name);
            fillState(state, valuesForCells(*member.raster, agents.lattice(), state));
        }
    }
    std::vector<std::function<void()>> restorations;
    for (const auto& [name, present] : given.rowsByColumn) {
        if (AnyColumn* column = agents.table().find(name)) {
            visitPlain(*column, [&, &isGiven = present](auto& typed) {
                const auto values = typed.values().subspan(rows.begin, rows.size());
                restorations.emplace_back(
                    [&typed, &isGiven, rows, kept = std::vector(values.begin(), values.end())] {
                        for (size_t row = rows.begin; row < rows.end; ++row) {
                            typed[row] = isGiven[row] ? kept[row - rows.begin] : typed[row];
                        }
                    });
            });
        }
    }
    std::vector<Occupation> wishes =
        runInPlace(scripts, &Script::start, context, Subjects::of(rows), 0, isRehearsal)
            .occupations;
    for (const auto& restore : restorations) {
        restore();
    }
    std::erase_if(wishes, [&](const Occupation& wish) { return given.has("x", wish.agent); });
    if (!keepsToCells(scripts)) {
        occupy(context, std::move(wishes));
        return;
    }
    // Those whose places were given are not moved to other cells.
    const bool anywhere = rows.size() > 0 && !given.has("x", rows.begin);
    if (const auto homeless = house(context, rows, std::move(wishes), anywhere);
        !homeless.empty()) {
        const Script& script = *scripts.front();
        const Location location(script.module->files, script.declaration.pos);
        throw StartRefused(
            "%1:%2: %3: %4", location.file, location.line, script.declaration.name,
            anywhere ? filled(Text::tr("%1 of them get no cell, since each may hold only one; "
                                       "lower \"count\" or \"cell\", or enlarge the world"),
                              homeless.size())
                     : filled(Text::tr("%1 of them were placed in a cell that another has, and "
                                       "each may hold only one"),
                              homeless.size()));
    }
}

} // namespace biotope::rules
