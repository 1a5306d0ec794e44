#pragma once

#include "core/guide/trials.h"
#include "ui/widgets/background_job.h"

#include <QTimer>

namespace biotope {

class Document;
class Session;

/// Where a pupil is in the open world's lesson: the page, the choices and the earlier trials. It
/// knows no widget.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(Session& session, Document& document, QObject* parent);

    /// Takes the world's settings as the lesson's, unless they are the ones that it has.
    void begin(bool fromTheStart);
    void end();

    /// Null until it has begun.
    const Trials* trials() const { return m_trials ? &*m_trials : nullptr; }
    size_t page() const;
    /// The step at which the page pauses the world, or 0.
    std::uint64_t pageEnd() const;
    bool isRepeating() const { return m_repeats.running(); }

    void turnTo(size_t page);
    /// An InputError if the control cannot have that value.
    void choose(const std::string& key, double value);
    void press(const std::string& key);
    void startAgain();
    /// Runs the present choices under other seeds, in the background.
    void repeat();
    void stopRepeating() { m_repeats.stop(); }
    void forgetTrials();

Q_SIGNALS:
    void begun();
    void pageChanged();
    void trialsChanged();

private:
    void restart();
    void aimAtPageEnd();

    Session& m_session;
    Document& m_document;
    std::optional<Trials> m_trials;
    size_t m_page = 0;
    bool m_isOn = false;
    bool m_isStale = true; ///< The workbench has changed the world since the trials began.
    size_t m_beginnings = 0;
    QTimer m_remake; ///< Waits for a slider to rest before a world that has not run is made anew.
    BackgroundJob m_repeats{std::max(1, ThreadPool::availableCores() - 1)};
};

} // namespace biotope
