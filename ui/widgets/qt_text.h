#pragma once

#include "core/text/text.h"

#include <QStringList>

// The engine's text is UTF-8 in std::string, and the window's is QString.
namespace biotope {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline std::string toStd(const QString& text)
{
    return text.toStdString();
}

inline std::string toStd(const QByteArray& bytes)
{
    return bytes.toStdString();
}

inline QStringList toQt(const Strings& texts)
{
    QStringList list;
    for (const std::string& text : texts) {
        list << toQt(text);
    }
    return list;
}

inline Strings toStd(const QStringList& texts)
{
    Strings list;
    for (const QString& text : texts) {
        list.push_back(toStd(text));
    }
    return list;
}

/// Lets filled() and Error take the window's text as a value.
template <std::same_as<QString> Value>
struct TextOf<Value> {
    static std::string of(const QString& text) { return toStd(text); }
};

template <std::same_as<QString> Pattern, typename... Values>
QString filled(const Pattern& pattern, const Values&... values)
{
    return toQt(filled(toStd(pattern), values...));
}

} // namespace biotope
