#include "core/io/toml_walker.h"

#include "core/base/parameter.h"
#include <QStringDecoder>

namespace biotope {

QString textOf(const toml::node& node, const QString& key)
{
    if (!node.is_string()) {
        throw InputError(Text::tr("\"%1\" must be text"), key);
    }
    return QStringDecoder(QStringDecoder::Utf8,
                          QStringDecoder::Flag::ConvertInitialBom)(node.as_string()->get());
}

QString writtenValue(const toml::node& node, const QString& key)
{
    if (const auto* whole = node.as_integer()) {
        return toText(whole->get());
    }
    if (const auto* real = node.as_floating_point()) {
        return toText(real->get());
    }
    if (const auto* truth = node.as_boolean()) {
        return truth->get() ? "true" : "false";
    }
    if (!node.is_string()) {
        throw InputError(Text::tr("\"%1\" must be a number, a word, true or false"), key);
    }
    return textOf(node, key);
}

double numberOf(const toml::node& node, const QString& key)
{
    return Parameter{.allowed = {-1e30, 1e30}}.parse(key, writtenValue(node, key));
}

const toml::array& listOf(const toml::node& node, const QString& key)
{
    if (!node.is_array()) {
        throw InputError(Text::tr("\"%1\" must be a list"), key);
    }
    return *node.as_array();
}

Colour colourOf(const QString& written)
{
    bool valid = false;
    const uint rgb = written.mid(1).toUInt(&valid, 16);
    if (!valid || written.size() != 7 || !written.startsWith('#')) {
        throw InputError(Text::tr("a colour is written like \"#ff8800\", not \"%1\""), written);
    }
    return Colour::hex(rgb);
}

void refuseKey(const QString& key, const QStringList& known)
{
    throw InputError(Text::tr("unknown key \"%1\"; %2"), key, suggestion(key, known));
}

} // namespace biotope
