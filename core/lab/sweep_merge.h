#pragma once

#include <QStringList>

namespace biotope {

/// Joins the shards' files in the order of their runs, and summarises them if `summary` is a path.
/// If any run is missing, an InputError names it and nothing is written.
void mergeSweeps(const QStringList& paths, const QString& out, const QString& summary = {});

} // namespace biotope
