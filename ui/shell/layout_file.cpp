#include "ui/shell/layout_file.h"
#include "core/io/codecs/json.h"
#include "core/text/error.h"
#include "ui/widgets/qt_text.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <nlohmann/json.hpp>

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
    const Json file = parseJsonObject(toStd(bytes), toStd(source));
    return at(toStd(source), [&] {
        checkFormat(file, layoutFormat);
        const LayoutFile layout{
            QByteArray::fromBase64(QByteArray::fromStdString(textIn(file, "state"))),
            QByteArray::fromBase64(QByteArray::fromStdString(textIn(file, "geometry")))};
        if (!sameName(toStd(checksumOf(layout)), textIn(file, "sha256"))) {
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
