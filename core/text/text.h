#pragma once

#include "core/text/strings.h"

#include <concepts>
#include <cstdint>
#include <optional>

/// The translation context of the engine's messages. It is outside the namespace, because lupdate
/// loses track of that in a function that returns a std:: type.
class Text {
public:
    /// For a front that speaks another language than English.
    struct Language {
        /// The context is "Text", or "Presets" for what the presets' and the lessons' files say.
        std::string (*translate)(const char* context, const char* english);
        std::string (*number)(double value, int digits);
    };

    /// It must outlive all later messages.
    static void install(const Language& language);
    /// For a sentence, rounded to so many significant digits.
    static std::string number(double value, int digits);
    static std::string tr(const char* english);
    /// Marks a label for translated(). lupdate finds it with `-tr-function-alias tr+=mark`.
    static constexpr const char* mark(const char* label) { return label; }
};

namespace biotope {

/// Translates a label that was declared with Text::mark(), or by a preset's rules.
std::string translated(const std::string& declared);
/// Translates what a preset or a ready lesson says. A user's own words come back as they are.
std::string translatedContent(const std::string& text);

/// The shortest digits that read back exactly, with a decimal point in every locale.
std::string toText(double value);
std::string toText(float value);
template <std::integral T>
std::string toText(T value)
{
    return std::to_string(value);
}
inline std::string toText(std::string_view text)
{
    return std::string(text);
}
/// Rounded to so many significant digits.
std::string roundedText(double value, int digits);
std::string fixedText(double value, int decimals);
/// With zeros in front.
std::string hexText(std::uint64_t value, size_t digits);
std::string byteSizeText(double bytes);
/// Simulated time as "2:05" or "1:02:05".
std::string clockOf(double seconds);

/// Replaces %1, %2... in one pass, so that a "%1" in a user's text stays text.
std::string filledWith(std::string_view pattern, std::initializer_list<std::string> values);

/// A front may specialise this for text of its own.
template <typename Value>
struct TextOf {
    static std::string of(const Value& value) { return toText(value); }
};

template <typename... Values>
std::string filled(std::string_view pattern, const Values&... values)
{
    return filledWith(pattern, {TextOf<Values>::of(values)...});
}

/// Nothing, unless the whole text is one number of this type, with or without space around it.
template <typename T>
std::optional<T> parseNumber(std::string_view text);

/// True or false as Python, R and spreadsheets in our four languages write them.
std::optional<bool> parseTruth(std::string_view text);

/// A message for a number that was written "1,200" or "1.200", by its `mark`, and is given here as
/// "1.200".
std::string twoReadings(const std::string& number, char mark);
/// The values between commas. An InputError if the commas seem to lie inside numbers, as in
/// "1,000".
Strings splitValues(std::string_view list);

/// A name has underscores in keys and files, and spaces where it is shown.
inline std::string keyForm(std::string_view name)
{
    return replaced(simplified(name), ' ', '_');
}

inline std::string spacedName(std::string_view name)
{
    return replaced(name, '_', ' ');
}
/// The names that presets use are also translated.
inline std::string shownName(std::string_view name)
{
    return translatedContent(spacedName(name));
}
/// "Top speed" for `top_speed`, and translated if a preset has it.
std::string labelOf(const std::string& name);

/// The end of a message about an unknown name: a known one that it nearly is, or else a list.
std::string suggestion(std::string_view unknown, const Strings& known);

} // namespace biotope
