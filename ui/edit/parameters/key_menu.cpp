#include "ui/edit/parameters/key_menu.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QMenu>

namespace biotope {

void addKeys(QMenu& menu, const Entries& entries,
             const std::function<void(const Scenario::Entry&)>& chosen)
{
    std::map<QString, QMenu*> submenus;
    for (const Scenario::Entry& entry : entries) {
        const QString whose = toQt(entry.title()).section(": ", 0, 0);
        QMenu*& submenu = submenus[whose];
        if (submenu == nullptr) {
            submenu = menu.addMenu(plainCaption(whose));
            submenu->setToolTipsVisible(true);
        }
        QAction* action = submenu->addAction(plainCaption(toQt(translated(entry.parameter->label))),
                                             &menu, [chosen, entry] { chosen(entry); });
        action->setObjectName(toQt(entry.key()));
        action->setToolTip(plainTip(toQt(translated(entry.parameter->help))));
    }
}

void emptyMenu(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
}

} // namespace biotope
