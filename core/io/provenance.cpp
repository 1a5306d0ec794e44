#include "core/io/provenance.h"

#include "core/base/version.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace biotope {

QJsonValue jsonOf(const Parameter& parameter, double value)
{
    if (parameter.type == ValueType::Switch) {
        return value != 0;
    }
    return parameter.type == ValueType::Choice ? QJsonValue(parameter.text(value)) : value;
}

QJsonObject provenanceOf(const Source& source, const Entries& differences)
{
    QJsonObject settings;
    for (const Scenario::Entry& entry : differences) {
        settings[entry.key()] = jsonOf(*entry.parameter, entry.value);
    }
    QJsonObject facts{{"version", buildVersion()},
                      {"source", source.name},
                      {"settings", settings},
                      {"events", QJsonArray::fromStringList(source.events)}};
    if (const QString digest = sha256Of(source.file()); !digest.isEmpty()) {
        facts["source_sha256"] = digest;
    }
    return facts;
}

QString sha256Of(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
               ? QString(hash.result().toHex())
               : QString();
}

QString shellLine(QStringList words)
{
    static const QRegularExpression harmless("^[A-Za-z0-9_./:=,+@-]+$");
    for (QString& word : words) {
        if (!harmless.match(word).hasMatch()) {
            word = '\'' + word.replace('\'', R"('\'')") + '\'';
        }
    }
    return words.join(' ');
}

} // namespace biotope
