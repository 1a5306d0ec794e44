#include "core/io/json.h"

#include "core/base/error.h"
#include "core/io/files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace biotope {
namespace {

QString writtenNumber(const QJsonValue& value)
{
    return value.isDouble() ? toText(value.toDouble()) : value.toString();
}

} // namespace

QJsonObject parseJsonObject(const QByteArray& bytes, const QString& source)
{
    const QByteArray text = QByteArray::fromStdString(plainText(bytes));
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(text, &problem);
    if (problem.error != QJsonParseError::NoError) {
        throw InputError(Text::tr("%1:%2: this is not JSON: %3"), source,
                         text.left(problem.offset).count('\n') + 1, problem.errorString());
    }
    if (!document.isObject()) {
        throw InputError(Text::tr("%1: the file must hold one JSON object"), source);
    }
    return document.object();
}

QJsonValue member(const QJsonObject& object, const char* name)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (sameName(entry.key(), name)) {
            return entry.value();
        }
    }
    return QJsonValue::Undefined;
}

QJsonArray arrayIn(const QJsonObject& object, const char* name)
{
    const QJsonValue value = member(object, name);
    if (!value.isArray()) {
        throw InputError(Text::tr("\"%1\" must be a list"), name);
    }
    return value.toArray();
}

QString textIn(const QJsonObject& object, const char* name)
{
    const QJsonValue value = member(object, name);
    if (!value.isString()) {
        throw InputError(Text::tr("\"%1\" must be text"), name);
    }
    return value.toString();
}

double numberIn(const QJsonObject& object, const char* name, double low, double high)
{
    const auto number = parseNumber<double>(writtenNumber(member(object, name)));
    if (!number || !(*number >= low && *number <= high)) {
        throw InputError(Text::tr("\"%1\" must be a number from %2 to %3"), name, low, high);
    }
    return *number;
}

std::uint64_t wholeIn(const QJsonObject& object, const char* name, std::uint64_t limit)
{
    const auto number = parseNumber<std::uint64_t>(writtenNumber(member(object, name)));
    if (!number || *number > limit) {
        throw InputError(Text::tr("\"%1\" must be a whole number from 0 to %2"), name, limit);
    }
    return *number;
}

void checkFormat(const QJsonObject& object, int newest)
{
    refuseNewerFormat(double(wholeIn(object, "format", INT_MAX)), newest);
}

} // namespace biotope
