#include "ui/session/session.h"
#include "ui/session/simulation.h"
#include "ui/widgets/qt_text.h"

#include <QRandomGenerator>
#include <QThread>

namespace biotope {

namespace {

/// The subject of seeks within one branch.
Address seeking(Id branch)
{
    return {noPopulation, toText(branch)};
}

auto changing(std::function<void(Stepper&)> action)
{
    return [action = std::move(action)](Simulation& simulation) { simulation.change(action); };
}

auto jumping(std::function<void(Stepper&, const JumpProgress&)> action)
{
    return [action = std::move(action)](Simulation& simulation) { simulation.jump(action); };
}

} // namespace

Session::Session(int threads, QObject* parent)
    : QObject(parent), m_thread(new QThread(this)), m_simulation(new Simulation(threads))
{
    m_simulation->moveToThread(m_thread);
    connect(m_thread, &QThread::finished, m_simulation, &QObject::deleteLater);
    connect(m_simulation, &Simulation::frameReady, this, &Session::receive);
    connect(m_simulation, &Simulation::opened, this, &Session::adopt);
    connect(m_simulation, &Simulation::saved, this, &Session::saved);
    connect(m_simulation, &Simulation::warned, this, &Session::notice);
    connect(m_simulation, &Simulation::failed, this, &Session::failed);
    connect(m_simulation, &Simulation::recordingChanged, this, &Session::recordingChanged);
    connect(m_simulation, &Simulation::acceleratedChanged, this, &Session::acceleratedChanged);
    connect(m_simulation, &Simulation::halted, this, [this](const QString& reason) {
        setTempo(&Tempo::running, false);
        Q_EMIT halted(reason);
    });
    connect(m_simulation, &Simulation::applied, this, &Session::applied);

    connect(m_simulation, &Simulation::abandoned, this, [this] {
        Q_EMIT notice(tr("A slow step was abandoned. The world is as it was before it."));
    });
    // A saved journal's gestures have numbers from another session.
    m_gestures = QRandomGenerator::global()->generate64() / 2;
    m_thread->setObjectName("simulation");
    m_thread->start();
}

Session::~Session()
{
    m_simulation->sharedStatus().step.request();
    m_simulation->sharedStatus().anything.request();
    // Queued behind any save, which therefore still happens.
    send([](Simulation& simulation) { simulation.thread()->quit(); });
    m_thread->wait();
}

void Session::post(std::function<void(Simulation&)> call)
{
    QMetaObject::invokeMethod(
        m_simulation, [simulation = m_simulation, call = std::move(call)] { call(*simulation); },
        Qt::QueuedConnection);
}

void Session::send(std::function<void(Simulation&)> call)
{
    flush();
    post(std::move(call));
}

std::function<void(Simulation&)> Session::urgent(std::function<void(Simulation&)> call)
{
    m_simulation->sharedStatus().step.request();
    return [call = std::move(call)](Simulation& simulation) {
        simulation.sharedStatus().step.withdraw();
        call(simulation);
    };
}

std::optional<Session::SlowStep> Session::slowStep() const
{
    constexpr double slowSeconds = 1;
    const double began = m_simulation->sharedStatus().stepBegan;
    const double seconds = Interruption::now() - began;
    return began > 0 && seconds > slowSeconds
               ? std::optional(SlowStep{seconds, m_simulation->busyWith()})
               : std::nullopt;
}

void Session::flush()
{
    if (auto waiting = std::exchange(m_waiting, nullptr)) {
        postTracked(urgent(std::move(waiting)));
    }
}

void Session::postTracked(std::function<void(Simulation&)> call)
{
    ++m_unanswered;
    post([this, call = std::move(call)](Simulation& simulation) {
        call(simulation);
        QMetaObject::invokeMethod(
            this,
            [this] {
                --m_unanswered;
                flush();
            },
            Qt::QueuedConnection);
    });
}

void Session::postLatest(const std::optional<Address>& subject,
                         std::function<void(Simulation&)> call)
{
    if (!subject || subject != m_waitingSubject) {
        flush();
    }
    m_waiting = std::move(call);
    m_waitingSubject = subject;
    if (!subject || !busy()) {
        flush();
    }
}

void Session::apply(const Command& command, std::function<void(const CommandResult&)> then)
{
    const auto* set = std::get_if<SetParameter>(&command);
    postLatest(
        set != nullptr ? std::optional(set->parameter) : std::nullopt,
        [this, command, gesture = m_gesture, then = std::move(then)](Simulation& simulation) {
            const auto result = simulation.apply(command, gesture);
            if (result && !result->warnings.empty()) {
                QMetaObject::invokeMethod(
                    this, [this, result] { Q_EMIT notice(toQt(result->warnings).join("; ")); },
                    Qt::QueuedConnection);
            }
            if (result && then) {
                QMetaObject::invokeMethod(
                    this, [then, result] { then(*result); }, Qt::QueuedConnection);
            }
        });
}

void Session::editHabitat(std::function<void(Scenario&)> change, std::function<void()> then)
{
    postLatest({}, [this, gesture = m_gesture, change = std::move(change),
                    then = std::move(then)](Simulation& simulation) {
        std::optional<SetHabitat> command;
        simulation.look([&](const Run& run) {
            Scenario changed = run.world().scenario();
            change(changed);
            if (changed.habitat != run.world().scenario().habitat) {
                command = {changed.habitat};
            }
        });
        if (command && simulation.apply(*command, gesture) && then) {
            QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
        }
    });
}

void Session::seek(std::uint64_t step, Id branch)
{
    if (m_tempo.running) {
        setTempo(&Tempo::running, false);
    }
    postLatest(seeking(branch), jumping([=](Stepper& stepper, const JumpProgress& progress) {
                   stepper.seek(step, branch, progress);
               }));
}

void Session::undo()
{
    postLatest({}, jumping(&Stepper::undo));
    if (m_frame && !m_frame->journal->undoText.empty()) {
        Q_EMIT edited();
    }
}

void Session::redo()
{
    postLatest({}, jumping(&Stepper::redo));
    if (m_frame && !m_frame->journal->redoText.empty()) {
        Q_EMIT edited();
    }
}

std::optional<double> Session::jumpDone() const
{
    const double share = m_simulation->sharedStatus().jumpDone;
    return share >= 0 ? std::optional(share) : std::nullopt;
}

void Session::cancelJump()
{
    // A drag of the timeline may have left another waiting.
    if (m_waitingSubject == seeking(0)) {
        m_waiting = nullptr;
    }
    m_simulation->sharedStatus().cancelJump = true;
}

void Session::editJournal(std::function<void(Journal&)> change)
{
    postLatest({}, changing([change = std::move(change)](Stepper& stepper) {
                   stepper.editJournal(change);
               }));
    Q_EMIT edited();
}

void Session::removeBranch(Id branch)
{
    postLatest({}, jumping([branch](Stepper& stepper, const JumpProgress&) {
                   stepper.removeBranch(branch);
               }));
    Q_EMIT edited();
}

void Session::open(const WorldSource& source, std::function<void()> then)
{
    send(urgent([this, source, then = std::move(then)](Simulation& simulation) {
        if (simulation.open(source)) {
            answerOpened(then);
        }
    }));
}

void Session::restart(std::optional<std::uint64_t> seed)
{
    send(urgent([this, seed](Simulation& simulation) {
        if (simulation.restart(seed)) {
            answerOpened({});
        }
    }));
}

void Session::restoreStart()
{
    send(urgent([this](Simulation& simulation) {
        if (simulation.restoreStart()) {
            answerOpened({});
        }
    }));
}

void Session::restartFrom(std::function<WorldState(const Run&)> start)
{
    send(urgent([this, start = std::move(start)](Simulation& simulation) {
        if (simulation.restartFrom(start)) {
            answerOpened({});
        }
    }));
}

void Session::answerOpened(const std::function<void()>& first)
{
    QMetaObject::invokeMethod(
        this,
        [this, first] {
            if (first) {
                first();
            }
            post([tempo = m_tempo, request = m_request](Simulation& simulation) {
                simulation.answerOpened(tempo, request);
            });
        },
        Qt::QueuedConnection);
}

void Session::save(const QString& path, SaveAs form, const QString& documentPath)
{
    const Camera camera = m_frame ? m_frame->scene.camera : Camera{};
    const Viewpoint viewpoint{camera.centre,
                              m_request.fit ? 0 : float(camera.width) / camera.scale};
    const EditorState editor{m_drafts, toStd(documentPath)};
    const auto call = [=](Simulation& simulation) {
        simulation.save(path, form, viewpoint, editor);
    };
    send(form == SaveAs::Recovery ? call : urgent(call));
}

void Session::hold(const std::optional<UseTool>& tool)
{
    send(changing([tool, gesture = m_gesture](Stepper& stepper) { stepper.hold(tool, gesture); }));
}

void Session::stepOnce()
{
    setTempo(&Tempo::running, false);
    send(&Simulation::stepOnce);
}

void Session::pin(const std::optional<AgentKey>& key)
{
    send([key](Simulation& simulation) { simulation.pin(key); });
}

void Session::pinAt(Vec2 place, float reach)
{
    send([=](Simulation& simulation) { simulation.pinAt(place, reach); });
}

void Session::name(const Names::Key& key, const QString& name)
{
    send(changing([=](Stepper& stepper) { stepper.name(key, toStd(name)); }));
    Q_EMIT edited();
}

void Session::recordVideo(const QString& path, const Film& film)
{
    send([path, film](Simulation& simulation) { simulation.recordVideo(path, film); });
}

void Session::photograph(const Film& film, std::function<void(const Image&)> then)
{
    send([this, film, then = std::move(then)](Simulation& simulation) {
        if (auto picture = simulation.photograph(film)) {
            QMetaObject::invokeMethod(
                this, [then, taken = std::move(*picture)] { then(taken); }, Qt::QueuedConnection);
        }
    });
}

void Session::annotate(const std::function<void(Annotations&)>& change)
{
    Annotations changed = annotations();
    change(changed);
    if (changed != annotations()) {
        changeRequest([&](FrameRequest& request) { request.annotations = changed; });
        Q_EMIT edited();
    }
}

void Session::setDrafts(const std::vector<RulesFile>& drafts)
{
    if (std::exchange(m_drafts, drafts) != drafts) {
        Q_EMIT edited();
    }
}

void Session::follow(bool following)
{
    if (!m_frame || following == m_request.follow) {
        return;
    }
    changeRequest([&, shown = m_frame->scene.camera](FrameRequest& request) {
        request.scene.camera.centre = shown.centre;
        request.scene.camera.scale = shown.scale * (request.fit ? 4.F : 1.F);
        request.fit = false;
        request.follow = following;
    });
}

// No reference stays here, because it must end on the thread that has used it.
void Session::useAccelerator(std::shared_ptr<Accelerator> accelerator)
{
    send([given = std::move(accelerator)](Simulation& simulation) mutable {
        simulation.useAccelerator(std::exchange(given, nullptr));
    });
}

void Session::look(std::function<std::function<void()>(const Run&)> read)
{
    post([this, read = std::move(read)](Simulation& simulation) {
        simulation.look([&](const Run& run) {
            QMetaObject::invokeMethod(this, read(run), Qt::QueuedConnection);
        });
    });
}

void Session::sendTempo()
{
    const auto call = [tempo = m_tempo](Simulation& simulation) { simulation.setTempo(tempo); };
    send(std::exchange(m_sentRunning, m_tempo.running) != m_tempo.running ? urgent(call) : call);
    Q_EMIT tempoChanged();
}

void Session::changeRequest(const std::function<void(FrameRequest&)>& change)
{
    FrameRequest changed = m_request;
    change(changed);
    if (changed != m_request) {
        const bool isAnnotated = changed.annotations != annotations();
        m_request = changed;
        post([changed](Simulation& simulation) { simulation.setRequest(changed); });
        Q_EMIT requestChanged();
        if (isAnnotated) {
            Q_EMIT annotationsChanged();
        }
    }
}

void Session::frameTaken(double drawSeconds)
{
    post([drawSeconds](Simulation& simulation) { simulation.frameTaken(drawSeconds); });
}

void Session::adopt(const Opened& world)
{
    if (!world.restarted) {
        m_original = world.start;
        m_drafts = world.editor.drafts;
        Camera& camera = m_request.scene.camera;

        m_request.fit = world.viewpoint.width == 0;
        m_request.follow = false;
        m_request.comparedBranch = 0;
        m_request.annotations = world.annotations;
        m_annotated.reset();
        camera.centre = world.viewpoint.centre;
        camera.scale = m_request.fit
                           ? 1
                           : std::clamp(float(camera.width) / world.viewpoint.width, 1e-4F, 1e4F);
    }
    m_request.scene.looks = world.looks;
    m_request.scene.highlightedGroup = 0;
    m_tempo.pauseAtStep = 0;
    Q_EMIT opened(world);
    Q_EMIT annotationsChanged();
    Q_EMIT requestChanged();
}

void Session::receive(const FramePointer& frame)
{
    const FramePointer previous = std::exchange(m_frame, frame);
    if (!previous || previous->scenario != frame->scenario) {
        for (const PopulationPlan& plan : frame->scenario->populations) {
            if (m_original.find(plan.name) == nullptr) {
                m_original.populations.push_back(plan);
            }
        }
        if (const auto former = std::exchange(m_annotated, frame->scenario)) {
            changeRequest([&](FrameRequest& request) {
                request.annotations.lesson.followRenames(*former, *frame->scenario);
            });
        }
        Q_EMIT scenarioChanged(*frame);
    }
    Q_EMIT frameChanged(*frame);
}

} // namespace biotope
