#pragma once

#include <QProcess>
#include <QTemporaryFile>

namespace biotope {

/// A temporary file that ffmpeg can open. It has no name, so no kill can leave it behind.
class Draft {
public:
    /// An Error if there is no temporary folder.
    Draft();

    /// Good in this process and in its children.
    const QString& path() const { return m_path; }
    QFile& file() { return m_file; }

private:
    QTemporaryFile m_file;
    QString m_path;
};

/// One run of ffmpeg. The signals that ask Biotope to stop do not reach it, so that it can finish.
class Ffmpeg {
public:
    static bool isInstalled();

    explicit Ffmpeg(const QStringList& arguments);
    ~Ffmpeg();
    Ffmpeg(const Ffmpeg&) = delete;
    Ffmpeg& operator=(const Ffmpeg&) = delete;

    /// To its standard input. False if it has stopped.
    bool write(QByteArrayView bytes);
    /// Waits for its end. Returns its complaint, which is empty if all went well.
    QString finish();

private:
    QProcess m_process;
};

} // namespace biotope
