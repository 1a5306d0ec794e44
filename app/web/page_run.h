#pragma once

#include "core/guide/trials.h"
#include "core/run/live/debugger.h"
#include "core/run/live/frame_publisher.h"
#include "core/run/live/pacer.h"
#include "core/run/live/pause_watch.h"
#include "core/run/live/selection.h"
#include "core/run/live/stepper.h"

namespace biotope {

/// The run in a web page, with its tempo, its view and its trials. It has one thread, so it does
/// its work in slices.
class PageRun {
public:
    explicit PageRun(const WorldSource& source);

    const Run& run() const { return m_stepper.lastFetched(); }
    const Annotations& annotations() const { return m_annotations; }
    const Trials& trials() const { return m_trials; }
    const Tempo& tempo() const { return m_tempo; }
    const FrameRequest& request() const { return m_publisher.request(); }
    /// Why it has paused itself. Empty if it has not, or for the end of a page.
    const std::string& halt() const { return m_halt; }
    bool hasFaulted() const { return m_hasFaulted; }
    bool isPinned() const { return m_selection.pinned().has_value(); }
    bool isRepeating() const { return m_repeatsLeft > 0; }
    Machine& machine() { return m_machine; }

    void setTempo(const Tempo& tempo);
    void setRequest(const FrameRequest& request);
    /// At a pixel of the picture. A place without a creature unpins.
    void pinAt(Vec2 pixel, float reach);
    void unpin();

    /// Before the first step this makes the world anew, as --set would.
    void set(const std::string& key, const std::string& value);
    void press(const std::string& key);
    void reseed(std::uint64_t seed);
    void applyRules(const std::vector<RulesFile>& files);
    void startAgain();
    void repeat();
    void stopRepeating();
    void forgetTrials();

    /// Takes up to so many steps for as long as a slice lasts, and returns how many. It throws a
    /// fault.
    std::uint64_t step(std::uint64_t most);
    /// Does what is due. Returns the seconds until more is, or nothing if none will be.
    std::optional<double> work();
    /// Null unless one is due. No other is until frameTaken().
    FramePointer dueFrame();
    void frameTaken() { m_pacer.frameTaken(0); }

private:
    bool hasRun() const { return run().world().steps() > m_trials.firstStep(); }
    void restart();
    /// Puts the choices back if the world cannot follow them.
    void choosing(const std::function<void()>& change);
    void pause(const std::string& reason);
    void takeStep();
    void workOnRepeats();

    Machine m_machine{1};
    Stepper m_stepper;
    Pacer m_pacer;
    Selection m_selection;
    PauseWatch m_pauseWatch;
    Debugger m_debugger{nullptr};
    FramePublisher m_publisher{m_stepper, m_selection, m_debugger, m_pacer};
    Annotations m_annotations;
    Trials m_trials;
    Tempo m_tempo;
    std::string m_halt;
    bool m_hasFaulted = false;

    TrialStart m_repeated;
    size_t m_repeatedTrial = 0;
    std::uint64_t m_repeatsEnd = 0;
    size_t m_repeatsLeft = 0;
    std::unique_ptr<TrialRun> m_repeat;
};

} // namespace biotope
