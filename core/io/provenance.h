#pragma once

#include "core/io/source.h"

#include <QJsonObject>

namespace biotope {

/// A number, true or false, or a choice's word.
QJsonValue jsonOf(const Parameter& parameter, double value);

/// `version`, `source`, `settings` and `events`: what it takes to begin the same world again. A
/// source that is a file also gives `source_sha256`.
QJsonObject provenanceOf(const Source& source, const Entries& differences);

/// Empty for what is no plain file, since a pipe can be read only once.
QString sha256Of(const QString& path);

/// Quoted for a POSIX shell.
QString shellLine(QStringList words);

} // namespace biotope
