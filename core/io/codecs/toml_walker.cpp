#include "core/io/codecs/toml_walker.h"
#include "core/base/parameter.h"
#include "core/text/regex.h"

namespace biotope {

std::string textOf(const toml::node& node, const std::string& key)
{
    if (!node.is_string()) {
        throw InputError(Text::tr("\"%1\" must be text"), key);
    }
    return node.as_string()->get();
}

std::string writtenValue(const toml::node& node, const std::string& key)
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

double numberOf(const toml::node& node, const std::string& key)
{
    return Parameter{.allowed = {-1e30, 1e30}}.parse(key, writtenValue(node, key));
}

const toml::array& listOf(const toml::node& node, const std::string& key)
{
    if (!node.is_array()) {
        throw InputError(Text::tr("\"%1\" must be a list"), key);
    }
    return *node.as_array();
}

Colour colourOf(const std::string& written)
{
    static const Regex form(R"(\A#[0-9a-fA-F]{6}\z)");
    if (!form.occursIn(written)) {
        throw InputError(Text::tr("a colour is written like \"#ff8800\", not \"%1\""), written);
    }
    return Colour::hex(std::uint32_t(std::stoul(written.substr(1), nullptr, 16)));
}

void refuseKey(const std::string& key, const Strings& known)
{
    throw InputError(Text::tr("unknown key \"%1\"; %2"), key, suggestion(key, known));
}

} // namespace biotope
