#include "core/rules/kind/stage.h"
#include "core/base/scope_exit.h"
#include "core/behaviour/births.h"
#include "core/rules/kind/compile.h"
#include "core/rules/kind/minds.h"
#include "core/rules/kind/networks.h"
#include "core/rules/kind/newcomers.h"
#include "core/rules/kind/tracer.h"
#include "core/rules/native/scalar_runner.h"
#include "core/rules/vm/trace_recorder.h"

namespace biotope::rules {

/// One method, bound to one population.
class Stage::Runner {
public:
    Runner(RoutineRun method, AgentStore& agents, size_t itsPopulation)
        : run(std::move(method)), population(itsPopulation), m_agents(agents),
          m_tracer(run.situation.context->tracer),
          m_withStops(m_tracer != nullptr ? m_tracer->instrument(run, false) : std::nullopt),
          m_binding(m_withStops ? *m_withStops : run.routine.program, run.situation),
          m_runner(inPlace(m_binding))
    {
        run.checkCounts(m_binding);
    }

    void findColumns()
    {
        for (Binding* binding : {&m_binding, m_traced}) {
            if (binding != nullptr) {
                binding->findColumns();
                inPlace(*binding);
            }
        }
        m_runner.followColumns();
    }

    void expect(Row row) { m_runner.expect(row); }

    /// For a program that is written for turns, and so asks for nothing.
    [[gnu::always_inline]] void takeTurn(Row row, double meal, std::uint64_t turn)
    {
        perform(row, meal, turn, m_effects);
        if (!m_effects.thoughts.rows.empty()) {
            remember(m_agents, std::exchange(m_effects.thoughts, {}));
        }
    }

    [[gnu::always_inline]] void perform(Row row, double meal, std::uint64_t turn, Effects& effects)
    {
        const Subjects subject{row, 1, nullptr, &meal};
        if (m_tracer == nullptr) {
            m_runner.beginTurn(turn);
            if (const auto stop = m_runner.run(subject, effects)) {
                throw FaultError(run.faultAt(*stop));
            }
        } else {
            performTraced(subject, turn, effects);
        }
    }

    const RoutineRun run;
    const size_t population;

private:
    Binding& inPlace(Binding& binding)
    {
        PendingColumns columns(m_agents.stepped(), PendingColumns::Mode::InPlace);
        binding.writeTo(columns);
        return binding;
    }

    void performTraced(const Subjects& subject, std::uint64_t turn, Effects& effects)
    {
        const Row row = subject.row(0);
        const auto noted =
            m_tracer->follows(m_agents, row) ? m_tracer->instrument(run, true) : std::nullopt;
        if (!noted) {
            if (const auto stop =
                    perform(m_runner.interpreter, m_binding.program, subject, turn, effects)) {
                throw FaultError(run.faultAt(*stop, m_binding.program));
            }
            return;
        }
        Binding binding(*noted, run.situation);
        m_traced = &binding;
        const ScopeExit untraced([this] { m_traced = nullptr; });
        findColumns();
        run.beginTrace(row, m_tracer->trace);
        TraceRecorder recorder(binding, m_tracer->trace);
        ScalarInterpreter interpreter(binding, &recorder);
        const auto stop = perform(interpreter, *noted, subject, turn, effects);
        recorder.finish();
        if (stop) {
            throw FaultError(withTrace(run.faultAt(*stop, *noted), m_tracer->trace));
        }
    }

    std::optional<Stop> perform(ScalarInterpreter& interpreter, const Program& program,
                                const Subjects& subject, std::uint64_t turn, Effects& effects)
    {
        interpreter.atBreakpoint = [&](int site) {
            m_tracer->reach(run, subject.row(0), program.faultSites[size_t(site)].pos);
        };
        interpreter.beginTurn(turn);
        return interpreter.run(subject, effects);
    }

    AgentStore& m_agents;
    Tracer* m_tracer;
    std::optional<Program> m_withStops;
    Binding m_binding;
    Binding* m_traced = nullptr;
    ScalarRunner m_runner;
    Effects m_effects;
};

Stage::Stage(Society& society, size_t salt)
    : m_society(society), m_salt(salt), m_census(society.actOn(0), society.everyone())
{
    const std::vector<Peer> everyone = society.everyone();
    for (size_t population = 0; population < everyone.size(); ++population) {
        const ActContext context = society.actOn(population);
        m_casts.push_back(
            {context, {context, population}, scriptsOf(society.rules(), context.agents.kind()), 0});
        m_casts.back().view.everyone = everyone;
    }
}

Stage::~Stage() = default;

size_t Stage::populationOf(const AgentStore& agents) const
{
    return indexAmong(m_casts.front().view.everyone, agents);
}

Stage::Runner& Stage::runnerOf(const Script& script, const Script::Routine& routine,
                               size_t population)
{
    for (const auto& runner : m_runners) {
        if (&runner->run.routine == &routine && runner->population == population) {
            return *runner;
        }
    }
    const Cast& cast = m_casts[population];
    const Situation situation{
        cast.context.agents, &cast.view, &cast.view, saltOf(script, routine.hook, 0, m_salt), {},
        &m_census,           this};
    return *m_runners.emplace_back(std::make_unique<Runner>(RoutineRun{script, routine, situation},
                                                            cast.context.agents, population));
}

void Stage::run(const Script& script, const Script::Routine& routine, Who who, double meal)
{
    if (!m_census.isAlive(who)) {
        return;
    }
    m_casts[who.population].context.pool.checkInterruption();
    Runner& runner = runnerOf(script, routine, who.population);
    if (routine.program.inTurn) {
        runner.takeTurn(who.row, meal, m_turns++);
        return;
    }
    Effects effects;
    // A method that is written for stepping together has only asked, and has moved unnoticed.
    const Vec2 before = agentsOf(who).steppedPlace(who.row);
    runner.perform(who.row, meal, m_turns++, effects);
    if (agentsOf(who).steppedPlace(who.row) != before) {
        m_census.noteMove(who, before);
    }
    for (const Birth& birth : effects.births) {
        breed(who, birth.mate, {}, effects.firstBirth);
    }
    perform(std::move(effects.deeds));
    if (!effects.deaths.empty()) {
        kill(who);
    }
}

void Stage::runEach(const Script& script, const Script::Routine& routine,
                    std::span<const Who> members)
{
    Runner* runner = nullptr;
    for (size_t turn = 0; turn < members.size(); ++turn) {
        const Who who = members[turn];
        if (m_census.isAlive(who)) {
            if (runner == nullptr || runner->population != who.population) {
                runner = &runnerOf(script, routine, who.population);
            }
            runner->run.situation.context->pool.checkInterruption();
            runner->expect(members[std::min(turn + 2, members.size() - 1)].row);
            runner->takeTurn(who.row, 0, m_turns++);
        }
    }
}

void Stage::runAll(std::optional<Script::Routine> Script::* method, Who who, double meal)
{
    for (const auto& script : m_casts[who.population].scripts) {
        if (const std::optional<Script::Routine>& routine = (*script).*method) {
            run(*script, *routine, who, meal);
        }
    }
}

void Stage::perform(std::vector<Deed> deeds)
{
    std::ranges::stable_sort(deeds, {}, &Deed::lot);
    for (const Deed& deed : deeds) {
        deed.perform(*this);
    }
}

void Stage::add(Who who, const Attribute& state, Word amount)
{
    AnyColumn& column = *agentsOf(who).stepped().find(state.name);
    bool fits = true;
    if (state.real) {
        double& value = static_cast<Column<double>&>(column)[who.row];
        value += realOf(amount);
        fits = std::isfinite(value);
    } else {
        Word& value = static_cast<Column<Word>&>(column)[who.row];
        fits = !__builtin_add_overflow(value, amount, &value);
    }
    if (!fits) {
        throw FaultError(faultOf(
            *m_casts[who.population].scripts.front()->module, agentsOf(who), state.pos,
            filled(Text::tr("what was given to one \"%1\" adds up to more than it can hold"),
                   state.name)));
    }
}

void Stage::relocate(Who who, Vec2 place)
{
    if (!isRehearsal) {
        const Vec2 before = agentsOf(who).place(who.row);
        agentsOf(who).setPlace(who.row, place);
        m_census.noteMove(who, before);
    }
}

bool Stage::occupy(Who who, size_t field, std::optional<Row> cell, std::uint64_t key)
{
    const Cells& cells = m_census.agents(field).lattice();
    const Vacancies& vacancies = m_census.vacancies(field);
    const bool isAloneThere =
        cell == Row(cells.cellOf(agentsOf(who).place(who.row))) && vacancies.tenantsOf(*cell) == 1;
    if (!m_census.isAlive(who) ||
        (cell ? !vacancies.isFree(*cell) && !isAloneThere : vacancies.free().empty())) {
        return false;
    }
    if (!isAloneThere) {
        relocate(who,
                 cells.centreOf(cell ? *cell : vacancies.free()[key % vacancies.free().size()]));
    }
    return true;
}

void Stage::kill(Who who)
{
    if (m_census.isAlive(who) && !isRehearsal) {
        agentsOf(who).kill(who.row, Fate::Died);
        m_census.noteDeath(who);
    }
}

double Stage::eat(Who eater, Who prey)
{
    if (eater == prey || !m_census.isAlive(eater) || !m_census.isAlive(prey) || isRehearsal) {
        return 0;
    }
    Claim claim{prey.population,
                prey.row,
                eater.population,
                eater.row,
                agentsOf(eater).idAt(eater.row),
                0,
                agentsOf(prey).grazed(),
                0,
                true};
    m_society.grant(claim);
    m_census.noteDeath(prey);
    feed(eater, claim.worth);
    return claim.worth;
}

void Stage::feed(Who who, double food)
{
    if (!isRehearsal) {
        runAll(&Script::fed, who, food);
    }
}

bool Stage::admit(size_t population, SourcePos pos)
{
    Cast& cast = m_casts[population];
    AgentStore& agents = cast.context.agents;
    if (cast.room == 0) {
        cast.limit = limitOf(*cast.scripts.front(), cast.context);
    }
    const std::optional<size_t> limit = cast.limit;
    const size_t most = limit.value_or(agents.kind().capacity.agents);
    const bool isFull = agents.size() >= most && m_census.count(population) >= most;
    // The dead keep their rows until the step's end.
    if ((isFull && !limit) || agents.size() >= 2 * agents.kind().capacity.agents) {
        throw overcrowding(*cast.scripts.front(), agents, pos);
    }
    if (isFull) {
        agents.countRefusedBirths(1);
        return false;
    }
    if (const size_t rows = agents.size(); rows >= cast.room) {
        cast.room = rows + rows / 8 + 64;
        agents.table().resize(cast.room);
        agents.table().resize(rows);
        for (const auto& runner : m_runners) {
            runner->findColumns();
        }
    }
    return true;
}

void Stage::provide(Who who, std::span<const Provision> states) const
{
    for (const Provision& state : states) {
        visitPlain(*agentsOf(who).table().find(state.attribute->name), [&](auto& column) {
            using Stored = std::remove_reference_t<decltype(column[0])>;
            column[who.row] =
                state.attribute->real ? Stored(realOf(state.value)) : Stored(state.value);
        });
    }
}

std::optional<Who> Stage::breed(Who parent, Row mate, std::span<const Provision> states,
                                SourcePos pos)
{
    if (isRehearsal || !admit(parent.population, pos)) {
        return std::nullopt;
    }
    AgentStore& agents = agentsOf(parent);
    const Who child{parent.population, Row(agents.duplicate(parent.row))};
    agents.setParent(child.row, parent.row, mate);
    if (const auto& conceive = agents.kind().genetics.conceive) {
        conceive(m_casts[parent.population].context, std::span(agents.kin()).last(1));
    }
    agents.countBirths({child.row, child.row + 1});

    provide(child, states);
    m_census.noteArrival(child);
    runAll(&Script::born, child);
    return child;
}

std::optional<Who> Stage::spawn(size_t population, std::optional<Vec2> place,
                                std::span<const Provision> states, SourcePos pos)
{
    if (isRehearsal || !admit(population, pos)) {
        return std::nullopt;
    }
    const ActContext& context = m_casts[population].context;
    AgentStore& agents = context.agents;
    const Rows rows = agents.append(1);
    const Who newcomer{population, Row(rows.begin)};
    const Id id = agents.idAt(newcomer.row);
    agents.setPlace(newcomer.row,
                    context.outsideObstacles(
                        place ? inside(context.arena, *place) : anyPlace(context, id), id));
    centreOnGrid(context, rows);
    agents.countBirths(rows);
    agents.kind().founding.initialise(context, rows);
    if (const auto& classify = agents.kind().genetics.classify) {
        classify(context, rows);
    }
    m_census.noteArrival(newcomer);
    // Its `start` sees what was given, and does not undo it.
    provide(newcomer, states);
    runAll(&Script::start, newcomer);
    provide(newcomer, states);
    return newcomer;
}

void Stage::connect(Who holder, Who other, const Attribute& links, bool isMutual,
                    std::optional<double> weight)
{
    if (!isRehearsal) {
        auto& column = static_cast<LinkColumn&>(*agentsOf(holder).table().find(links.name));
        const auto [counted, isNew] = m_linkEnds.try_emplace(&column);
        for (size_t row = 0; isNew && row < column.size(); ++row) {
            counted->second += column[row].ends.size();
        }
        const auto endsOfBoth = [&] {
            return column[holder.row].ends.size() + (isMutual ? column[other.row].ends.size() : 0);
        };
        counted->second -= endsOfBoth();
        LinkSet{m_census, column, holder.population, other.population, isMutual}.set(
            column, holder.row, other.row, weight);
        counted->second += endsOfBoth();
        if (counted->second > maxLinks * (isMutual ? 2 : 1)) {
            throw tooManyLinks(*m_casts[holder.population].scripts.front(), agentsOf(holder),
                               links.pos);
        }
    }
}

} // namespace biotope::rules
