#include "ui/lesson/lesson_bench.h"
#include "core/guide/lesson_charts.h"
#include "ui/analyse/charts/chart_grid.h"
#include "ui/lesson/lesson_player.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace biotope {

namespace {

constexpr double fastSpeed = 5;

} // namespace

LessonBench::LessonBench(Session& session, LessonPlayer& player)
    : m_session(session), m_player(player), m_clock(plainLabel()), m_key(hintLabel()),
      m_charts(new ChartGrid(session))
{
    auto* buttons = new QHBoxLayout;
    m_play = addButton(buttons, "playLesson", tr("Play"),
                       tr("Plays or pauses. The space bar does the same."),
                       [this] { m_session.setTempo(&Tempo::running, !m_session.tempo().running); });
    addButton(
        buttons, "startAgain", tr("Start Again"),
        tr("Goes back to the start with the settings that you have chosen. This run stays on the "
           "charts."),
        [this] { m_player.startAgain(); })
        ->setIcon(icon("restart"));
    m_repeat = addButton(
        buttons, "runTenTimes", tr("Run It Ten Times"),
        tr("Repeats your settings with other luck, and draws a band from the lowest run to the "
           "highest."),
        [this] { m_player.isRepeating() ? m_player.stopRepeating() : m_player.repeat(); });
    m_repeat->setIcon(icon("reseed"));
    m_fast = new QCheckBox(tr("Fast"));
    m_fast->setObjectName("fast");
    m_fast->setToolTip(plainTip(tr("Five times as fast. The results are the same.")));
    connect(m_fast, &QCheckBox::clicked, this,
            [this](bool on) { m_session.setTempo(&Tempo::speed, on ? fastSpeed : 1); });
    buttons->addWidget(m_fast);
    m_goOn =
        addButton(buttons, "goOn", {}, tr("This file was saved in the middle of a run."), [this] {
            m_session.undo();
            m_goOn->hide();
        });
    m_goOn->setAccessibleName(tr("This file was saved in the middle of a run."));
    m_goOn->hide();
    m_clock->setObjectName("clock");
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_clock->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    buttons->addWidget(m_clock, 1);

    m_key->setObjectName("trialKey");
    m_forget = new QPushButton(tr("Clear Trials"));
    m_forget->setObjectName("clearTrials");
    connect(m_forget, &QPushButton::clicked, &player, &LessonPlayer::forgetTrials);
    auto* key = new QHBoxLayout;
    key->addWidget(m_key, 1);
    key->addWidget(m_forget, 0, Qt::AlignTop);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 8, 4);
    layout->setSpacing(4);
    layout->addLayout(buttons);
    layout->addWidget(m_charts, 1);
    layout->addLayout(key);
    setFocusProxy(m_play);

    connect(&session, &Session::tempoChanged, this, &LessonBench::showTempo);
    connect(&session, &Session::halted, this, [this](const QString& reason) { m_halt = reason; });
    connect(&session, &Session::opened, this, [this] { m_halt.clear(); });
    connect(&player, &LessonPlayer::trialsChanged, this, &LessonBench::showTrials);
    connect(&player, &LessonPlayer::pageChanged, this, &LessonBench::showTrials);
    onFrames(session, this, 200, [this] { refresh(); });
    showTempo();
    showTrials();
}

void LessonBench::offerToGoOn(std::uint64_t step, double seconds)
{
    m_goOn->setText(tr("Go On from %1").arg(clockText(seconds)));
    m_goOn->setVisible(step > 0);
}

void LessonBench::showTempo()
{
    const Tempo& tempo = m_session.tempo();
    m_play->setText(tempo.running ? tr("Pause") : tr("Play"));
    m_play->setIcon(icon(tempo.running ? "pause" : "play"));
    m_play->setMinimumWidth(std::max(m_play->minimumWidth(), m_play->sizeHint().width()));
    m_fast->setChecked(tempo.speed > 1 || tempo.speed == 0);
    if (tempo.running) {
        m_halt.clear();
    }
}

void LessonBench::showTrials()
{
    const std::vector<LessonTrial> trials =
        m_player.trials() != nullptr ? m_player.trials()->earlier() : std::vector<LessonTrial>();
    QStringList labels;
    for (const LessonTrial& trial : trials) {
        labels << toQt(trial.label());
    }
    // The row is always there, or the buttons would move from under the pointer.
    m_key->setText(trials.empty() ? tr("Earlier trials stay on the charts as faint curves.")
                                  : labels.join("     "));
    m_forget->setEnabled(!trials.empty());
    m_repeat->setText(m_player.isRepeating() ? tr("Stop Repeating") : tr("Run It Ten Times"));
    m_repeat->setMinimumWidth(std::max(m_repeat->minimumWidth(), m_repeat->sizeHint().width()));
    m_charts->showTrials(trials, m_player.pageEnd());
    // An undo would by now take back something else.
    if (m_player.trials() != nullptr &&
        (!trials.empty() || !m_player.trials()->next().values.empty())) {
        m_goOn->hide();
    }
}

void LessonBench::refresh()
{
    const Frame& frame = *m_session.frame();
    const QString time = clockText(frame.time);
    m_clock->setText(m_session.tempo().running ? time
                     : frame.step > 0 && frame.step == m_player.pageEnd()
                         ? tr("%1. The page pauses here.").arg(time)
                     : !m_halt.isEmpty() ? time + ". " + m_halt
                                         : tr("%1, paused").arg(time));
    const Lesson lesson = mended(m_session.annotations().lesson, *frame.scenario);
    const std::vector<ChartPlan> plans = lessonCharts(lesson, frame, m_session.request().scene, 2);
    m_charts->setVisible(!plans.empty());
    m_charts->setFixedHeight(std::max(190, window()->height() * 27 / 100));
    m_charts->show(plans);
}

} // namespace biotope
