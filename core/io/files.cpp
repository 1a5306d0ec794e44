#include "core/io/files.h"

#include "core/base/error.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>
#include <cerrno>

namespace biotope {

void refuseNewerFormat(double format, int newest)
{
    if (format > newest) {
        throw InputError(
            Text::tr("format %1 is from a newer Biotope; this one reads up to format %2"), format,
            newest);
    }
}
bool isStream(const QString& path)
{
    static const QRegularExpression descriptor("^/(dev/std(out|err)|(dev|proc/self)/fd/[0-9]+)$");
    const QFileInfo info(path);
    return (info.exists() && !info.isFile() && !info.isDir()) || descriptor.match(path).hasMatch();
}

QByteArray readFile(const QString& path, qint64 maxBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(Text::tr("%1: cannot be read: %2"), path, file.errorString());
    }
    const bool tooLarge = file.size() > maxBytes;
    QByteArray bytes = tooLarge ? QByteArray() : file.read(file.size());
    // Pipes do not know their size.
    for (QByteArray more;
         !tooLarge && bytes.size() <= maxBytes && !(more = file.read(1 << 16)).isEmpty();) {
        bytes += more;
    }
    if (tooLarge || bytes.size() > maxBytes) {
        throw InputError(Text::tr("%1: is larger than the limit of %2"), path,
                         byteSizeText(double(maxBytes)));
    }
    if (file.error() != QFileDevice::NoError) {
        throw InputError(Text::tr("%1: cannot be read: %2"), path, file.errorString());
    }
    return bytes;
}

std::string plainText(const QByteArray& bytes)
{
    auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    if (encoding == QStringConverter::Utf8 && bytes.size() >= 2 &&
        (bytes[0] == 0) != (bytes[1] == 0)) {
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    QStringDecoder decoder(encoding);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8) {
        text = QStringDecoder("windows-1252")(bytes);
    }
    if (text.endsWith(QChar(0x1a))) {
        text.chop(1);
    }
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

OutputFile::OutputFile(const QString& path) : m_path(path)
{
    const QFileInfo info(path);
    if (isStream(path)) {
        m_file = std::make_unique<QFile>(path);
    } else {
        m_file = std::make_unique<QSaveFile>(path);
    }
    errno = 0;
    if (path.isEmpty() ||
        !m_file->open(isStream(path) && info.isFile() ? QIODevice::Append : QIODevice::WriteOnly)) {
        if (!lackOfRoom().isEmpty()) {
            fail();
        }
        const bool folderExists = QFileInfo::exists(info.path());
        throw InputError(Text::tr("%1: cannot be written: %2"), path,
                         folderExists ? m_file->errorString()
                                      : Text::tr("its folder does not exist"));
    }
}

OutputFile::~OutputFile() = default;

void OutputFile::write(QByteArrayView bytes)
{
    if (!bytes.isEmpty() && m_file->write(bytes.data(), bytes.size()) != bytes.size()) {
        fail();
    }
}

void OutputFile::commit()
{
    // QSaveFile overlooks a failure in its own last flush, and would put a cut file in place.
    auto* replacement = qobject_cast<QSaveFile*>(m_file.get());
    if (!m_file->flush() || (replacement != nullptr && !replacement->commit())) {
        fail();
    }
}

void OutputFile::fail() const
{
    throw Error(Text::tr("%1: writing failed, and any older file is untouched: %2"), m_path,
                whyWritingFailed(*m_file));
}

// Of a write that was cut short, as on a full disk, Qt says only "Unknown error".
QString whyWritingFailed(const QFileDevice& file)
{
    const QString cause = lackOfRoom();
    return cause.isEmpty() ? file.errorString() : cause;
}

QString lackOfRoom()
{
    const int cause = errno;
    if (cause == ENOSPC) {
        return Text::tr("the disk is full");
    }
    return cause == EDQUOT || cause == EFBIG ? qt_error_string(cause) : QString();
}

void writeFile(const QString& path, QByteArrayView bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void checkWritable(const QString& path)
{
    if (!isStream(path)) {
        const OutputFile trial(path);
    }
}

} // namespace biotope
