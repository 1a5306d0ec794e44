#pragma once

#include <QStringList>
#include <vector>

namespace biotope {

/// A table with a column for each key and a row for each setting, as it was written.
struct Design {
    static constexpr qsizetype maxKeys = 200;
    static constexpr size_t maxRows = 1000000;

    /// `source` names the text in messages. Both throw an InputError.
    static Design parse(const QByteArray& bytes, const QString& source);
    static Design read(const QString& path);

    /// "design.csv:14"
    QString placeOf(size_t row) const;

    QString source;
    QStringList keys; ///< None if there is no design.
    std::vector<size_t> lines;
    std::vector<std::string> cells; ///< Row by row.
};

} // namespace biotope
