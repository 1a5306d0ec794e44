#pragma once

#include <QStringList>

class QSettings;
class QWidget;

namespace biotope {

/// A folder of things that the user keeps under names of their own: presets, genomes, layouts.
class UserFolder {
public:
    UserFolder(const char* folder, const char* ending);

    const QString& path() const { return m_folder; }
    QStringList names() const;
    /// Any name will do; it is encoded.
    QString pathOf(const QString& name) const;
    /// Makes the folder, and asks before a name is used again. Empty if the user declines.
    QString claim(QWidget* parent, const QString& title, const QString& name) const;

    /// Asks first.
    void remove(QWidget* parent, const QString& title, const QString& name) const;

private:
    QString m_folder;
    QString m_ending;
};

/// Where Biotope keeps the user's data.
QString dataFolder();

/// The choices that last from one start to the next.
QSettings preferences();

} // namespace biotope
