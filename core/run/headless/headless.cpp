#include "core/run/headless/headless.h"
#include "core/base/scope_exit.h"
#include "core/io/export/agents_file.h"
#include "core/io/export/field_file.h"
#include "core/io/genome/genome_file.h"
#include "core/io/tables/table_file.h"
#include "core/run/headless/outputs.h"
#include "core/run/offload.h"
#include "core/run/queries/queries.h"
#include "core/run/step_tracer.h"

namespace biotope {

namespace {

void release(Run& run, const PopulationFile& file, const Supervisor& supervisor)
{
    const EditAgents edit = releaseOf(run.world().population(file.population), file.path);
    for (const std::string& warning : at(file.path, [&] { return run.apply(edit).warnings; })) {
        supervisor.warn(file.path + ": " + warning);
    }
}

void stock(Run& run, const HeadlessPlan& plan, const Supervisor& supervisor)
{
    for (const PopulationFile& file : plan.fill) {
        checkFieldName(run.world(), file.population);
        run.apply(fillingOf(run.world(), file.population, readRaster(file.path)));
    }
    for (const PopulationFile& file : plan.place) {
        const Scenario& scenario = run.world().scenario();
        const PopulationPlan population = scenario.plan(scenario.serialOf(file.population));
        const auto rows =
            std::make_shared<AgentRows>(readAgents(file.path, population.kind->capacity.agents));
        std::ranges::for_each(run.apply(PlaceAgents{population.serial, rows}).warnings,
                              supervisor.warn);
        const bool released = std::ranges::any_of(plan.release, [&](const PopulationFile& genomes) {
            return sameName(genomes.population, file.population);
        });
        if (population.kind->genetics.brain && !released && !rows->lines.empty()) {
            supervisor.warn(filled(
                Text::tr("%1: placed agents get new random brains; --release %2=FILE gives them "
                         "the genomes that --genomes has written"),
                file.path, population.name));
        }
    }
    for (const PopulationFile& file : plan.release) {
        release(run, file, supervisor);
    }
    if (!plan.snapshot.empty() && run.world().steps() == 0 &&
        plan.fill.size() + plan.place.size() + plan.release.size() > 0) {
        run.startHere();
    }
}

/// Empty, with a warning, if the plan's accelerator cannot take the world.
std::optional<Offload> offloadOf(const Run& run, const HeadlessPlan& plan,
                                 const Supervisor& supervisor)
{
    if (!plan.accelerator) {
        return {};
    }
    try {
        if (plan.records.needsEvents()) {
            throw Error(Text::tr("the graphics card keeps no events"));
        }
        Offload offload(plan.accelerator);
        offload.load(run);
        if (const std::string driver = plan.accelerator->name(); isSoftwareDriver(driver)) {
            supervisor.warn(softwareWarning(driver));
        }
        return offload;
    } catch (const Error& error) {
        supervisor.warn(
            filled(Text::tr("the processor steps this world, because %1"), error.message()));
        return {};
    }
}

/// The steps of a headless run.
struct Course {
    Run& run;
    const HeadlessPlan& plan;
    const Supervisor& supervisor;
    std::optional<Offload>& offload;
    Outputs& outputs;
    RunResult& outcome;
    std::uint64_t taken = 0;

    /// Steps until the plan is done, a condition holds, or the run is interrupted.
    void proceed(const std::vector<Watch>& watches)
    {
        while (true) {
            const ThreadPool::CancellationScope cancellation(run.world().machine().pool,
                                                             &supervisor.interruption);
            if (!plan.snapshot.empty() || !plan.lineages.empty()) {
                run.observe();
            }
            outputs.observe();
            if (taken != plan.steps && supervisor.interruption.requested()) {
                return;
            }
            // Not at every copy from an accelerator, or the checkpoints would change the end.
            const bool tried =
                !offload || taken == 0 || run.world().steps() % plan.records.every == 0;
            const bool held = tried && anyHolds(watches, run.world());
            run.world().checkStatistics();
            if (held || run.world().isStopped() || taken == plan.steps) {
                outcome.stopped = held ? "until" : run.world().isStopped() ? "rules" : "steps";
                return;
            }
            if (plan.checkpoint > 0 && taken > 0 && run.world().steps() % plan.checkpoint == 0) {
                outputs.checkpoint();
            }
            if (offload) {
                leapOrGiveUp();
            } else {
                step();
            }
        }
    }

    void step()
    {
        supervisor.progress(taken++);
        const size_t agents = run.world().agentCount();
        const double before = run.world().phaseSeconds().total();
        run.step();
        outputs.follow();
        outcome.agentSteps += agents;
        outcome.seconds += run.world().phaseSeconds().total() - before;
    }

    void leapOrGiveUp()
    {
        const std::uint64_t takenBefore = taken;
        const std::uint64_t agentStepsBefore = outcome.agentSteps;
        try {
            leap(*offload);
        } catch (const AcceleratorFailed& failure) {
            taken = takenBefore;
            outcome.agentSteps = agentStepsBefore;
            offload.reset();
            supervisor.warn(filled(Text::tr("the processor goes on from step %1, because %2"),
                                   run.world().steps(), failure.message()));
        }
    }

    /// Lets the accelerator step until the world is next needed here.
    void leap(Offload& ahead)
    {
        // Nobody is watching the charts.
        constexpr std::uint64_t rarity = 16;
        const auto timed = [this](const auto& work) {
            const double began = Interruption::now();
            work();
            outcome.seconds += Interruption::now() - began;
        };
        do {
            supervisor.progress(taken++);
            timed([&] { ahead.step(run); });
            outputs.observeAhead();
            outcome.agentSteps += run.world().agentCount();
        } while (taken != plan.steps && !plan.readsWorldAt(run.world().steps() + ahead.lead()) &&
                 !ahead.catchUpIsDue(run, rarity) && !supervisor.interruption.requested());
        timed([&] { ahead.catchUp(run); });
    }
};

/// Those of a crowd may take as long as a step, and have no value if they are abandoned like one.
std::vector<double> lastStatistics(const Run& run, const Interruption* interruption)
{
    const World& world = run.world();
    try {
        const ThreadPool::CancellationScope cancellation(world.machine().pool, interruption);
        return measure(world, run.extras());
    } catch (const Abandoned&) {
        std::vector<double> none(statisticNames(world, run.extras()).size(), noValue);
        return none;
    }
}

/// The step that has ended in a fault tells more of that agent than the one before.
std::string traceOf(const Run& run, const std::string& population, Id agent,
                    const std::optional<RulesFault>& fault)
{
    const bool isAtFault = fault && fault->trace && fault->agent == agent &&
                           fault->population == run.world().scenario().serialOf(population);
    return isAtFault ? fault->headline(population) + '\n' + fault->trace->text()
                     : traceText(run, population, agent);
}

} // namespace

RunResult runHeadless(Run& run, const HeadlessPlan& plan, const Supervisor& supervisor)
{
    const std::vector<Watch> watches = watchesOf(plan.until, run.world());
    run.measureAlso(extrasAskedFor(run.world(), plan.measured, plan.until));
    plan.checkPopulations(run.world());
    // A world that has begun keeps the steps before what is placed in it.
    if (!plan.snapshot.empty() && run.world().steps() > 0) {
        run.keepTimeline(Journal::fileBudget);
    }
    stock(run, plan, supervisor);
    run.leaveTheFuture();
    if (!plan.snapshot.empty() || !plan.traces.empty()) {
        run.keepTimeline(Journal::fileBudget);
    }
    if (plan.records.needsEvents() || plan.draws()) {
        run.keepEvents();
    }
    if (plan.steps > 0 && run.world().scenario().rules) {
        run.world().scenario().rules->checkRunnable();
    }
    // A fault in a turn tells its values only if the step can be repeated. That takes a copy.
    constexpr size_t fewAgents = 100'000;
    if (plan.writesAnything() || !plan.traces.empty() ||
        (run.world().scenario().rules && run.world().agentCount() <= fewAgents)) {
        run.keepBackups();
    }

    RunResult outcome;
    const auto fail = [&](const std::string& message) {
        if (!contains(outcome.failures, message)) {
            outcome.failures.push_back(message);
        }
    };
    std::optional<Offload> offload = offloadOf(run, plan, supervisor);
    outcome.accelerator = offload ? offload->accelerator().name() : std::string();
    Outputs outputs(run, plan, offload, fail);
    const std::uint64_t first = run.world().steps();
    bool abandoned = false;
    std::optional<RulesFault> fault;
    const auto failAt = [&](const FaultError& error) {
        if (!fault) {
            fail(error.message());
        }
        fault = fault.value_or(error.fault());
    };
    try {
        Course{run, plan, supervisor, offload, outputs, outcome}.proceed(watches);
    } catch (const Abandoned&) {
        abandoned = true;
        supervisor.warn(Text::tr("a step that took too long to wait for was abandoned"));
    } catch (const FaultError& error) {
        failAt(error);
    } catch (const std::bad_alloc&) {
        fail(Text::tr("there is not enough memory"));
    }
    const ScopeExit warning([&] { std::ranges::for_each(faultsOf(run.world()), supervisor.warn); });
    if (run.world().isMidStep()) {
        return outcome;
    }
    const bool finishing = supervisor.interruption.requested() && !abandoned;
    outcome.statistics = lastStatistics(run, finishing ? nullptr : &supervisor.interruption);
    outputs.finish(outcome.statistics, run.world().steps() - first < plan.steps);
    try {
        run.world().checkStatistics();
    } catch (const FaultError& error) {
        failAt(error);
    }
    for (const auto& [population, agent] : plan.traces) {
        try {
            outcome.traces[filled("%1=%2", population, agent)] =
                traceOf(run, population, agent, fault);
        } catch (const InputError& error) {
            fail(error.message());
        }
    }
    return outcome;
}

} // namespace biotope
