#include "ui/analyse/capture/capture_controls.h"
#include "core/platform/files.h"
#include "ui/analyse/capture/capture_settings.h"
#include "ui/arena/arena_view.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/images.h"
#include "ui/widgets/qt_text.h"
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
                                     : QString(),
                                  CaptureSettings::stored().film());
        });
    record->setCheckable(true);
    connect(&session, &Session::recordingChanged, record, [this, record](bool recording) {
        record->setChecked(recording);
        if (recording) {
            Q_EMIT m_session.notice(tr("Recording while the world runs. F9 ends the video."));
        }
    });
    menu.addActions(
        {makeAction(this, "screenshot", tr("Save a Screens&hot…"), Qt::Key_F12, {},
                    &CaptureControls::takeScreenshot),
         record,
         makeAction(this, "captureSettings", tr("Picture and Video Si&ze…"), {}, {}, [this] {
             (new CaptureDialog(m_arena.size() * m_arena.devicePixelRatioF(), m_arena.window()))
                 ->open();
         })});
    toolBar.addAction(record);
}

void CaptureControls::takeScreenshot()
{
    m_session.photograph(
        CaptureSettings::stored().film(), [arena = QPointer(&m_arena)](const Image& picture) {
            const QString path =
                arena ? askForSavePath(arena, tr("Save a Screenshot"), "PNG (*.png)") : QString();
            if (!path.isEmpty()) {
                reporting(arena, [&] { writeFile(toStd(path), toStd(pngOf(viewOf(picture)))); });
            }
        });
}

} // namespace biotope
