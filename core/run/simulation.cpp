#include "core/run/simulation.h"

#include "core/io/files.h"
#include "core/io/scenario_file.h"

#include "core/run/queries.h"
#include "core/run/recorder.h"

#include <QTimer>

namespace biotope {

Simulation::Simulation(int threads) : m_machine(threads), m_timer(new QTimer(this))
{
    m_clock.start();
    m_timer->setSingleShot(true);
    m_timer->setTimerType(Qt::PreciseTimer);
    connect(m_timer, &QTimer::timeout, this, &Simulation::tick);
}

// A video that is being recorded is kept.
Simulation::~Simulation()
{
    recordVideo({});
}

bool Simulation::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const std::bad_alloc&) {
        Q_EMIT failed(tr("There is not enough memory."));
    } catch (const std::exception& error) {
        Q_EMIT failed(QString::fromUtf8(error.what()));
    }
    return false;
}

void Simulation::look(const std::function<void(const Run&)>& read)
{
    if (m_run) {
        attempt([&] { read(*m_run); });
    }
}

void Simulation::name(const Names::Key& key, const QString& name)
{
    if (m_run) {
        m_run->name(key, name);
        worldChanged();
    }
}

bool Simulation::open(const Source& source)
{
    return attempt([&] { adopt(std::make_unique<Run>(source, m_machine), source); });
}

Scenario Simulation::nextScenario() const
{
    Scenario scenario = m_run->world().scenario().with(m_onRestart);
    scenario.looks = m_request.scene.looks;
    return scenario.afresh();
}

void Simulation::restart(std::optional<std::uint64_t> seed)
{
    if (!m_run) {
        return;
    }
    WorldState start{nextScenario()};
    start.scenario.seed = seed.value_or(start.scenario.seed);
    attempt([&] { adopt(std::make_unique<Run>(start, m_machine), std::nullopt); });
}

void Simulation::restoreStart()
{
    if (m_run) {
        WorldState start = m_run->start();
        start.scenario.looks = m_request.scene.looks;
        attempt([&] { adopt(std::make_unique<Run>(start, m_machine), std::nullopt); });
    }
}

void Simulation::adopt(std::unique_ptr<Run> run, const std::optional<Source>& source)
{
    const bool restarted = !source;
    const QString name = source ? source->name : QString();
    run->keepTimeline(std::min(memoryLimit() / 16, Timeline::usualBudget));
    m_run = std::move(run);
    m_run->observe();
    if (m_offload) {
        m_offload->discard();
    }
    m_tempo.pauseAtStep = 0;

    m_onRestart.clear();
    m_held.reset();
    m_selection.pin(m_run->world(), m_run->viewpoint().selected);
    m_stepSeconds = 0;
    m_request.scene.looks = m_run->world().scenario().looks;
    if (!restarted) {
        m_request.fit = true;
    }
    Q_EMIT opened({source && source->isSnapshot() ? name : QString(), name, m_run->start().scenario,
                   m_request.scene.looks, m_run->viewpoint(), m_run->world().steps(), restarted});
    worldChanged();
    setTempo(m_tempo);
}

void Simulation::save(const QString& path, SaveAs form, const Viewpoint& viewpoint)
{
    if (!m_run) {
        return;
    }
    attempt([&] {
        if (form == SaveAs::Scenario) {
            writeFile(path, scenarioText(nextScenario(), Detail::Changes));
        } else {
            Snapshot snapshot = currentRun().snapshot();
            snapshot.world.scenario.looks = m_request.scene.looks;
            snapshot.viewpoint = {viewpoint.centre, viewpoint.width, m_selection.living()};
            // A preset begins as it was drawn, with no past.
            if (form == SaveAs::Preset) {
                snapshot = {snapshot.world, snapshot.world};
            }
            biotope::save(snapshot, path, m_machine.pool);
        }
        Q_EMIT saved(path, form);
    });
}

void Simulation::apply(const Command& command)
{
    if (!m_run) {
        return;
    }
    if (attempt([&] { change(command); })) {
        Q_EMIT applied(command);
    }
    worldChanged();
}

void Simulation::change(const Command& command)
{
    if (const auto* set = std::get_if<SetParameter>(&command)) {
        if (const auto entry = m_run->world().scenario().entry(set->parameter);
            entry.parameter->effect == Effect::OnRestart) {
            entry.parameter->check(entry.key(), set->value);
            m_onRestart[entry.address()] = set->value;
            std::erase_if(m_onRestart, [&](const auto& waiting) {
                return waiting.first == entry.address() && waiting.second == entry.value;
            });
            return;
        }
    }
    currentRun().apply(command);

    m_selection.watch(m_run->world());
}

void Simulation::worldChanged()
{
    m_shared = {};

    m_pauseWatch.resolve(m_tempo, m_run->world());
    wake();
}

void Simulation::hold(const std::optional<UseTool>& tool)
{
    m_held = tool;
}

void Simulation::seek(std::uint64_t step)
{
    travel([step](Run& run) { run.seek(step); });
}

void Simulation::undo()
{
    travel(&Run::undo);
}

void Simulation::travel(const std::function<void(Run&)>& move)
{
    if (!m_run) {
        return;
    }
    attempt([&] { move(currentRun()); });
    worldChanged();
    const auto& pinned = m_selection.inspection();
    m_selection.pin(m_run->world(), pinned ? std::optional(pinned->key) : std::nullopt);
    m_pauseWatch.rearm(m_run->world());
}

void Simulation::pin(const std::optional<AgentKey>& key)
{
    if (m_run) {
        m_selection.pin(m_run->world(), key);
        wake();
    }
}

void Simulation::pinAt(Vec2 place, float reach)
{
    if (m_run) {
        attempt([&] { pin(pick(currentRun().world(), m_request.scene, place, reach)); });
    }
}

} // namespace biotope
