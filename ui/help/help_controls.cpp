#include "ui/help/help_controls.h"

#include "core/base/version.h"
#include "ui/help/manual.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QTreeWidget>

namespace biotope {

HelpControls::HelpControls(QMainWindow& window, QMenu& menu) : QObject(&menu), m_window(window)
{
    menu.addActions(
        {makeAction(this, "manual", tr("&Manual"), Qt::SHIFT | Qt::Key_F1, {},
                    [this] { showManual("README.md"); }),
         makeAction(this, "shortcuts", tr("&Keyboard Shortcuts"), Qt::CTRL | Qt::Key_K, {},
                    &HelpControls::showShortcuts),
         makeAction(this, "about", tr("&About Biotope"), {}, {}, &HelpControls::showAbout)});
}

void HelpControls::showManual(const QString& page)
{
    if (m_manual == nullptr) {
        m_manual = new Manual(&m_window);
    }
    m_manual->showPage(page);
}

void HelpControls::showShortcuts()
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Keyboard Shortcuts"));
    list->setHeaderLabels({tr("Action"), tr("Key")});
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* arena = new QTreeWidgetItem(list, {tr("Arena")});
    new QTreeWidgetItem(arena, {tr("Pan"), "← ↑ → ↓"});
    new QTreeWidgetItem(arena, {tr("Pin the creature nearest the middle"),
                                QKeySequence(Qt::Key_Return).toString(QKeySequence::NativeText)});
    for (const QAction* title : m_window.menuBar()->actions()) {
        QTreeWidgetItem* group = nullptr;
        for (const QAction* action : title->menu()->actions()) {
            if (action->shortcut().isEmpty()) {
                continue;
            }
            if (group == nullptr) {
                group = new QTreeWidgetItem(list, {title->iconText()});
            }
            new QTreeWidgetItem(
                group, {action->iconText(), action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
    list->expandAll();

    auto* dialog = new QDialog(&m_window);
    dialog->setObjectName("shortcutList");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keyboard Shortcuts"));
    (new QVBoxLayout(dialog))->addWidget(list);
    dialog->resize(QSize(560, 720).boundedTo(m_window.screen()->availableSize() * 0.9));
    dialog->show();
}

void HelpControls::showAbout()
{
    QMessageBox::about(
        &m_window, tr("About Biotope"),
        tr("Biotope %1, a workbench for artificial life.\n\nIt is free software under the GNU "
           "General Public License, version 3 or later. Its translations were made by a language "
           "model, and no native speaker has reviewed them.")
            .arg(buildVersion()));
}

} // namespace biotope
