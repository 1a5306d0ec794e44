#include "ui/edit/notes/notes_panel.h"
#include "ui/lesson/page_view.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace biotope {

NotesPanel::NotesPanel(Session& session, LessonPlayer& lesson)
    : m_session(session), m_notes(new QPlainTextEdit)
{
    m_notes->setObjectName("ownNotes");
    m_notes->setAccessibleName(tr("Your notes"));
    m_notes->setPlaceholderText(tr("Your notes, saved with the world"));
    m_notes->setTabChangesFocus(true);
    auto* back = new QPushButton(tr("Back to the Lesson"));
    back->setObjectName("backToLesson");
    back->hide();
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(new PageView(session, lesson), 1);
    layout->addWidget(back);
    layout->addWidget(m_notes);

    // It takes room from the page only as it is written in.
    const auto fit = [this](QSizeF lines) {
        m_notes->setFixedHeight(
            std::clamp(int(lines.height()), 1, 8) * fontMetrics().lineSpacing() + 14);
    };
    fit({});
    connect(m_notes->document()->documentLayout(),
            &QAbstractTextDocumentLayout::documentSizeChanged, this, fit);
    connect(back, &QPushButton::clicked, this, &NotesPanel::lessonWanted);
    connect(&session, &Session::annotationsChanged, this,
            [this, back] { back->setHidden(m_session.annotations().lesson.empty()); });
    connect(&session, &Session::opened, this, &NotesPanel::adopt);
    connect(m_notes, &QPlainTextEdit::textChanged, this, &NotesPanel::keep);
}

void NotesPanel::adopt(const Opened& world)
{
    if (!world.restarted) {
        m_notes->setPlainText(toQt(world.annotations.notes));
    }
}

void NotesPanel::keep()
{
    const QString notes = m_notes->toPlainText();
    if (size_t(notes.size()) <= Scenario::maxNotes) {
        m_session.annotate([&](Annotations& annotations) { annotations.notes = toStd(notes); });
        return;
    }
    m_notes->setPlainText(toQt(m_session.annotations().notes));
    Q_EMIT m_session.notice(tr("Notes may have at most %1 letters.").arg(Scenario::maxNotes));
}

} // namespace biotope
