#include "core/rules/syntax/syntax.h"

namespace biotope::rules {

std::string contentsOf(const Syntax& string)
{
    const std::string& text = string.text;
    const ptrdiff_t quotes = text.size() >= 6 && text[0] == text[1] ? 3 : 1;
    return replaced(replaced(text.substr(quotes, text.size() - 2 * quotes), "\\\"", "\""), "\\'",
                    "'");
}

void appendMeaning(const Syntax& syntax, std::string& meaning)
{
    const std::string text =
        syntax.kind == Syntax::String ? contentsOf(syntax) : simplified(syntax.text);
    meaning += '(' + toText(int(syntax.kind)) + ' ' + text;
    for (const Syntax& child : syntax.children) {
        if (syntax.kind != Syntax::Block || child.kind != Syntax::String) {
            appendMeaning(child, meaning);
        }
    }
    meaning += ')';
}

} // namespace biotope::rules
