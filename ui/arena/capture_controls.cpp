#include "ui/arena/capture_controls.h"

#include "core/io/files.h"
#include "ui/arena/arena_view.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/images.h"
#include "ui/widgets/widgets.h"

#include <QMenu>
#include <QToolBar>

namespace biotope {

CaptureControls::CaptureControls(Session& session, ArenaView& arena, QMenu& menu, QToolBar& toolBar)
    : QObject(&menu), m_session(session), m_arena(arena)
{
    QAction* record =
        makeAction(this, "record", tr("Record a Vi&deo…"), Qt::Key_F9, "record", [this](bool on) {
            m_session.recordVideo(on ? askForSavePath(&m_arena, tr("Record a Video"),
                                                      "MP4 (*.mp4);;WebM (*.webm);;GIF (*.gif)")
                                     : QString());
        });
    record->setCheckable(true);
    connect(&session, &Session::recordingChanged, record, [this, record](bool recording) {
        record->setChecked(recording);
        if (recording) {
            Q_EMIT m_session.notice(tr("Recording while the world runs. F9 ends the video."));
        }
    });
    menu.addActions({makeAction(this, "screenshot", tr("Save a Screens&hot…"), Qt::Key_F12, {},
                                &CaptureControls::takeScreenshot),
                     record});
    toolBar.addAction(record);
}

void CaptureControls::takeScreenshot()
{
    const QImage picture = m_arena.grab().toImage();
    if (const QString path = askForSavePath(&m_arena, tr("Save a Screenshot"), "PNG (*.png)");
        !path.isEmpty()) {
        reporting(&m_arena, [&] { writeFile(path, pngOf(picture)); });
    }
}

} // namespace biotope
