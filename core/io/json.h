#pragma once

#include <QJsonObject>

namespace biotope {

/// Of a brain, genome or layout file.
inline constexpr qint64 maxJsonBytes = 16 << 20;

/// Parses text that holds one object. The InputError names `source` and the line.
QJsonObject parseJsonObject(const QByteArray& bytes, const QString& source);

/// A member by its name in any letter case; undefined if there is none.
QJsonValue member(const QJsonObject& object, const char* name);
/// Each is an InputError if the member is missing or of another type.
QJsonArray arrayIn(const QJsonObject& object, const char* name);
QString textIn(const QJsonObject& object, const char* name);
double numberIn(const QJsonObject& object, const char* name, double low, double high);
/// Also from a string, because JSON's numbers cannot hold 64 bits.
std::uint64_t wholeIn(const QJsonObject& object, const char* name, std::uint64_t limit);

/// An InputError unless the object's "format" is one that this version reads.
void checkFormat(const QJsonObject& object, int newest);

} // namespace biotope
