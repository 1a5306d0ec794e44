#include "ui/inspect/creature/notables_list.h"
#include "core/run/queries/notables.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/images.h"
#include "ui/widgets/qt_text.h"

namespace biotope {

NotablesList::NotablesList(Session& session) : m_session(session)
{
    setObjectName("notables");
    setAccessibleName(tr("Notable creatures"));
    setFrameShape(QFrame::NoFrame);
    setIconSize({56, 56});
    setSpacing(2);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(this, signal, this,
                [this](const QModelIndex& line) { Q_EMIT chosen(m_keys[size_t(line.row())]); });
    }
    onFrames(session, this, 1000, [this] { refresh(); });
}

void NotablesList::refresh()
{
    // Asking would fetch the world from the graphics card.
    if (m_session.frame()->gpuSeconds) {
        fill({});
        return;
    }
    m_session.ask(
        this,
        [view = m_session.request().scene, pixels = int(iconSize().width() * devicePixelRatioF())](
            const Run& run) { return notablesOf(run, view, pixels); },
        [this](const std::vector<Notable>& notables) { fill(notables); });
}

// The lines are kept, so that the keyboard's place among them is too.
void NotablesList::fill(const std::vector<Notable>& notables)
{
    while (count() > int(notables.size())) {
        delete takeItem(count() - 1);
    }
    m_keys.clear();
    for (const Notable& notable : notables) {
        const int row = int(m_keys.size());
        QListWidgetItem* line = row < count() ? item(row) : new QListWidgetItem(this);
        line->setText(toQt(notable.distinction + '\n' + notable.name));
        line->setIcon(QPixmap::fromImage(viewOf(notable.portrait).copy()));
        m_keys.push_back(notable.key);
    }
}

} // namespace biotope
