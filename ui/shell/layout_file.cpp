#include "ui/shell/layout_file.h"

#include "core/base/error.h"
#include "core/io/json.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace biotope {

namespace {

QString checksumOf(const LayoutFile& layout)
{
    return QCryptographicHash::hash(layout.state + layout.geometry, QCryptographicHash::Sha256)
        .toHex();
}

} // namespace

LayoutFile LayoutFile::parse(const QByteArray& bytes, const QString& source)
{
    const QJsonObject file = parseJsonObject(bytes, source);
    return at(source, [&] {
        checkFormat(file, layoutFormat);
        const LayoutFile layout{QByteArray::fromBase64(textIn(file, "state").toLatin1()),
                                QByteArray::fromBase64(textIn(file, "geometry").toLatin1())};
        if (!sameName(checksumOf(layout), textIn(file, "sha256"))) {
            throw InputError(Text::tr("the layout is damaged: its checksum does not match"));
        }
        return layout;
    });
}

QByteArray LayoutFile::text() const
{
    return QJsonDocument(QJsonObject{{"format", layoutFormat},
                                     {"state", QString(state.toBase64())},
                                     {"geometry", QString(geometry.toBase64())},
                                     {"sha256", checksumOf(*this)}})
        .toJson();
}

} // namespace biotope
