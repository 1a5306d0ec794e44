#include "ui/widgets/user_folder.h"
#include "core/text/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUrl>

namespace biotope {

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

QSettings preferences()
{
    return {QSettings::IniFormat, QSettings::UserScope, "biotope", "biotope"};
}

UserFolder::UserFolder(const char* folder, const char* ending)
    : m_folder(dataFolder() + '/' + folder), m_ending(ending)
{
}

QStringList UserFolder::names() const
{
    QStringList names;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({'*' + m_ending}, QDir::Files)) {
        names << QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
    }
    return names;
}

QString UserFolder::pathOf(const QString& name) const
{
    return m_folder + '/' + QString::fromLatin1(QUrl::toPercentEncoding(name, " ", ".")) + m_ending;
}

QString UserFolder::claim(QWidget* parent, const QString& title, const QString& name) const
{
    if (name.isEmpty() ||
        (QFileInfo::exists(pathOf(name)) &&
         !confirm(parent, title, toQt(filled(Text::tr("Replace \"%1\"?"), toStd(name)))))) {
        return {};
    }
    QDir().mkpath(m_folder);
    return pathOf(name);
}

void UserFolder::remove(QWidget* parent, const QString& title, const QString& name) const
{
    if (confirm(parent, title, toQt(filled(Text::tr("Delete \"%1\"?"), toStd(name))))) {
        QFile::remove(pathOf(name));
    }
}

} // namespace biotope
