#include "core/text/text.h"

#include <atomic>

namespace {

constexpr Text::Language untranslated{[](const char* text) { return std::string(text); },
                                      biotope::roundedText};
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
    return spoken.load()->translate(english);
}

namespace biotope {

std::string translated(const std::string& declared)
{
    return Text::tr(declared.c_str());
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
