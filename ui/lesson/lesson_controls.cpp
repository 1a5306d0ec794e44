#include "ui/lesson/lesson_controls.h"
#include "ui/edit/parameters/parameter_row.h"
#include "ui/lesson/lesson_player.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace biotope {

LessonControls::LessonControls(Session& session, LessonPlayer& player)
    : m_session(session), m_player(player), m_rows(new QVBoxLayout),
      m_waiting(plainLabel(tr("Press Start Again to try this.")))
{
    m_waiting->setObjectName("advice");
    m_waiting->setWordWrap(true);
    m_waiting->setIndent(8);
    m_waiting->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(m_rows);
    layout->addWidget(m_waiting);

    connect(&player, &LessonPlayer::begun, this, &LessonControls::rebuild);
    connect(&player, &LessonPlayer::trialsChanged, this, [this] {
        m_waiting->setVisible(m_player.trials() != nullptr && m_player.trials()->waits() &&
                              m_session.frame() &&
                              m_session.frame()->step > m_player.trials()->firstStep());
    });
}

void LessonControls::rebuild()
{
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)}) {
        delete item->widget();
    }
    const Trials& trials = *m_player.trials();
    for (const ShownControl& control : trials.controls()) {
        if (!control.number) {
            addButton(m_rows, toQt(control.key), plainCaption(toQt(control.label)),
                      toQt(control.help),
                      [this, key = control.key] { reporting(this, [&] { m_player.press(key); }); });
            continue;
        }
        auto* row = new ParameterRow(*control.number, control.number->value, toQt(control.label));
        row->setDriven(trials.next().start->scenario.habitat.cycleOf(control.key) != nullptr);
        connect(row, &ParameterRow::edited, this, [this, key = control.key](double value) {
            reporting(this, [&] { m_player.choose(key, value); });
        });
        connect(row, &ParameterRow::dragging, this,
                [this](bool begun) { begun ? m_session.beginGesture() : m_session.endGesture(); });
        m_rows->addWidget(row);
    }
}

} // namespace biotope
