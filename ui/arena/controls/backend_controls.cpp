#include "ui/arena/controls/backend_controls.h"
#include "ui/arena/arena_view.h"
#include "ui/arena/controls/window_accelerator.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <QLabel>
#include <QMenu>

namespace biotope {

BackendControls::BackendControls(Session& session, ArenaView& arena, QMenu& menu) : QObject(&menu)
{
    QLabel* badge = plainLabel(tr("On the graphics card: results differ from the processor's,\nand "
                                  "the timeline stops at keyframes."));
    badge->setObjectName("overlay");
    badge->setAccessibleName(tr("Graphics card"));
    arena.addOverlay(badge, Qt::AlignTop | Qt::AlignRight);
    badge->hide();

    QAction* action =
        makeAction(this, "useGpu", tr("Step on the &Graphics Card"), {}, {}, [&session](bool on) {
            session.useAccelerator(on ? makeWindowAccelerator(&session) : nullptr);
        });
    action->setCheckable(true);
    menu.addAction(action);
    connect(&session, &Session::acceleratedChanged, this,
            [&arena, action, badge](bool accelerated, const QString& reason) {
                action->setChecked(accelerated);
                badge->setVisible(accelerated);
                if (!reason.isEmpty()) {
                    showProblem(&arena,
                                tr("The processor steps this world, because %1.").arg(reason));
                }
            });
}

} // namespace biotope
