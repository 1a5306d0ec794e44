#pragma once

#include <QByteArray>

namespace biotope {

/// For a file that was given as a world: an InputError that says what it seems to be instead.
void refuseForeignFile(const QByteArray& bytes, const QString& path);

} // namespace biotope
