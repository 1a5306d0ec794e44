#pragma once

#include <QFile>

namespace biotope {

/// One of the window's own files, by a path that begins with ":/".
inline QByteArray resource(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace biotope
