#pragma once

#include <QByteArray>
#include <QString>

namespace biotope {

inline constexpr int layoutFormat = 1;

/// Where the docks and toolbars are, as QMainWindow describes it.
struct LayoutFile {
    QByteArray state;
    QByteArray geometry; ///< Of the window itself, which only the layout at closing has.

    /// Qt trusts a state blindly, so it is kept under a checksum. `source` names the text in
    /// messages.
    static LayoutFile parse(const QByteArray& bytes, const QString& source);
    QByteArray text() const;
};

} // namespace biotope
