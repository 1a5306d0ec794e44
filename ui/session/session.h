#pragma once

#include "core/run/live/frame.h"
#include "core/run/live/requests.h"

#include <QObject>
#include <QPointer>

class QThread;

namespace biotope {

class Accelerator;
class Run;
class Simulation;

/// The window's end of the simulation thread. Every call returns at once; the answers arrive as
/// signals. It holds what all panels share: the latest frame, the tempo and the view.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(int threads, QObject* parent = nullptr);
    ~Session() override;

    /// Null until a world is open.
    const FramePointer& frame() const { return m_frame; }
    /// The settings that the world began with, and those that each later population came with.
    const Scenario& original() const { return m_original; }

    /// `then` is called only if the command is carried out.
    void apply(const Command& command, std::function<void(const CommandResult&)> then = {});
    /// Applies what `change` makes of the habitat as it is by then, so that quick edits build on
    /// each other.
    void editHabitat(std::function<void(Scenario&)> change, std::function<void()> then = {});
    /// Whether a command is unanswered, so that frames may not show it yet.
    bool busy() const { return m_unanswered > 0; }
    /// The step that is under way, for as long as it has taken.
    struct SlowStep {
        double seconds;
        size_t population; ///< The index of the one that it is busy with.
    };
    std::optional<SlowStep> slowStep() const;
    void hold(const std::optional<UseTool>& tool);
    void stepOnce();
    /// The changes between these two are undone as one. Any other stands alone.
    void beginGesture() { m_gesture = ++m_gestures; }
    void endGesture() { m_gesture = 0; }
    /// Pauses, and goes to a step of a branch, or of the present one if that is 0.
    void seek(std::uint64_t step, Id branch = 0);
    void undo();
    void redo();
    /// The share that is done of a jump that takes long.
    std::optional<double> jumpDone() const;
    void cancelJump();
    void editJournal(std::function<void(Journal&)> change);
    void removeBranch(Id branch);
    void pin(const std::optional<AgentKey>& key);
    void pinAt(Vec2 place, float reach);

    void name(const Names::Key& key, const QString& name);
    /// An empty path ends the video.
    void recordVideo(const QString& path, const Film& film = {});
    /// Takes a picture of what the arena shows now. `then` is called with it, unless that fails.
    void photograph(const Film& film, std::function<void(const Image&)> then);
    /// The title, the notes and the lesson, as they will be saved.
    const Annotations& annotations() const { return m_request.annotations; }
    void annotate(const std::function<void(Annotations&)>& change);
    /// Rules that are typed and not applied. They are saved with the world.
    const std::vector<RulesFile>& drafts() const { return m_drafts; }
    void setDrafts(const std::vector<RulesFile>& drafts);
    /// Keeps the pinned agent in the middle of the view, which zooms in if it shows the whole
    /// arena.
    void follow(bool following);
    /// With null, the processor steps the world.
    void useAccelerator(std::shared_ptr<Accelerator> accelerator);

    /// Calls `question(run)` on the simulation's thread, and then `answer` with its result on this
    /// one, unless `asker` has gone.
    template <typename Question, typename Answer>
    void ask(QObject* asker, Question question, Answer answer)
    {
        look([=, guard = QPointer(asker)](const Run& run) -> std::function<void()> {
            return [guard, answer, result = question(run)] {
                if (guard) {
                    answer(result);
                }
            };
        });
    }

    const Tempo& tempo() const { return m_tempo; }
    template <typename T>
    void setTempo(T Tempo::* part, T value)
    {
        m_tempo.*part = value;
        sendTempo();
    }

    const FrameRequest& request() const { return m_request; }
    void changeRequest(const std::function<void(FrameRequest&)>& change);
    void frameTaken(double drawSeconds);

Q_SIGNALS:
    void frameChanged(const biotope::Frame& frame);
    /// Before frameChanged, when the frame's scenario is a new one.
    void scenarioChanged(const biotope::Frame& frame);
    void requestChanged();
    void annotationsChanged();
    void tempoChanged();
    void opened(const biotope::Opened& world);
    void saved(const QString& path, biotope::SaveAs form);
    void applied(const biotope::Command& command);
    void failed(const QString& message);
    void halted(const QString& reason);
    /// A name, a note, a branch or a bookmark has changed, or something was undone or redone.
    void edited();
    void recordingChanged(bool recording);
    void acceleratedChanged(bool accelerated, const QString& reason);
    /// Something for the status line.
    void notice(const QString& text);

protected:
    // See DocumentSession.
    /// `then` is called only if the world opens, after opened() and before its first step.
    void open(const WorldSource& source, std::function<void()> then = {});
    void restart(std::optional<std::uint64_t> seed);
    void restoreStart();
    void restartFrom(std::function<WorldState(const Run&)> start);
    void save(const QString& path, SaveAs form, const QString& documentPath = {});

private:
    void look(std::function<std::function<void()>(const Run&)> read);
    void send(std::function<void(Simulation&)> call);
    /// Makes a call that a slow step must give way to.
    std::function<void(Simulation&)> urgent(std::function<void(Simulation&)> call);
    void post(std::function<void(Simulation&)> call);
    /// Counts as unanswered until it has been done.
    void postTracked(std::function<void(Simulation&)> call);
    /// A drag outruns a large world, so only its latest call with one `subject` waits its turn.
    void postLatest(const std::optional<Address>& subject, std::function<void(Simulation&)> call);
    void flush();
    void sendTempo();
    void adopt(const Opened& world);
    /// From the simulation's thread. The answer follows adopt() and `first` on this one.
    void answerOpened(const std::function<void()>& first);
    void receive(const FramePointer& frame);

    QThread* m_thread;
    Simulation* m_simulation;
    FramePointer m_frame;
    Scenario m_original;
    std::shared_ptr<const Scenario> m_annotated; ///< The one whose names the lesson's keys use.
    std::vector<RulesFile> m_drafts;
    Tempo m_tempo;
    bool m_sentRunning = false;
    Gesture m_gestures = 0;
    Gesture m_gesture = 0;
    FrameRequest m_request;
    int m_unanswered = 0;
    std::function<void(Simulation&)> m_waiting;
    std::optional<Address> m_waitingSubject;
};

/// Adds the calls that replace or save the world. Panels get a plain Session, so they can reach
/// these only through the Document, which asks before work is lost.
class DocumentSession : public Session {
public:
    using Session::open;
    using Session::restart;
    using Session::restartFrom;
    using Session::restoreStart;
    using Session::save;
    using Session::Session;
};

} // namespace biotope
