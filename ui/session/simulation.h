#pragma once

#include "core/run/live/debugger.h"
#include "core/run/live/frame_publisher.h"
#include "core/run/live/pacer.h"
#include "core/run/live/pause_watch.h"
#include "core/run/live/recorder.h"
#include "core/run/live/selection.h"
#include "core/run/live/stepper.h"

#include <QObject>

class QTimer;

namespace biotope {

/// The slots of the simulation's thread. It knows no widget. A request that fails is answered by
/// failed(), and leaves the world as it was.
class Simulation : public QObject {
    Q_OBJECT

public:
    explicit Simulation(int threads);
    ~Simulation() override;

    /// This, restart() and restoreStart() say whether the world opened.
    bool open(const WorldSource& source);
    /// The answer to opened(). The new world neither runs nor is shown before it.
    void answerOpened(const Tempo& tempo, const FrameRequest& request);
    /// With the settings as they are now, and the same seed unless one is given.
    bool restart(std::optional<std::uint64_t> seed);
    /// Back to how the run began, settings and all.
    bool restoreStart();
    /// From a state that is made of the run, and has its own looks.
    bool restartFrom(const std::function<WorldState(const Run&)>& start);
    void save(const QString& path, SaveAs form, const Viewpoint& viewpoint,
              const EditorState& editor);

    /// Nothing if it was refused.
    std::optional<CommandResult> apply(const Command& command, Gesture gesture);
    /// Lets `action` change the run, and then sends a frame.
    void change(const std::function<void(Stepper&)>& action);
    /// The same for a move in time, which may take long and can be cancelled.
    void jump(const std::function<void(Stepper&, const JumpProgress&)>& action);
    void setTempo(const Tempo& tempo);
    void stepOnce();

    void setRequest(const FrameRequest& request);
    /// The last frame has been shown, so another may be sent. Showing one takes `drawSeconds` of
    /// the processor that the world runs on.
    void frameTaken(double drawSeconds);
    void pin(const std::optional<AgentKey>& key);
    void pinAt(Vec2 place, float reach);

    /// Lets `read` see the run between two steps.
    void look(const std::function<void(const Run&)>& read);

    /// Films the steps from now on. An empty path ends the video, which is then announced by
    /// saved().
    void recordVideo(const QString& path, const Film& film = {});
    /// What the view shows, without the marks of the pointer. Nothing if it fails.
    std::optional<Image> photograph(const Film& film);
    /// With null, the processor steps the world again.
    void useAccelerator(const std::shared_ptr<Accelerator>& accelerator);

    /// Any thread may use these, even in the middle of a step.
    struct SharedStatus {
        Interruption step;     ///< Abandons a slow step.
        Interruption anything; ///< Also abandons an opening or a seek, for the end of the program.
        std::atomic<double> jumpDone = -1; ///< The share of a long jump; -1 if there is none.
        std::atomic<bool> cancelJump = false;
        std::atomic<double> stepBegan = 0; ///< By Interruption::now(); 0 between steps.
    };
    SharedStatus& sharedStatus() { return m_sharedStatus; }
    size_t busyWith() const { return m_machine.busyWith; }

Q_SIGNALS:
    void frameReady(const biotope::FramePointer& frame);
    void opened(const biotope::Opened& world);
    void saved(const QString& path, biotope::SaveAs form);
    void applied(const biotope::Command& command);

    void failed(const QString& message);
    /// The world has paused itself, or stepping has failed. Answer with a tempo that is paused.
    void halted(const QString& reason);
    /// A slow step has given way to a request, and left the world as it was.
    void abandoned();
    void warned(const QString& text);
    void recordingChanged(bool recording);
    /// `reason` says why the processor has taken over, if nobody asked it to.
    void acceleratedChanged(bool accelerated, const QString& reason);

private:
    /// Turns an exception into failed(). False if there was one.
    bool attempt(const std::function<void()>& action);
    /// The same for what needs a world, and may change what a frame shows.
    bool withRun(const std::function<void()>& action);
    void report(const std::exception& error);
    void announceOpened(const std::optional<WorldSource>& source);

    /// Gives it the looks and the annotations that the window has.
    Scenario dressed(Scenario scenario) const;
    /// What a restart would begin with.
    Scenario nextScenario() const;
    void saveLesson(const QString& path, const Run& run);
    void halt(const QString& reason);
    /// Pins the agent, and has the debugger show how it came to that.
    void showFault(const RulesFault& fault);
    void step();
    void tick();

    SharedStatus m_sharedStatus;
    Machine m_machine;
    ThreadPool::CancellationScope m_cancellation{m_machine.pool, &m_sharedStatus.anything};
    Stepper m_stepper;
    Pacer m_pacer;
    Selection m_selection;
    PauseWatch m_pauseWatch;
    Debugger m_debugger;
    FramePublisher m_publisher{m_stepper, m_selection, m_debugger, m_pacer};
    Recorder m_recorder;
    QTimer* m_timer;
    // The window owns the tempo and the request. Until it has answered halted() or opened(), those
    // that arrive here are out of date.
    Tempo m_tempo;
    bool m_halted = false;
    int m_unansweredOpenings = 0;
    bool m_shown = false; ///< A frame of this world has been sent.
};

} // namespace biotope
