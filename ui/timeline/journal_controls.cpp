#include "ui/timeline/journal_controls.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QMenu>

namespace biotope {

JournalControls::JournalControls(Session& session, QMenu& menu) : QObject(&menu)
{
    // They stay enabled, so that a key that comes before the next frame is not lost.
    QAction* undo = makeAction(this, "undo", tr("Un&do"), QKeySequence::Undo, {},
                               [&session] { session.undo(); });
    QAction* redo = makeAction(this, "redo", tr("Red&o"), {}, {}, [&session] { session.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    connect(&session, &Session::scenarioChanged, this, [undo, redo](const Frame& frame) {
        const JournalOutline& journal = *frame.journal;
        undo->setText(journal.undoText.empty()
                          ? tr("Nothing to Un&do")
                          : tr("Un&do %1").arg(plainCaption(toQt(journal.undoText))));
        redo->setText(journal.redoText.empty()
                          ? tr("Nothing to Red&o")
                          : tr("Red&o %1").arg(plainCaption(toQt(journal.redoText))));
    });

    menu.addActions(
        {undo, redo,
         makeAction(this, "bookmark", tr("&Bookmark This Step…"), Qt::CTRL | Qt::Key_B, {},
                    [&session, &menu] { addBookmark(session, menu.parentWidget()); })});
}

void JournalControls::addBookmark(Session& session, QWidget* parent)
{
    const FramePointer frame = session.frame();
    if (const auto name =
            frame ? askForText(parent, tr("Bookmark"), tr("Name:"), clockText(frame->time))
                  : std::nullopt) {
        session.editJournal(
            [branch = frame->journal->present, step = frame->step, name](Journal& journal) {
                journal.bookmark(branch, step, toStd(*name));
            });
    }
}

} // namespace biotope
