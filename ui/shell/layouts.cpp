#include "ui/shell/layouts.h"
#include "core/io/codecs/json.h"
#include "core/platform/files.h"
#include "core/text/error.h"
#include "ui/shell/docks.h"
#include "ui/shell/layout_file.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>

namespace biotope {

namespace {

QString lastPath()
{
    return dataFolder() + "/last.layout";
}

LayoutFile readLayout(const QString& path)
{
    return LayoutFile::parse(QByteArray::fromStdString(readFile(toStd(path), maxJsonBytes)), path);
}

} // namespace

Layouts::Layouts(QMainWindow& window, Docks& docks, QMenu& menu)
    : QObject(&menu), m_window(window), m_docks(docks), m_mine(new QMenu(tr("&My Layouts"), &menu)),
      m_deleting(new QMenu(tr("&Delete"), &menu))
{
    const QString files = tr("Layouts (*.layout)");
    m_mine->setObjectName("myLayouts");
    m_deleting->setObjectName("deleteLayout");
    menu.addActions({makeAction(this, "watch", tr("&Watch"), Qt::Key_F5, {},
                                [this] { m_docks.arrange(Workspace::Watch); }),
                     makeAction(this, "inspect", tr("&Inspect"), Qt::Key_F6, {},
                                [this] { m_docks.arrange(Workspace::Inspect); }),
                     makeAction(this, "analyse", tr("&Analyse"), Qt::Key_F7, {},
                                [this] { m_docks.arrange(Workspace::Analyse); }),
                     makeAction(this, "write", tr("Write R&ules"), Qt::Key_F8, {},
                                [this] { m_docks.arrange(Workspace::Write); }),
                     m_mine->menuAction()});
    menu.addSeparator();
    menu.addActions({makeAction(this, "saveLayout", tr("&Save Layout…"), {}, {},
                                [this] {
                                    save(m_folder.claim(
                                        &m_window, tr("Save the Layout"),
                                        askForText(&m_window, tr("Save the Layout"), tr("Name:"))
                                            .value_or(QString())));
                                }),
                     m_deleting->menuAction(),
                     makeAction(this, "exportLayout", tr("&Export…"), {}, {},
                                [this, files] {
                                    save(askForSavePath(&m_window, tr("Export the Layout"), files));
                                }),
                     makeAction(this, "importLayout", tr("Im&port…"), {}, {},
                                [this, files] {
                                    open(QFileDialog::getOpenFileName(
                                        &m_window, tr("Import a Layout"), {}, files));
                                }),
                     makeAction(this, "resetLayout", tr("&Reset"), {}, {},
                                [this] { m_docks.arrange(Workspace::Watch); })});
    connect(&menu, &QMenu::aboutToShow, this, &Layouts::fillMenus);
    connect(
        qApp, &QGuiApplication::screenRemoved, this, [this] { m_docks.gatherStrays(); },
        Qt::QueuedConnection);
}

void Layouts::fillMenus()
{
    const QStringList names = m_folder.names();
    for (QMenu* menu : {m_mine, m_deleting}) {
        menu->clear();
        menu->setEnabled(!names.isEmpty());
    }
    for (const QString& name : names) {
        m_mine->addAction(plainCaption(name), this, [this, name] { open(m_folder.pathOf(name)); });
        m_deleting->addAction(plainCaption(name), this,
                              [this, name] { m_folder.remove(&m_window, tr("My Layouts"), name); });
    }
}

void Layouts::save(const QString& path)
{
    if (!path.isEmpty()) {
        reporting(&m_window,
                  [&] { writeFile(toStd(path), toStd(LayoutFile{m_window.saveState()}.text())); });
    }
}

void Layouts::open(const QString& path)
{
    if (!path.isEmpty()) {
        reporting(&m_window, [&] { apply(readLayout(path), path); });
    }
}

void Layouts::apply(const LayoutFile& layout, const QString& source)
{
    if (!m_window.restoreState(layout.state)) {
        throw InputError(toStd(tr("%1: this layout is not for Biotope's window")), toStd(source));
    }
    m_docks.gatherStrays();
}

void Layouts::rememberLast()
{
    QDir().mkpath(dataFolder());
    try {
        writeFile(toStd(lastPath()),
                  toStd(LayoutFile{m_window.saveState(), m_window.saveGeometry()}.text()));
    } catch (const Error& error) {
        qWarning("%s", error.what());
    }
}

void Layouts::restoreLast()
{
    if (QFileInfo::exists(lastPath())) {
        reporting(&m_window, [&] {
            const LayoutFile layout = readLayout(lastPath());
            m_window.restoreGeometry(layout.geometry);
            fitOnScreen(m_window);
            apply(layout, lastPath());
        });
    }
}

} // namespace biotope
