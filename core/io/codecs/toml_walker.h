#pragma once

#include "core/base/colour.h"
#include "core/text/error.h"

#include <toml++/toml.h>

namespace biotope {

// These throw an InputError, which names the key, for a value of the wrong type.
std::string textOf(const toml::node& node, const std::string& key);
/// A value as it would be typed after --set.
std::string writtenValue(const toml::node& node, const std::string& key);
double numberOf(const toml::node& node, const std::string& key);
const toml::array& listOf(const toml::node& node, const std::string& key);
Colour colourOf(const std::string& written);
[[noreturn]] void refuseKey(const std::string& key, const Strings& known);

/// Goes through a TOML document, and knows the line that it has come to.
class TomlWalker {
public:
    /// Where reading stands, and so where any error is.
    size_t line() const { return m_line; }
    void walkTo(const toml::node& node) { m_line = node.source().begin.line; }

    /// In the order of the file, which toml++ does not keep.
    template <typename Visit>
    void forEntries(const toml::node& table, const Visit& visit)
    {
        if (!table.is_table()) {
            throw InputError(Text::tr("a table is needed here, as in {key = value}"));
        }
        std::vector<std::pair<const toml::key*, const toml::node*>> entries;
        for (const auto& [key, node] : *table.as_table()) {
            entries.emplace_back(&key, &node);
        }
        std::ranges::sort(entries, [](const auto& a, const auto& b) {
            return a.first->source().begin < b.first->source().begin;
        });
        const size_t outerLine = m_line;
        Strings seen;
        for (const auto& [key, node] : entries) {
            m_line = key->source().begin.line;
            const std::string name = std::string(key->str());
            if (containsName(seen, name)) {
                throw InputError(Text::tr("\"%1\" appears twice"), name);
            }
            constexpr size_t maxKeys = 500;
            seen.push_back(name);
            if (seen.size() > maxKeys) {
                throw InputError(Text::tr("a table may have at most %1 keys"), maxKeys);
            }
            visit(name, *node);
        }
        m_line = outerLine;
    }

    template <typename Visit>
    void forItems(const toml::array& list, const Visit& visit)
    {
        for (const toml::node& item : list) {
            m_line = item.source().begin.line;
            visit(item);
        }
    }

private:
    size_t m_line = 1;
};

} // namespace biotope
