#include "ui/edit/notes/notes_panel.h"
#include "ui/gallery/preset_notes.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace biotope {
namespace {

/// Asks for two lines, so that the panel scrolls before the advice above it is cut off.
class ShortEditor : public QPlainTextEdit {
public:
    QSize sizeHint() const override { return {0, 2 * fontMetrics().lineSpacing()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

NotesPanel::NotesPanel(Session& session)
    : m_session(session), m_description(plainLabel()), m_advice(plainLabel()),
      m_notes(new ShortEditor)
{
    m_description->setObjectName("description");
    m_advice->setObjectName("advice");
    m_description->setWordWrap(true);
    m_advice->setWordWrap(true);
    m_notes->setObjectName("ownNotes");
    m_notes->setAccessibleName(tr("Your notes"));
    m_notes->setPlaceholderText(tr("Your notes, saved with the world"));
    m_notes->setTabChangesFocus(true);

    auto* content = new QWidget;
    QVBoxLayout* layout = panelLayout(content);
    layout->addWidget(m_description);
    layout->addWidget(m_advice);
    layout->addWidget(m_notes, 1);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(0, 0, 0, 0);
    outer->addWidget(scrolling(content));

    connect(&session, &Session::opened, this, &NotesPanel::adopt);
    connect(m_notes, &QPlainTextEdit::textChanged, this, &NotesPanel::keep);
}

void NotesPanel::adopt(const Opened& world)
{
    if (world.restarted) {
        return;
    }
    const PresetNote note = PresetNote::of(world.start);
    m_description->setText(note.description);
    m_description->setHidden(note.description.isEmpty());
    m_advice->setText(tr("Try this: %1").arg(note.advice));
    m_advice->setHidden(note.advice.isEmpty());
    m_notes->setPlainText(toQt(world.notes));
}

void NotesPanel::keep()
{
    const QString notes = m_notes->toPlainText();
    if (size_t(notes.size()) <= Scenario::maxNotes) {
        m_session.setNotes(notes);
        return;
    }
    m_notes->setPlainText(toQt(m_session.request().notes));
    Q_EMIT m_session.notice(tr("Notes may have at most %1 letters.").arg(Scenario::maxNotes));
}

} // namespace biotope
