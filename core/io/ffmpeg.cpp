#include "core/io/ffmpeg.h"

#include "core/base/error.h"

#include <QDir>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace biotope {

Draft::Draft()
{
    if (!m_file.open()) {
        throw Error(Text::tr("%1: cannot be written: %2"), QDir::tempPath(), m_file.errorString());
    }
    m_path = m_file.fileName();
#ifdef Q_OS_LINUX
    m_file.setAutoRemove(false);
    QFile::remove(m_path);
    fcntl(m_file.handle(), F_SETFD, 0);
    m_path = filled("/proc/self/fd/%1", m_file.handle());
#endif
}

bool Ffmpeg::isInstalled()
{
    return !QStandardPaths::findExecutable("ffmpeg").isEmpty();
}

Ffmpeg::Ffmpeg(const QStringList& arguments)
{
#ifdef Q_OS_UNIX
    // A terminal signals a whole session, and a batch system every process of a job.
    m_process.setChildProcessModifier([] {
        setsid();
        sigset_t stops;
        sigemptyset(&stops);
        for (const int stop : {SIGINT, SIGTERM, SIGHUP, SIGXCPU}) {
            sigaddset(&stops, stop);
        }
        sigprocmask(SIG_BLOCK, &stops, nullptr);
    });
#endif
    m_process.start(QStandardPaths::findExecutable("ffmpeg"),
                    QStringList{"-loglevel", "error", "-xerror", "-nostdin", "-y"} + arguments);
    m_process.waitForStarted(-1);
}

Ffmpeg::~Ffmpeg()
{
    m_process.kill();
    m_process.waitForFinished();
}

bool Ffmpeg::write(QByteArrayView bytes)
{
    m_process.write(bytes.data(), bytes.size());
    while (m_process.bytesToWrite() > 0 && m_process.waitForBytesWritten(-1)) {
    }
    return m_process.state() == QProcess::Running && m_process.bytesToWrite() == 0;
}

QString Ffmpeg::finish()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished(-1);
    // On a full disk it complains, and yet may exit with 0.
    const QString complaint =
        QString::fromUtf8(m_process.readAllStandardError()).trimmed().section('\n', 0, 0);
    const bool succeeded = m_process.error() != QProcess::FailedToStart &&
                           m_process.exitStatus() == QProcess::NormalExit &&
                           m_process.exitCode() == 0;
    return succeeded || !complaint.isEmpty() ? complaint : Text::tr("ffmpeg has stopped");
}

} // namespace biotope
