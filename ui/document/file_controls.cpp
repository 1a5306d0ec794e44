#include "ui/document/file_controls.h"
#include "ui/document/document.h"
#include "ui/gallery/gallery.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

namespace biotope {

FileControls::FileControls(Document& document, QWidget& window, QMenu& menu, QToolBar& toolBar)
    : QObject(&menu), m_document(document), m_window(window)
{
    QAction* gallery = makeAction(this, "gallery", tr("&Gallery…"), QKeySequence::New, "presets",
                                  &FileControls::showGallery);
    QAction* opening = makeAction(this, "open", tr("&Open…"), QKeySequence::Open, "open",
                                  &FileControls::askAndOpen);
    QAction* saving =
        makeAction(&document, "save", tr("&Save"), QKeySequence::Save, "save", &Document::save);
    QAction* revert = makeAction(this, "revert", tr("Re&vert to Saved"), {}, {},
                                 [this] { open(m_document.file()); });
    revert->setEnabled(false);
    toolBar.addActions({gallery, opening, saving});
    menu.addActions({gallery,
                     makeAction(this, "lessons", tr("Ready &Lessons…"), {}, {},
                                [this] { showGallery()->showLessons(); }),
                     opening});
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    menu.addSeparator();
    menu.addActions({saving,
                     makeAction(this, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                                {}, [this] { m_document.saveAs(SaveAs::Snapshot); }),
                     makeAction(this, "saveScenario", tr("Save Settings as S&cenario…"), {}, {},
                                [this] { m_document.saveAs(SaveAs::Scenario); }),
                     makeAction(&document, "savePreset", tr("Save as &My Preset…"), {}, {},
                                &Document::saveAsPreset),
                     revert});

    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    connect(&document, &Document::fileUsed, this, &FileControls::remember);
    connect(&document, &Document::fileChanged, this,
            [this, revert] { revert->setEnabled(!m_document.file().isEmpty()); });
}

void FileControls::remember(const QString& file)
{
    constexpr qsizetype maxRecent = 10;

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

Gallery* FileControls::showGallery()
{
    auto* gallery = new Gallery(Document::presets(), &m_window);
    connect(gallery, &Gallery::chosen, this, &FileControls::open, Qt::QueuedConnection);
    connect(
        gallery, &Gallery::chosenToRead, this,
        [this](const QString& source) {
            m_document.open({toStd(source)}, [this] { Q_EMIT m_document.rulesWanted(); });
        },
        Qt::QueuedConnection);
    gallery->open();
    return gallery;
}

void FileControls::open(const QString& source)
{
    if (!source.isEmpty()) {
        m_document.open({toStd(source)});
    }
}

void FileControls::askAndOpen()
{
    open(QFileDialog::getOpenFileName(
        &m_window, tr("Open a World"), m_document.file(),
        tr("Worlds, scenarios and rules (*.biotope *.toml *.rules);;All files (*)")));
}

} // namespace biotope
