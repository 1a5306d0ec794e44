#include "ui/session/simulation.h"
#include "core/guide/trials.h"
#include "core/io/scenario/scenario_file.h"
#include "core/platform/files.h"
#include "core/platform/paths.h"
#include "core/run/initial_state.h"
#include "core/run/queries/queries.h"
#include "core/scenario/scenario_edits.h"
#include "ui/widgets/qt_text.h"

#include <QScopeGuard>
#include <QTimer>

namespace biotope {

Simulation::Simulation(int threads)
    : m_machine(threads), m_stepper([this](const std::string& reason) {
          Q_EMIT acceleratedChanged(false, toQt(reason));
      }),
      m_pauseWatch([this](const std::string& reason) { halt(toQt(reason)); }),
      m_debugger([this](const AgentKey& agent, const std::string& reason) {
          m_selection.pin(m_stepper.lastFetched().world(), agent);
          halt(toQt(reason));
      }),
      m_recorder([this](const World& world, int width,
                        int height) { return m_publisher.viewOf(world, width, height); },
                 &m_publisher.afterglow(),
                 [this](const std::exception& error) {
                     report(error);
                     Q_EMIT recordingChanged(false);
                 }),
      m_timer(new QTimer(this))
{
    m_stepper.add(m_selection);
    m_stepper.add(m_pauseWatch);
    m_stepper.add(m_debugger);
    m_stepper.add(m_publisher);
    m_stepper.add(m_recorder);
    m_timer->setSingleShot(true);
    m_timer->setTimerType(Qt::PreciseTimer);
    connect(m_timer, &QTimer::timeout, this, &Simulation::tick);
}

// A video that is being recorded is kept.
Simulation::~Simulation()
{
    recordVideo({});
}

void Simulation::report(const std::exception& error)
{
    const bool outOfMemory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
    Q_EMIT failed(outOfMemory ? tr("There is not enough memory.")
                              : QString::fromUtf8(error.what()));
}

bool Simulation::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Abandoned&) {
        return false;
    } catch (const std::exception& error) {
        report(error);
        return false;
    }
}

bool Simulation::withRun(const std::function<void()>& action)
{
    const bool done = m_stepper.hasRun() && attempt(action);
    m_pacer.hurryFrame();
    m_timer->start(0);
    return done;
}

bool Simulation::open(const WorldSource& source)
{
    return attempt([&] {
        m_stepper.replace(std::make_unique<Run>(source, m_machine));
        announceOpened(source);
    });
}

bool Simulation::restart(std::optional<std::uint64_t> seed)
{
    return withRun([&] {
        WorldState start{nextScenario()};
        start.scenario.seed = seed.value_or(start.scenario.seed);
        m_stepper.restart(start);
        announceOpened(std::nullopt);
    });
}

bool Simulation::restoreStart()
{
    return withRun([&] {
        WorldState start = initialState(m_stepper.lastFetched());
        // A world that got all its life while it ran has no start but the one that a restart gives.
        start = start.scenario.populations.empty()
                    ? WorldState{nextScenario()}
                    : WorldState{dressed(start.scenario), start.step, std::move(start.tables)};
        m_stepper.restart(start);
        announceOpened(std::nullopt);
    });
}

bool Simulation::restartFrom(const std::function<WorldState(const Run&)>& start)
{
    return withRun([&] {
        WorldState state = start(m_stepper.run());
        Annotations::of(dressed({})).giveTo(state.scenario);
        m_stepper.restartInPlace(state);
        announceOpened(std::nullopt);
    });
}

void Simulation::announceOpened(const std::optional<WorldSource>& source)
{
    const Run& adopted = m_stepper.run();
    m_selection.pin(adopted.world(), source ? adopted.viewpoint().selected : std::nullopt);
    m_pacer.forgetStepSeconds();
    ++m_unansweredOpenings;
    m_shown = false;
    const QString name = source ? toQt(source->name) : QString();
    const Scenario shown = dressed(adopted.world().scenario());
    Q_EMIT opened({toStd(source && source->isSnapshot() ? name : QString()), toStd(name),
                   initialScenario(adopted), shown.looks, adopted.viewpoint(),
                   adopted.world().steps(), !source, Annotations::of(shown), adopted.editor(),
                   adopted.inputs(), adopted.start().step});
}

void Simulation::answerOpened(const Tempo& tempo, const FrameRequest& request)
{
    --m_unansweredOpenings;
    setRequest(request);
    setTempo(tempo);
}

Scenario Simulation::dressed(Scenario scenario) const
{
    const Scenario& opened = m_stepper.lastFetched().world().scenario();
    const bool answered = m_unansweredOpenings == 0;
    scenario.looks = answered ? m_publisher.request().scene.looks : opened.looks;
    (answered ? m_publisher.request().annotations : Annotations::of(opened)).giveTo(scenario);
    return scenario;
}

Scenario Simulation::nextScenario() const
{
    const Scenario shown = dressed({});
    Scenario next = m_stepper.lastFetched().nextScenario(shown.looks);
    Annotations::of(shown).giveTo(next);
    return next;
}

void Simulation::saveLesson(const QString& path, const Run& run)
{
    const Scenario shown = dressed({});
    WorldState start = startOfLesson(run, shown.looks);
    Annotations::of(shown).giveTo(start.scenario);
    checkStartingPlaces(start.scenario);
    if (extensionOf(toStd(path)) != "toml") {
        biotope::save({start, start}, toStd(path), m_machine.pool);
    } else if (start.tables.empty()) {
        writeFile(toStd(path), scenarioText(start.scenario, Detail::Changes));
    } else {
        throw InputError(toStd(tr("%1: this lesson begins with given creatures, and only a "
                                  ".biotope file can hold those")),
                         path);
    }
}

void Simulation::save(const QString& path, SaveAs form, const Viewpoint& viewpoint,
                      const EditorState& editor)
{
    look([&](const Run& run) {
        if (form == SaveAs::Lesson) {
            saveLesson(path, run);
        } else if (form == SaveAs::Scenario) {
            // The arena may be about to shrink.
            const Scenario next = nextScenario();
            checkStartingPlaces(next);
            writeFile(toStd(path), scenarioText(next, Detail::Changes));
        } else {
            Snapshot snapshot = run.snapshot();
            snapshot.world.scenario = dressed(snapshot.world.scenario);
            snapshot.viewpoint = {viewpoint.centre, viewpoint.width, m_selection.living()};
            // A preset begins as it was drawn, with no past.
            if (form == SaveAs::Preset) {
                snapshot = {snapshot.world, snapshot.world};
            }
            snapshot.editor = editor;
            biotope::save(snapshot, toStd(path), m_machine.pool);
        }
        Q_EMIT saved(path, form);
    });
}

std::optional<CommandResult> Simulation::apply(const Command& command, Gesture gesture)
{
    std::optional<CommandResult> result;
    const auto action = [&] {
        try {
            result = m_stepper.apply(command, gesture);
        } catch (const FaultError& error) {
            showFault(error.fault());
            throw;
        }
    };
    if (withRun(action)) {
        Q_EMIT applied(command);
    }
    return result;
}

void Simulation::change(const std::function<void(Stepper&)>& action)
{
    withRun([&] { action(m_stepper); });
}

void Simulation::jump(const std::function<void(Stepper&, const JumpProgress&)>& action)
{
    constexpr double longSeconds = 0.3;
    const double began = Interruption::now();
    m_sharedStatus.cancelJump = false;
    withRun([&] {
        action(m_stepper, [&](double share) {
            if (m_sharedStatus.cancelJump) {
                throw Abandoned();
            }
            m_sharedStatus.jumpDone = Interruption::now() - began > longSeconds ? share : -1;
        });
    });
    m_sharedStatus.jumpDone = -1;
    // Another branch may have another time step.
    setTempo(Tempo(m_tempo));
}

void Simulation::pin(const std::optional<AgentKey>& key)
{
    withRun([&] { m_selection.pin(m_stepper.run().world(), key); });
}

void Simulation::pinAt(Vec2 place, float reach)
{
    withRun([&] {
        const World& world = m_stepper.run().world();
        const auto agent = pick(world, m_publisher.request().scene, place, reach);
        pin(agent ? agent : pickCell(world, m_publisher.request().scene, place));
    });
}

void Simulation::look(const std::function<void(const Run&)>& read)
{
    if (m_stepper.hasRun()) {
        attempt([&] { read(m_stepper.run()); });
    }
}

void Simulation::recordVideo(const QString& path, const Film& film)
{
    attempt([&] {
        if (const QString ended = toQt(m_recorder.finish()); !ended.isEmpty()) {
            Q_EMIT saved(ended, SaveAs::Video);
        }
        if (!path.isEmpty() && m_stepper.hasRun()) {
            m_recorder.start(toStd(path), m_stepper.run(), film);
        }
    });
    Q_EMIT recordingChanged(m_recorder.recording());
}

std::optional<Image> Simulation::photograph(const Film& film)
{
    std::optional<Image> picture;
    look([&](const Run& run) {
        Painter painter(&m_publisher.afterglow());
        picture =
            film.shoot(painter, run, m_publisher.viewOf(run.world(), film.width, film.height));
    });
    return picture;
}

void Simulation::useAccelerator(const std::shared_ptr<Accelerator>& accelerator)
{
    if (attempt([&] { m_stepper.useAccelerator(accelerator); })) {
        Q_EMIT acceleratedChanged(accelerator != nullptr, {});
    }
    // Loading the world shows at once whether the accelerator can take it.
    withRun([&] {
        m_stepper.withAccelerator([this](Accelerator& loaded) {
            if (isSoftwareDriver(loaded.name())) {
                Q_EMIT warned(toQt(softwareWarning(loaded.name())));
            }
        });
    });
}

void Simulation::setTempo(const Tempo& tempo)
{
    m_tempo = tempo;
    m_halted = m_halted && tempo.running;
    m_recorder.setSpeed(tempo.speed);
    withRun([&] {
        const Run& run = tempo.running ? m_stepper.lastFetched() : m_stepper.run();
        m_pauseWatch.watch(tempo, run);
        m_pacer.setTempo(tempo, run.world().scenario().world.value(worldParameter.dt));
    });
    if (m_halted) {
        m_pacer.pause();
    }
}

void Simulation::setRequest(const FrameRequest& request)
{
    m_publisher.setRequest(request);
    m_stepper.measureAlso(request.extras);
    withRun([] {});
}

void Simulation::frameTaken(double drawSeconds)
{
    m_pacer.frameTaken(drawSeconds);
    m_timer->start(0);
}

void Simulation::stepOnce()
{
    withRun([&] {
        step();
        m_stepper.run();
    });
}

void Simulation::halt(const QString& reason)
{
    m_halted = true;
    m_pacer.pause();
    m_stepper.hold(std::nullopt);
    Q_EMIT halted(reason);
}

void Simulation::showFault(const RulesFault& fault)
{
    const World& world = m_stepper.lastFetched().world();
    if (fault.agent) {
        m_selection.pin(world, AgentKey{fault.population, *fault.agent});
    }
    m_debugger.showFault(fault, world, m_selection.pinned());
}

void Simulation::step()
{
    const double began = m_pacer.now();
    const std::uint64_t taken = m_stepper.steps();
    const ThreadPool::CancellationScope cancellation(m_machine.pool, &m_sharedStatus.step);
    m_sharedStatus.stepBegan = Interruption::now();
    const auto ending = qScopeGuard([this] { m_sharedStatus.stepBegan = 0; });
    try {
        m_stepper.step();
    } catch (const Abandoned&) {
        // It may have been only the statistics after the step.
        if (m_stepper.steps() == taken) {
            Q_EMIT abandoned();
        }
    } catch (const FaultError& error) {
        showFault(error.fault());
        halt(toQt(before(error.message(), '\n')));
        m_pacer.hurryFrame();
    }
    m_pacer.stepped(began);
}

void Simulation::tick()
{
    if (!m_stepper.hasRun() || m_unansweredOpenings > 0) {
        return;
    }
    const bool done = attempt([&] {
        // The first step may take long, and the window would be blank meanwhile.
        if (!std::exchange(m_shown, true)) {
            Q_EMIT frameReady(m_publisher.publish());
        }
        // Requests are heard between slices.
        constexpr double sliceSeconds = 0.004;
        for (const double end = m_pacer.now() + sliceSeconds;
             m_pacer.stepIsDue() && m_pacer.now() < end;) {
            step();
        }
        if (m_pacer.frameIsDue()) {
            Q_EMIT frameReady(m_publisher.publish());
        }
    });
    if (!done) {
        m_pacer.skipFrame();
        halt({});
    }
    if (const auto seconds = m_pacer.secondsToWait()) {
        m_timer->start(int(std::ceil(*seconds * 1000)));
    }
}

} // namespace biotope
