#pragma once

#include "core/picture/painter.h"
#include "core/run/frame_pool.h"
#include "core/run/offload.h"
#include "core/run/pace.h"
#include "core/run/pause_watch.h"
#include "core/run/requests.h"
#include "core/run/run.h"
#include "core/run/selection.h"

#include <QElapsedTimer>
#include <QObject>

class QTimer;

namespace biotope {

class Recorder;

/// Owns a Run on a thread of its own, paces it, and publishes frames. It knows no widget. A request
/// that fails is answered by failed(), and leaves the world as it was.
class Simulation : public QObject {
    Q_OBJECT

public:
    explicit Simulation(int threads);
    ~Simulation() override;

    /// Says whether the world opened.
    bool open(const Source& source);
    /// With the settings as they are now, and the same seed unless one is given.
    void restart(std::optional<std::uint64_t> seed);
    /// Back to how the run began, settings and all.
    void restoreStart();
    void save(const QString& path, SaveAs form, const Viewpoint& viewpoint);

    /// A setting that needs a restart is kept for the next one.
    void apply(const Command& command);
    /// Applies a tool before every step, until it is let go.
    void hold(const std::optional<UseTool>& tool);
    void setTempo(const Tempo& tempo);
    void stepOnce();
    void seek(std::uint64_t step);
    void undo();

    void setRequest(const FrameRequest& request);
    /// The last frame has been shown, so another may be sent. Showing one takes `drawSeconds` of
    /// the processor that the world runs on.
    void frameTaken(double drawSeconds);
    void pin(const std::optional<AgentKey>& key);
    void pinAt(Vec2 place, float reach);

    /// Lets `read` see the run between two steps.
    void look(const std::function<void(const Run&)>& read);
    void name(const Names::Key& key, const QString& name);
    /// Films the steps from now on. An empty path ends the video, which is then announced by
    /// saved().
    void recordVideo(const QString& path);
    /// With null, the processor steps the world again.
    void useAccelerator(const std::shared_ptr<Accelerator>& accelerator);

Q_SIGNALS:
    void frameReady(const biotope::FramePointer& frame);
    void opened(const biotope::Opened& world);
    void saved(const QString& path, biotope::SaveAs form);
    void applied(const biotope::Command& command);

    void failed(const QString& message);
    /// The world has paused itself, or stepping has failed.
    void halted(const QString& reason);
    void recordingChanged(bool recording);
    /// `reason` says why the processor has taken over, if nobody asked it to.
    void acceleratedChanged(bool accelerated, const QString& reason);

private:
    /// Turns an exception into failed(), and returns whether there was none.
    bool attempt(const std::function<void()>& action);
    void adopt(std::unique_ptr<Run> run, const std::optional<Source>& source);
    Scenario nextScenario() const;
    void change(const Command& command);
    void travel(const std::function<void(Run&)>& move);

    void halt(const QString& reason);
    void pauseIfAsked(bool extinction);
    /// False if there is no accelerator, or it has failed and the processor has taken over.
    bool offloaded(const std::function<void()>& action);
    /// With the steps that an accelerator has taken. `m_run` itself may lag behind.
    Run& currentRun();
    void catchUp();
    std::uint64_t currentStep() const;
    Camera cameraFor(const std::optional<Inspection>& pinned) const;
    void film();
    bool composeOffloaded(Frame& frame);
    void compose(Frame& frame);
    void worldChanged();
    void step();
    void tick();
    void publish();
    void summarise(Frame& frame);
    void wake();
    bool interpolating() const;
    double nextFrame() const;
    double now() const { return double(m_clock.nsecsElapsed()) / 1e9; }

    Machine m_machine;
    std::unique_ptr<Run> m_run;

    std::map<Address, double> m_onRestart;
    std::optional<UseTool> m_held;
    Selection m_selection;
    std::optional<Offload> m_offload;
    std::unique_ptr<Recorder> m_recorder;

    QTimer* m_timer;
    QElapsedTimer m_clock;
    Tempo m_tempo;
    PauseWatch m_pauseWatch;
    Pace m_pace;
    RateMeter m_stepRate;
    double m_stepSeconds = 0;

    FrameRequest m_request;
    Painter m_painter;
    std::shared_ptr<FramePool> m_frames = std::make_shared<FramePool>();
    Summary m_shared; ///< Null where a part must be made anew.
    bool m_inFlight = false;
    bool m_stale = false;
    bool m_urgent = false; ///< The user has done something and waits to see it.
    double m_lastFrame = 0;
    double m_lastSummary = 0;
    double m_composeSeconds = 0;
    double m_drawSeconds = 0;
};

} // namespace biotope
