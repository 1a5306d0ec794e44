#pragma once

#include <QByteArray>
#include <QString>

#include <memory>
#include <string>

class QFileDevice;

namespace biotope {

/// An InputError if the file cannot be read or is larger than `maxBytes`.
QByteArray readFile(const QString& path, qint64 maxBytes);

/// UTF-8 with "\n" line ends, from any of the forms in which editors and spreadsheets save text.
std::string plainText(const QByteArray& bytes);

/// An InputError if a file's format is later than the `newest` that this version reads.
void refuseNewerFormat(double format, int newest);
/// A pipe or a device, such as /dev/stdout, which must be written to and not replaced.
bool isStream(const QString& path);

/// A file that replaces the old one only when it is complete.
class OutputFile {
public:
    /// An InputError if the path cannot be written.
    explicit OutputFile(const QString& path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(QByteArrayView bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
};

/// Ask at once after the failure.
QString whyWritingFailed(const QFileDevice& file);
/// Empty unless the call that has just failed found no room on the disk, or under a limit.
QString lackOfRoom();

void writeFile(const QString& path, QByteArrayView bytes);

/// Tries a path before the work that is to fill it, and leaves it as it was.
void checkWritable(const QString& path);

} // namespace biotope
