#include "ui/document/recovery.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/user_folder.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QLockFile>
#include <QMessageBox>
#include <QPushButton>
#include <QUuid>

namespace biotope {

namespace {

/// Null if a running program holds it.
std::shared_ptr<QLockFile> lockFor(const QString& path)
{
    auto lock = std::make_shared<QLockFile>(path + ".lock");
    lock->setStaleLockTime(1);
    return lock->tryLock() ? lock : nullptr;
}

} // namespace

QString Recovery::folder()
{
    return dataFolder() + "/recovery";
}

Recovery::Recovery(DocumentSession& session, QObject* parent)
    : QObject(parent), m_session(session),
      m_path(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".biotope")
{
    connect(&m_timer, &QTimer::timeout, this, &Recovery::saveNow);
    // Notes and names change no step.
    connect(&session, &Session::edited, this, [this] { m_savedScenario.reset(); });
    m_timer.start(std::chrono::minutes(1));
}

Recovery::~Recovery()
{
    // A save may still be under way, so the file goes only once the simulation has ended.
    connect(&m_session, &QObject::destroyed,
            [path = m_path, lock = m_lock] { QFile::remove(path); });
}

void Recovery::setDocumentPath(const QString& path)
{
    m_documentPath = path;
    m_savedScenario.reset();
}

void Recovery::saveNow()
{
    const FramePointer frame = m_session.frame();
    // Whatever changes a world, other than a step, gives its frames a new scenario.
    if (!frame || (frame->scenario == m_savedScenario && frame->step == m_savedStep)) {
        return;
    }
    m_savedScenario = frame->scenario;
    m_savedStep = frame->step;
    if (!m_lock) {
        QDir().mkpath(folder());
        m_lock = lockFor(m_path);
    }
    m_session.save(m_path, SaveAs::Recovery, m_documentPath);
}

void Recovery::offer(QWidget* parent)
{
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({"*.biotope"}, QDir::Files, QDir::Time)) {
        const auto lock = lockFor(file.filePath());
        if (!lock) {
            continue;
        }
        QMessageBox box(QMessageBox::Question, tr("Recover a World"),
                        tr("Biotope did not close properly. Its world was saved on %1.")
                            .arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat)),
                        QMessageBox::Discard, parent);
        box.setObjectName("recovery");
        box.setDefaultButton(box.addButton(tr("&Recover"), QMessageBox::AcceptRole));
        box.setEscapeButton(box.addButton(tr("&Later"), QMessageBox::RejectRole));
        box.exec();
        if (box.clickedButton() == box.defaultButton()) {
            recover(file.filePath(), lock);
        }
        if (box.clickedButton() != box.button(QMessageBox::Discard)) {
            return;
        }
        QFile::remove(file.filePath());
    }
}

// The file becomes this program's own only once it has opened, so a failure does not lose it.
void Recovery::recover(const QString& path, const std::shared_ptr<QLockFile>& lock)
{
    connect(&m_session, &Session::opened, this, [this, path, lock](const Opened& world) {
        if (toQt(world.file) == path) {
            QFile::remove(std::exchange(m_path, path));
            m_lock = lock;
            Q_EMIT recovered();
        }
    });
    m_session.setTempo(&Tempo::running, false);
    m_session.open({toStd(path)});
}

} // namespace biotope
