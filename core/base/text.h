#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

/// The translation context of the engine's messages. It is outside the namespace, because lupdate
/// loses track of that in a function that returns a std:: type.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)

public:
    /// Marks a label for translated(). lupdate finds it with `-tr-function-alias tr+=mark`.
    static constexpr const char* mark(const char* label) { return label; }
};

namespace biotope {

/// Translates a label that was declared with Text::mark().
QString translated(const QString& declared);

/// The shortest digits that read back exactly, with a decimal point in every locale.
QString toText(double value);
QString toText(float value);
template <std::integral T>
QString toText(T value)
{
    return QString::number(value);
}
inline QString toText(const QString& text)
{
    return text;
}
inline QString toText(const char* text)
{
    return QString::fromUtf8(text);
}

/// Replaces %1, %2... in one pass, so that a "%1" in a user's text stays text.
template <typename... Values>
QString filled(const QString& pattern, const Values&... values)
{
    if constexpr (sizeof...(values) == 0) {
        return pattern;
    } else {
        return pattern.arg(toText(values)...);
    }
}

/// Nothing, unless the whole text is one number of this type.
template <typename T>
std::optional<T> parseNumber(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    T value{};
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (problem != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return value;
}

template <typename T>
std::optional<T> parseNumber(const QString& text)
{
    return parseNumber<T>(std::string_view(text.trimmed().toStdString()));
}

/// True or false as Python, R and spreadsheets in our four languages write them.
std::optional<bool> parseTruth(std::string_view text);

/// A message for a number that was written "1,200" or "1.200", by its `mark`, and is given here as
/// "1.200".
QString twoReadings(const std::string& number, char mark);
/// The values between commas. An InputError if the commas seem to lie inside numbers, as in
/// "1,000".
QStringList splitValues(const QString& list);

QString byteSizeText(double bytes);

inline bool sameName(const QString& first, const QString& second)
{
    return first.compare(second, Qt::CaseInsensitive) == 0;
}

/// A name has underscores in keys and files, and spaces where it is shown.
inline QString keyForm(const QString& name)
{
    return name.simplified().replace(' ', '_');
}

inline QString shownName(QString name)
{
    return name.replace('_', ' ');
}

/// The end of a message about an unknown name: a known one that it nearly is, or else a list.
QString suggestion(const QString& unknown, const QStringList& known);

} // namespace biotope
