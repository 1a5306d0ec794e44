#include "ui/timeline/jump_bar.h"

#include "ui/session/session.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace biotope {

JumpBar::JumpBar(Session& session)
{
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Repeating steps"));
    auto* cancel = new QPushButton(tr("Cancel"));
    // It must not make the status line, and so the arena, change its size.
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    cancel->setObjectName("cancelJump");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(plainLabel(bar->accessibleName()));
    layout->addWidget(bar, 1);
    layout->addWidget(cancel);
    hide();

    connect(cancel, &QPushButton::clicked, &session, &Session::cancelJump);
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, [this, &session, bar] {
        const std::optional<double> done = session.jumpDone();
        bar->setValue(int(100 * done.value_or(0)));
        setVisible(done.has_value());
    });
    watch->start(100);
}

} // namespace biotope
