#include "ui/timeline/playback_controls.h"
#include "core/measure/condition.h"
#include "ui/document/document.h"
#include "ui/session/session.h"
#include "ui/timeline/journal_controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QSlider>
#include <QSpinBox>
#include <QToolBar>

namespace biotope {
namespace {

/// The last stands for no limit.
constexpr std::array speeds{0.1, 0.15, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0, 10.0, 0.0};

} // namespace

PlaybackControls::PlaybackControls(Session& session, Document& document, QMenu& menu,
                                   QToolBar& toolBar)
    : QObject(&menu), m_session(session), m_document(document)
{
    QAction* play = makeAction(this, "play", tr("&Play or Pause"), Qt::Key_Space, "play", [this] {
        m_session.setTempo(&Tempo::running, !m_session.tempo().running);
    });
    play->setAutoRepeat(false);
    connect(&session, &Session::tempoChanged, play,
            [this, play] { play->setIcon(icon(m_session.tempo().running ? "pause" : "play")); });
    const QList<QAction*> transport{
        play,
        makeAction(this, "step", tr("&Single Step"), Qt::Key_Period, "step",
                   [this] { m_session.stepOnce(); }),
        makeAction(this, "restart", tr("&Restart"), Qt::CTRL | Qt::Key_R, "restart",
                   [this] { m_document.restart(); }),
        makeAction(this, "reseed", tr("Restart with a &New Seed"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                   "reseed", [this] {
                       m_document.restart(QRandomGenerator::global()->bounded(2, 1000000000));
                   })};
    toolBar.addActions(transport);
    menu.addActions(transport);
    menu.addAction(makeAction(this, "seed", tr("Restart with S&eed…"), {}, {},
                              [this, &menu] { askForSeed(menu.parentWidget()); }));
    menu.addAction(makeAction(this, "restoreStart", tr("Restore &Initial State"),
                              Qt::CTRL | Qt::Key_Home, {}, [this] { m_document.restoreStart(); }));
    menu.addSeparator();
    new JournalControls(session, menu);
    menu.addSeparator();
    QAction* atExtinction =
        makeAction(this, "pauseAtExtinction", tr("Pause at an E&xtinction"), {}, {},
                   [this](bool on) { m_session.setTempo(&Tempo::pauseAtExtinction, on); });
    atExtinction->setCheckable(true);
    menu.addActions(
        {atExtinction, makeAction(this, "pauseWhen", tr("Pause &When…"), {}, {},
                                  [this, &menu] { askForCondition(menu.parentWidget()); })});
    menu.addSeparator();
    addSpeed(menu, toolBar);

    auto* displayRate = new QSpinBox;
    displayRate->setObjectName("displayRate");
    displayRate->setRange(1, 240);
    displayRate->setValue(session.tempo().displayRate);
    displayRate->setSuffix(tr(" fps"));
    displayRate->setKeyboardTracking(false);
    displayRate->setAccessibleName(tr("Display rate"));
    displayRate->setToolTip(
        plainTip(tr("The most frames to draw in a second. It does not affect the world.")));
    connect(displayRate, &QSpinBox::valueChanged, this,
            [this](int rate) { m_session.setTempo(&Tempo::displayRate, rate); });
    toolBar.addWidget(displayRate);

    QAction* halfRate = makeAction(this, "halfRate", tr("&Half-Rate Stepping"), {}, {},
                                   [this](bool on) { m_session.setTempo(&Tempo::halfRate, on); });
    halfRate->setCheckable(true);
    halfRate->setStatusTip(
        tr("Step on every other frame, and draw the frames between by interpolation."));
    menu.addAction(halfRate);
}

void PlaybackControls::addSpeed(QMenu& menu, QToolBar& toolBar)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("speed");
    slider->setAccessibleName(tr("Speed"));
    slider->setToolTip(tr("Speed"));
    slider->setRange(0, int(speeds.size()) - 1);
    slider->setPageStep(1);
    slider->setFixedWidth(110);
    QLabel* label = plainLabel();
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(tr("unlimited")) + 14);
    connect(slider, &QSlider::valueChanged, this, [this, label](int index) {
        const double speed = speeds[size_t(index)];
        label->setText(speed > 0 ? QLocale().toString(speed) + "×" : tr("unlimited"));
        m_session.setTempo(&Tempo::speed, speed);
    });
    const auto normal = int(std::ranges::find(speeds, 1.0) - speeds.begin());
    slider->setValue(normal);
    connect(&m_session, &Session::tempoChanged, slider, [this, slider] {
        if (const auto* known = std::ranges::find(speeds, m_session.tempo().speed);
            known != speeds.end()) {
            slider->setValue(int(known - speeds.begin()));
        }
    });
    toolBar.addSeparator();
    toolBar.addWidget(slider);
    toolBar.addWidget(label);
    menu.addActions(
        {makeAction(this, "slower", tr("S&lower"), Qt::Key_BracketLeft, {},
                    [slider] { slider->setValue(slider->value() - 1); }),
         makeAction(this, "faster", tr("&Faster"), Qt::Key_BracketRight, {},
                    [slider] { slider->setValue(slider->value() + 1); }),
         makeAction(this, "unlimited", tr("&Unlimited or Normal Speed"), Qt::Key_U, {}, [=] {
             slider->setValue(slider->value() == slider->maximum() ? normal : slider->maximum());
         })});
}

void PlaybackControls::askForCondition(QWidget* parent)
{
    const auto text = m_session.frame()
                          ? askForText(parent, tr("Pause When"),
                                       tr("A condition such as hunters.count > 500, or nothing:"),
                                       toQt(m_session.tempo().pauseWhen))
                          : std::nullopt;
    if (text) {
        reporting(parent, [&] {
            if (!text->isEmpty()) {
                statisticIndex(*m_session.frame()->statisticNames,
                               Condition::parse(toStd(*text)).key);
            }
            m_session.setTempo(&Tempo::pauseWhen, toStd(*text));
        });
    }
}

void PlaybackControls::askForSeed(QWidget* parent)
{
    const auto text = m_session.frame()
                          ? askForText(parent, tr("Restart"), tr("Seed:"),
                                       toQt(toText(m_session.frame()->scenario->seed)))
                          : std::nullopt;
    if (text) {
        reporting(parent, [&] { m_document.restart(parseSeed(toStd(*text))); });
    }
}

} // namespace biotope
