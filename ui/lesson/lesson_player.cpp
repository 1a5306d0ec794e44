#include "ui/lesson/lesson_player.h"
#include "core/run/run.h"
#include "ui/document/document.h"
#include "ui/session/session.h"

namespace biotope {

LessonPlayer::LessonPlayer(Session& session, Document& document, QObject* parent)
    : QObject(parent), m_session(session), m_document(document)
{
    m_remake.setSingleShot(true);
    m_remake.setInterval(120);
    connect(&m_remake, &QTimer::timeout, this, &LessonPlayer::restart);

    const auto outdate = [this] { m_isStale = m_isStale || !m_isOn; };
    connect(&session, &Session::applied, this, outdate);
    connect(&session, &Session::edited, this, outdate);
    connect(&session, &Session::opened, this, [this, outdate](const Opened& world) {
        outdate();
        if (!world.restarted) {
            m_remake.stop();
            m_repeats.stop();
            ++m_beginnings;
            m_trials.reset();
            m_isStale = true;
            m_page = 0;
        }
        aimAtPageEnd();
    });
    connect(&m_repeats, &BackgroundJob::runningChanged, this, &LessonPlayer::trialsChanged);
    connect(&m_repeats, &BackgroundJob::failed, this, [this](const QString& message) {
        if (!m_repeats.stopping()) {
            m_repeats.stop();
            Q_EMIT m_session.failed(message);
        }
    });
}

void LessonPlayer::begin(bool fromTheStart)
{
    m_isOn = true;
    aimAtPageEnd();
    if (!m_isStale && !fromTheStart) {
        return;
    }
    m_repeats.stop();
    m_trials.reset();
    m_session.ask(
        this,
        [looks = m_session.request().scene.looks](const Run& run) {
            return startOfLesson(run, looks);
        },
        [this, fromTheStart, beginning = ++m_beginnings](const WorldState& start) {
            if (beginning != m_beginnings) {
                return;
            }
            m_trials.emplace(start, m_session.annotations().lesson);
            m_isStale = false;
            if (fromTheStart) {
                restart();
            }
            Q_EMIT begun();
            Q_EMIT trialsChanged();
        });
}

void LessonPlayer::end()
{
    m_isOn = false;
    m_repeats.stop();
    m_session.setTempo<std::uint64_t>(&Tempo::pauseAtStep, 0);
}

size_t LessonPlayer::page() const
{
    return std::min(m_page, std::max<size_t>(m_session.annotations().lesson.pages.size(), 1) - 1);
}

std::uint64_t LessonPlayer::pageEnd() const
{
    const std::vector<Lesson::Page>& pages = m_session.annotations().lesson.pages;
    return pages.empty() ? 0 : pages[page()].until;
}

void LessonPlayer::aimAtPageEnd()
{
    if (m_isOn) {
        m_session.setTempo(&Tempo::pauseAtStep, pageEnd());
    }
}

void LessonPlayer::turnTo(size_t page)
{
    m_page = page;
    aimAtPageEnd();
    Q_EMIT pageChanged();
}

void LessonPlayer::choose(const std::string& key, double value)
{
    const FramePointer frame = m_session.frame();
    if (!m_trials || !frame) {
        return;
    }
    const bool hasRun = frame->step > m_trials->firstStep() && !m_remake.isActive();
    m_trials->choose(key, value, hasRun ? frame->step : 0);
    if (!hasRun) {
        m_remake.start();
    } else if (const Scenario::Entry entry = frame->scenario->entry(key);
               entry.parameter->effect == Effect::Live) {
        m_session.apply(SetParameter{entry.address(), value});
    }
    Q_EMIT trialsChanged();
}

void LessonPlayer::press(const std::string& key)
{
    if (const FramePointer frame = m_session.frame(); m_trials && frame) {
        m_trials->press(key, frame->step);
        m_session.apply(ShownControl::of(*frame->scenario, {key}).press);
    }
}

void LessonPlayer::startAgain()
{
    if (!m_trials) {
        return;
    }
    m_session.setTempo(&Tempo::running, false);
    // The latest frame may lag behind the run.
    m_session.ask(
        this, [](const Run& run) { return std::make_shared<const History>(run.history()); },
        [this, beginning = m_beginnings](const std::shared_ptr<const History>& history) {
            if (beginning == m_beginnings) {
                m_trials->finish(history);
                restart();
            }
        });
}

void LessonPlayer::restart()
{
    m_remake.stop();
    if (m_trials) {
        m_trials->finish(nullptr);
        m_document.restartFrom([start = m_trials->next()](const Run& run) {
            return start.state(run.world().machine());
        });
        Q_EMIT trialsChanged();
    }
}

void LessonPlayer::repeat()
{
    if (!m_trials || !m_session.frame() || isRepeating()) {
        return;
    }
    const std::uint64_t end = m_trials->endOfRepeats(pageEnd(), m_session.frame()->step);
    const size_t trial = m_trials->beginRepeats();
    for (size_t index = 0; index < Trials::repeats; ++index) {
        m_repeats.start([this, trial, end, start = m_trials->next().repeated(index),
                         extras = m_session.request().extras, beginning = m_beginnings] {
            if (m_repeats.stopping()) {
                return;
            }
            Machine machine(1);
            TrialRun run(start, extras, end, machine);
            while (run.step()) {
                if (m_repeats.stopping()) {
                    return;
                }
            }
            m_repeats.post([this, trial, beginning, history = run.history()] {
                if (beginning == m_beginnings) {
                    m_trials->addRepeat(trial, history);
                    Q_EMIT trialsChanged();
                }
            });
        });
    }
    Q_EMIT trialsChanged();
}

void LessonPlayer::forgetTrials()
{
    if (m_trials) {
        m_repeats.stop();
        m_trials->forget();
        Q_EMIT trialsChanged();
    }
}

} // namespace biotope
