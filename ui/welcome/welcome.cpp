#include "ui/welcome/welcome.h"
#include "ui/widgets/user_folder.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace biotope {

Welcome::Welcome(QWidget* arena) : QFrame(arena)
{
    setObjectName("welcome");
    setAccessibleName(tr("Welcome"));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    QLabel* title = plainLabel(tr("Welcome to Biotope"));
    QFont large = boldOf(font());
    large.setPointSizeF(large.pointSizeF() * 1.6);
    title->setFont(large);
    QLabel* text = plainLabel(tr(
        "Nobody designed these creatures. Their ancestors had random brains, and those who "
        "found food had children. Click one to read its genes, or scroll to see the whole world."));
    text->setWordWrap(true);

    auto* buttons = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& caption) {
        auto* button = new QPushButton(caption);
        button->setObjectName(name);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, &Welcome::dismiss);
        return button;
    };
    QPushButton* tour = add("takeTour", tr("Take the Tour"));
    connect(tour, &QPushButton::clicked, this, &Welcome::tourWanted);
    connect(add("openGallery", tr("Open the Gallery")), &QPushButton::clicked, this,
            &Welcome::galleryWanted);
    add("justWatch", tr("Just Watch"));
    setFocusProxy(tour);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(8);
    layout->addWidget(title);
    layout->addWidget(text);
    layout->addLayout(buttons);
    arena->installEventFilter(this);
    hide();
}

bool Welcome::isDue()
{
    return !preferences().value("welcomed").toBool();
}

void Welcome::greet()
{
    preferences().setValue("welcomed", true);
    place();
    show();
    raise();
    setFocus();
}

void Welcome::dismiss()
{
    parentWidget()->setFocus();
    hide();
}

void Welcome::place()
{
    const int room = parentWidget()->width();
    const int wide =
        std::max(std::min(36 * fontMetrics().height(), room - 24), minimumSizeHint().width());
    setGeometry((room - wide) / 2, 14, wide, heightForWidth(wide));
}

bool Welcome::event(QEvent* event)
{
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
        return QFrame::event(event);
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        dismiss();
    }
    return true;
}

bool Welcome::eventFilter(QObject* /*target*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

} // namespace biotope
