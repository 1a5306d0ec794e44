#include "ui/controls/file_controls.h"

#include "ui/desktop/gallery.h"
#include "ui/desktop/preset_notes.h"
#include "ui/desktop/recovery.h"
#include "ui/desktop/unsaved_work.h"
#include "ui/dialogs.h"
#include "ui/session.h"
#include "ui/widgets.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

namespace biotope {

namespace {

/// Save must not overwrite a preset, nor write to a file that closing removes.
bool isUsersOwn(const QString& file)
{
    const QString folder = QFileInfo(file).absolutePath();
    return !file.isEmpty() && folder != FileControls::presets().path() &&
           folder != Recovery::folder();
}

} // namespace

FileControls::FileControls(Session& session, QWidget& window, QMenu& menu, QToolBar& toolBar)
    : QObject(&menu), m_session(session), m_window(window),
      m_unsaved(new UnsavedWork(session, window, [this] { return save(); })),
      m_revert(makeAction(this, "revert", tr("Re&vert to Saved"), {}, {}, [this] { open(m_file); }))
{
    QAction* gallery = makeAction(this, "gallery", tr("&Gallery…"), QKeySequence::New, "presets",
                                  &FileControls::showGallery);
    QAction* opening = makeAction(this, "open", tr("&Open…"), QKeySequence::Open, "open",
                                  &FileControls::askAndOpen);
    QAction* saving =
        makeAction(this, "save", tr("&Save"), QKeySequence::Save, "save", &FileControls::save);
    toolBar.addActions({gallery, opening, saving});
    menu.addActions({gallery, opening});
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu.addSeparator();
    menu.addActions({saving,
                     makeAction(this, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                                {}, [this] { saveAs(SaveAs::Snapshot); }),
                     makeAction(this, "saveScenario", tr("Save Settings as S&cenario…"), {}, {},
                                [this] { saveAs(SaveAs::Scenario); }),
                     makeAction(this, "savePreset", tr("Save as &My Preset…"), {}, {},
                                &FileControls::saveAsPreset),
                     m_revert});

    connect(&session, &Session::opened, this, [this](const Opened& world) {
        m_title = translatedTitle(world.start.title);
        setFile(isUsersOwn(world.file) ? world.file : QString());
        remember(world.source);
    });
    connect(&session, &Session::saved, this, [this](const QString& path, SaveAs form) {
        if (form == SaveAs::Snapshot) {
            setFile(path);
        }
        if (form == SaveAs::Snapshot || form == SaveAs::Scenario) {
            remember(path);
        }
    });
    setFile({});
}

void FileControls::setFile(const QString& file)
{
    m_file = file;
    m_revert->setEnabled(!file.isEmpty());
    // Qt shows [*] as the mark of unsaved work, and two of them as the text itself.
    m_window.setWindowTitle(
        QString(file.isEmpty() ? m_title : QFileInfo(file).fileName()).replace("[*]", "[*][*]") +
        "[*]");
}

void FileControls::remember(const QString& file)
{
    constexpr qsizetype maxRecent = 10;
    if (!isUsersOwn(file) || Source{file}.isPreset()) {
        return;
    }
    QStringList files = preferences().value("recent").toStringList();
    files.prepend(QFileInfo(file).absoluteFilePath());
    files.removeDuplicates();
    preferences().setValue("recent", files.mid(0, maxRecent));
}

void FileControls::fillRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& file : preferences().value("recent").toStringList()) {
        menu.addAction(plainCaption(QDir::toNativeSeparators(file)), this,
                       [this, file] { open(file); })
            ->setEnabled(QFileInfo::exists(file));
    }
    menu.setEnabled(!menu.isEmpty());
}

void FileControls::showGallery()
{
    auto* gallery = new Gallery(presets(), &m_window);
    connect(gallery, &Gallery::chosen, this, &FileControls::open, Qt::QueuedConnection);
    gallery->open();
}

void FileControls::open(const QString& source)
{
    if (!source.isEmpty()) {
        m_unsaved->guard([this, source] { m_session.open({source}); });
    }
}

void FileControls::askAndOpen()
{
    open(
        QFileDialog::getOpenFileName(&m_window, tr("Open a World"), m_file,
                                     tr("Worlds and scenarios (*.biotope *.toml);;All files (*)")));
}

bool FileControls::save()
{
    if (m_file.isEmpty()) {
        return saveAs(SaveAs::Snapshot);
    }
    m_session.save(m_file, SaveAs::Snapshot);
    return true;
}

bool FileControls::saveAs(SaveAs form)
{
    const QString path =
        form == SaveAs::Scenario
            ? askForSavePath(&m_window, tr("Save a Scenario"), tr("Scenarios (*.toml)"))
            : askForSavePath(&m_window, tr("Save the World"), tr("Worlds (*.biotope)"), m_file);
    if (!path.isEmpty()) {
        m_session.save(path, form);
    }
    return !path.isEmpty();
}

void FileControls::saveAsPreset()
{
    const QString title = tr("Save as My Preset");
    const QString name =
        askForText(&m_window, title, tr("The world as it is now will appear among the presets as:"))
            .value_or(QString());
    if (const QString path = presets().claim(&m_window, title, name); !path.isEmpty()) {
        m_session.save(path, SaveAs::Preset);
    }
}

} // namespace biotope
