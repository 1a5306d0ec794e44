#include "core/rules/syntax.h"

namespace biotope::rules {

QString contentsOf(const Syntax& string)
{
    const QString& text = string.text;
    const qsizetype quotes = text.size() >= 6 && text[0] == text[1] ? 3 : 1;
    return text.mid(quotes, text.size() - 2 * quotes).replace("\\\"", "\"").replace("\\'", "'");
}

void appendMeaning(const Syntax& syntax, QByteArray& meaning)
{
    const QString text =
        syntax.kind == Syntax::String ? contentsOf(syntax) : syntax.text.simplified();
    meaning += '(' + QByteArray::number(syntax.kind) + ' ' + text.toUtf8();
    for (const Syntax& child : syntax.children) {
        if (syntax.kind != Syntax::Block || child.kind != Syntax::String) {
            appendMeaning(child, meaning);
        }
    }
    meaning += ')';
}

} // namespace biotope::rules
