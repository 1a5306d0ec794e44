#include "core/text/text.h"

#include <atomic>

namespace {

constexpr Text::Language untranslated{
    [](const char*, const char* text) { return std::string(text); }, biotope::roundedText};
std::atomic<const Text::Language*> spoken = &untranslated;

} // namespace

void Text::install(const Language& language)
{
    spoken = &language;
}

std::string Text::number(double value, int digits)
{
    return spoken.load()->number(value, digits);
}

std::string Text::tr(const char* english)
{
    return spoken.load()->translate("Text", english);
}

namespace biotope {

std::string translated(const std::string& declared)
{
    const std::string own = Text::tr(declared.c_str());
    return own != declared ? own : translatedContent(declared);
}

std::string translatedContent(const std::string& text)
{
    return contains(text, '\0') ? text : spoken.load()->translate("Presets", text.c_str());
}

std::string labelOf(const std::string& name)
{
    const std::string spaced = spacedName(name);
    const std::string first = firstLetters(spaced, 1);
    return translatedContent(upperCase(first) + spaced.substr(first.size()));
}

std::string clockOf(double seconds)
{
    const auto whole = std::int64_t(std::min(seconds + 1e-6, 1e18));
    const auto twoDigits = [](std::int64_t number) { return toText(100 + number % 60).substr(1); };
    return (whole < 3600 ? toText(whole / 60)
                         : toText(whole / 3600) + ':' + twoDigits(whole / 60)) +
           ':' + twoDigits(whole);
}

std::string filledWith(std::string_view pattern, std::initializer_list<std::string> values)
{
    std::string text;
    for (size_t at = 0; at < pattern.size(); ++at) {
        const bool marked = pattern[at] == '%' && at + 1 < pattern.size();
        if (const size_t index = marked ? size_t(pattern[at + 1] - '1') : values.size();
            index < values.size()) {
            text += values.begin()[index];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace biotope
