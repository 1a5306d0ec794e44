// How a Simulation turns its world into frames, for the window and for a video.

#include "core/run/marks.h"
#include "core/run/queries.h"
#include "core/run/recorder.h"
#include "core/run/simulation.h"

#include <QTimer>

namespace biotope {
namespace {

constexpr double summarySeconds = 0.25;

} // namespace

Camera Simulation::cameraFor(const std::optional<Inspection>& pinned) const
{
    Camera camera = m_request.scene.camera;
    if (m_request.fit) {
        return camera.fitted(m_run->world().arena(), 8 * m_request.pixelRatio);
    }
    if (m_request.follow && pinned) {
        camera.centre = pinned->sprite.place;
    }
    return camera;
}

void Simulation::compose(Frame& frame)
{
    const World& world = m_run->world();
    SceneRequest request = m_request.scene;
    request.lag = interpolating()
                      ? float(m_pace.remaining(now())) * world.scenario().world[worldParameter.dt]
                      : 0;
    m_selection.refresh(world, request.lag);
    frame.pinned = m_selection.inspection();
    request.camera = cameraFor(frame.pinned);
    const auto hovered = m_request.pointer
                             ? pick(world, request, request.camera.toWorld(*m_request.pointer),
                                    m_request.reach() / request.camera.scale)
                             : std::nullopt;
    frame.hovered = hovered ? inspect(world, *hovered, request.lag) : std::nullopt;
    m_painter.compose(world, request, frame.scene, marksOf(frame, m_request, request.camera));
    frame.scene.texture = 0;
}

void Simulation::publish()
{
    const double began = now();
    const std::shared_ptr<Frame> frame = m_frames->take();
    frame->obituary = m_selection.obituary();
    frame->pointer = m_request.pointer;
    if (currentStep() == m_run->world().steps() && !m_tempo.running) {
        // A paused world is up to date here, but an accelerator should refuse it before it is
        // played.
        offloaded([this] { m_offload->load(*m_run); });
        compose(*frame);
    } else if (!composeOffloaded(*frame)) {
        compose(*frame);
    }
    summarise(*frame);

    m_composeSeconds = smoothed(m_composeSeconds, now() - began);
    frame->composeSeconds = m_composeSeconds;
    // Keeping to the beat, where it can, stops the rounding of timers from lowering the rate.
    const double period = 1.0 / m_tempo.displayRate;
    m_lastFrame = began - m_lastFrame < 2 * period ? std::min(began, m_lastFrame + period) : began;
    m_inFlight = true;
    m_stale = m_urgent = false;
    Q_EMIT frameReady(frame);
}

void Simulation::summarise(Frame& frame)
{
    const World& world = m_run->world();
    if (!m_shared.scenario) {
        m_shared.scenario = std::make_shared<Scenario>(world.scenario());
        m_shared.names = std::make_shared<Names>(m_run->names());
        m_shared.marks = std::make_shared<std::vector<Timeline::Mark>>(m_run->timeline()->marks());
        m_shared.statisticNames =
            std::make_shared<std::vector<StatisticName>>(statisticNames(world));
    }
    if (!m_shared.history) {
        m_shared.history = std::make_shared<History>(m_run->history());
    }
    if (!m_shared.groups || now() - m_lastSummary > std::max(summarySeconds, 5 * m_stepSeconds) ||
        !m_tempo.running) {
        m_shared.groups = std::make_shared<std::vector<GroupList>>(
            m_request.wantsGroups ? listGroups(world, m_run->names(), m_request.scene.palette)
                                  : std::vector<GroupList>());
        m_shared.statistics = m_request.wantsDiagnostics ? measure(world) : std::vector<double>();
        m_lastSummary = now();
    }
    static_cast<Summary&>(frame) = m_shared;
    frame.step = currentStep();
    frame.time = double(frame.step) * world.scenario().world.value(worldParameter.dt);
    frame.gpuSeconds =
        m_offload ? std::optional(m_offload->accelerator().stepSeconds()) : std::nullopt;
    frame.firstStep = m_run->timeline()->first();
    frame.lastStep = std::max(m_run->timeline()->last(), frame.step);
    frame.counts.clear();
    for (size_t index = 0; index < world.populationCount(); ++index) {
        frame.counts.push_back(world.population(index).headcount());
    }
    frame.onRestart = m_onRestart;
    frame.stepsPerSecond = m_tempo.running ? m_stepRate.rate() : 0;
    frame.stepSeconds = m_stepSeconds;
}

void Simulation::setRequest(const FrameRequest& request)
{
    m_request = request;
    wake();
}

void Simulation::frameTaken(double drawSeconds)
{
    m_drawSeconds = drawSeconds;
    m_inFlight = false;
    m_timer->start(0);
}

bool Simulation::interpolating() const
{
    return m_tempo.running && m_pace.interval() * m_tempo.displayRate > 1.4;
}

double Simulation::nextFrame() const
{
    if (m_inFlight || !(m_stale || interpolating())) {
        return std::numeric_limits<double>::infinity();
    }
    // At full speed, drawing gets a small share of the time unless the user is waiting for it.
    constexpr double stepsOverDrawing = 18;
    const bool racing = m_tempo.running && m_pace.interval() == 0 && !m_urgent;
    return m_lastFrame +
           std::max(1.0 / m_tempo.displayRate,
                    racing ? stepsOverDrawing * (m_composeSeconds + m_drawSeconds) : 0);
}

void Simulation::recordVideo(const QString& path)
{
    attempt([&] {
        if (const auto ended = std::exchange(m_recorder, nullptr)) {
            ended->finish();
            Q_EMIT saved(ended->path(), SaveAs::Video);
        }
        if (!path.isEmpty() && m_run) {
            m_recorder = std::make_unique<Recorder>(path, m_request.scene.camera);
            film();
        }
    });
    Q_EMIT recordingChanged(m_recorder != nullptr);
}

void Simulation::film()
{
    constexpr double speedOfUnlimited = 20;
    const World& world = currentRun().world();
    if (m_request.follow) {
        m_selection.refresh(world, 0);
    }
    SceneRequest view = m_request.scene;
    view.camera = cameraFor(m_selection.inspection());
    if (!attempt([&] {
            m_recorder->stepped(world, view, m_tempo.speed > 0 ? m_tempo.speed : speedOfUnlimited);
        })) {
        m_recorder.reset();
        Q_EMIT recordingChanged(false);
    }
}

} // namespace biotope
