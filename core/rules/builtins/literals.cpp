#include "core/rules/builtins/literals.h"
#include "core/text/regex.h"

#include <cmath>
#include <limits>

namespace biotope::rules {

namespace {

Value colourOf(Builder& code, const std::string& text, SourcePos pos)
{
    static const Regex form("\\A#([0-9a-fA-F]{3}){1,2}\\z");
    if (!form.occursIn(text)) {
        refuse(pos,
               Text::tr("a colour is written as \"#ff8800\", or made by mix(), rgb() or hue()"));
    }
    const size_t digits = text.size() / 3;
    Value colour{Type::Colour};
    for (size_t part = 0; part < 3; ++part) {
        colour.parts[part] =
            code.real(std::stoi(text.substr(1 + part * digits, digits), nullptr, 16) /
                      (digits == 1 ? 15.0 : 255.0));
    }
    return colour;
}

} // namespace

Value literal(Translation& method, const Syntax& syntax)
{
    if (syntax.kind == Syntax::String) {
        const std::string text = contentsOf(syntax);
        return text.starts_with('#') ? colourOf(method.code, text, syntax.pos)
                                     : Value{.type = Type::Text, .text = text};
    }
    const std::string digits = replaced(syntax.text, '_', "");
    if (digits.find_first_not_of("0123456789") == std::string::npos) {
        if (const auto whole = parseNumber<Word>(digits)) {
            return method.maths.whole(*whole);
        }
        refuse(syntax.pos,
               Text::tr("whole numbers end at %1; write a larger one with a decimal point"),
               std::numeric_limits<Word>::max());
    }
    const auto number = parseNumber<double>(digits);
    if (!number || std::isinf(*number)) {
        constexpr double largest = std::numeric_limits<double>::max();
        refuse(syntax.pos, Text::tr("this must be from %1 to %2"), -largest, largest);
    }
    return method.maths.real(*number);
}

} // namespace biotope::rules
