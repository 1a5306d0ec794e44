#include "ui/controls/file_controls.h"

#include "ui/session.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QStandardPaths>
#include <QToolBar>
#include <QToolButton>
#include <QUrl>

namespace biotope {

FileControls::FileControls(Session& session, QWidget& window, QMenu& menu, QToolBar& toolBar)
    : QObject(&menu), m_session(session), m_window(window),
      m_revert(makeAction(this, "revert", tr("Re&vert to Saved"), {}, {},
                          [this] { m_session.open({m_file}); }))
{
    QMenu* presets = menu.addMenu(icon("presets"), tr("&Presets"));
    presets->setToolTipsVisible(true);
    connect(presets, &QMenu::aboutToShow, this, [this, presets] { fillPresets(*presets); });
    const QList<QAction*> common{
        presets->menuAction(),
        makeAction(this, "open", tr("&Open…"), QKeySequence::Open, "open", &FileControls::open),
        makeAction(this, "save", tr("&Save"), QKeySequence::Save, "save", &FileControls::save)};
    menu.addActions(common);
    toolBar.addActions(common);
    qobject_cast<QToolButton*>(toolBar.widgetForAction(presets->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    menu.addActions({makeAction(this, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                                {}, [this] { saveAs(SaveAs::Snapshot); }),
                     makeAction(this, "saveScenario", tr("Save Settings as S&cenario…"), {}, {},
                                [this] { saveAs(SaveAs::Scenario); }),
                     makeAction(this, "savePreset", tr("Save as &My Preset…"), {}, {},
                                &FileControls::saveAsPreset),
                     m_revert});

    connect(&session, &Session::opened, this, [this](const Opened& world) {
        m_title = world.start.title;
        // Save must not overwrite a preset, nor an evolved world with a restarted one.
        setFile(QFileInfo(world.file).absolutePath() == presetFolder() ? QString() : world.file);
    });
    connect(&session, &Session::saved, this, [this](const QString& path, SaveAs form) {
        if (form == SaveAs::Snapshot) {
            setFile(path);
        }
    });
    setFile({});
}

QString FileControls::presetFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

void FileControls::setFile(const QString& file)
{
    m_file = file;
    m_revert->setEnabled(!file.isEmpty());
    m_window.setWindowTitle(file.isEmpty() ? m_title : QFileInfo(file).fileName());
}

void FileControls::fillPresets(QMenu& menu)
{
    menu.clear();
    const auto add = [&](const QString& title, const QString& source) {
        return menu.addAction(plainCaption(title), this,
                              [this, source] { m_session.open({source}); });
    };
    for (const QString& name : presetNames()) {
        const Scenario scenario = presetScenario(name);
        add(scenario.title, name)->setToolTip(plainTip(scenario.description));
    }
    menu.addSeparator();
    for (const QFileInfo& file : QDir(presetFolder()).entryInfoList({"*.biotope"}, QDir::Files)) {
        add(QUrl::fromPercentEncoding(file.completeBaseName().toUtf8()), file.filePath());
    }
}

void FileControls::open()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open a World"), m_file,
                                     tr("Worlds and scenarios (*.biotope *.toml);;All files (*)"));
    if (!path.isEmpty()) {
        m_session.open({path});
    }
}

void FileControls::save()
{
    if (m_file.isEmpty()) {
        saveAs(SaveAs::Snapshot);
    } else {
        m_session.save(m_file, SaveAs::Snapshot);
    }
}

void FileControls::saveAs(SaveAs form)
{
    const bool scenario = form == SaveAs::Scenario;
    QFileDialog dialog(&m_window, scenario ? tr("Save a Scenario") : tr("Save the World"),
                       scenario ? QString() : m_file,
                       scenario ? tr("Scenarios (*.toml)") : tr("Worlds (*.biotope)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(scenario ? "toml" : "biotope");
    if (dialog.exec() == QDialog::Accepted) {
        m_session.save(dialog.selectedFiles().front(), form);
    }
}

void FileControls::saveAsPreset()
{
    const QString name =
        QInputDialog::getText(&m_window, tr("Save as My Preset"),
                              tr("The world as it is now will appear among the presets as:"))
            .simplified();
    if (name.isEmpty()) {
        return;
    }
    const QString path = presetFolder() + '/' +
                         QString::fromLatin1(QUrl::toPercentEncoding(name, " ", ".")) + ".biotope";
    if (QFileInfo::exists(path) &&
        QMessageBox::question(&m_window, tr("Save as My Preset"),
                              tr("Replace the preset of that name?")) != QMessageBox::Yes) {
        return;
    }
    QDir().mkpath(presetFolder());
    m_session.save(path, SaveAs::Preset);
}

} // namespace biotope
