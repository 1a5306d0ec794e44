#include "core/base/error.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/life/registry.h"

#include <toml++/toml.h>

namespace biotope {
namespace {

QString textOf(const toml::node& node, const QString& key)
{
    if (!node.is_string()) {
        throw InputError(Text::tr("\"%1\" must be text"), key);
    }
    return QString::fromStdString(node.as_string()->get());
}

/// A value as it would be typed after --set.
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

[[noreturn]] void refuseKey(const QString& key, const QStringList& known)
{
    throw InputError(Text::tr("unknown key \"%1\"; %2"), key, suggestion(key, known));
}

class Reader {
public:
    explicit Reader(const KindRegistry& kinds) { m_scenario.kinds = kinds; }

    Scenario read(const toml::table& root)
    {
        if (root.empty()) {
            throw InputError(Text::tr("the scenario is empty"));
        }
        // The format comes first, so that a newer file is called newer and not wrong.
        forEntries(root, [&](const QString& key, const toml::node& node) {
            if (sameName(key, "format")) {
                checkFormat(node);
            }
        });
        forEntries(root,
                   [&](const QString& key, const toml::node& node) { readTopLevel(key, node); });
        // These name populations, which may stand below them.
        forEntries(root, [&](const QString& key, const toml::node& node) {
            if (sameName(key, "links")) {
                forItems(listOf(node, key), [&](const toml::node& link) { readLink(link); });
            } else if (sameName(key, "look")) {
                forEntries(node, [&](const QString& name, const toml::node& look) {
                    readLook(name, look);
                });
            }
        });
        return m_scenario;
    }

    /// Where reading stands, and so where any error is.
    size_t line() const { return m_line; }

private:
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
        QStringList seen;
        for (const auto& [key, node] : entries) {
            m_line = key->source().begin.line;
            const QString name = QString::fromStdString(std::string(key->str()));
            if (seen.contains(name, Qt::CaseInsensitive)) {
                throw InputError(Text::tr("\"%1\" appears twice"), name);
            }
            constexpr qsizetype maxKeys = 500;
            if ((seen << name).size() > maxKeys) {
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

    static void checkFormat(const toml::node& node)
    {
        const double format = numberOf(node, "format");
        refuseNewerFormat(format, scenarioFormat);
        if (format != scenarioFormat) {
            throw InputError(Text::tr("there is no format %1"), format);
        }
    }

    void readTopLevel(const QString& key, const toml::node& node)
    {
        const QStringList known{"format", "title",     "description", "seed",
                                "links",  "obstacles", "world",       "look"};
        const QString name = key.toLower();
        if (name == "title") {
            m_scenario.title = textOf(node, key);
        } else if (name == "description") {
            m_scenario.description = textOf(node, key);
        } else if (name == "seed") {
            m_scenario.seed = parseSeed(writtenValue(node, key));
        } else if (name == "obstacles") {
            forItems(listOf(node, key),
                     [&](const toml::node& obstacle) { readObstacle(obstacle); });
        } else if (name == "world") {
            readSettings(name, node);
        } else if (!known.contains(name)) {
            if (!node.is_table()) {
                refuseKey(key, known);
            }
            readPopulation(key, node);
        }
    }

    void readPopulation(const QString& name, const toml::node& table)
    {
        KindPointer kind;
        forEntries(table, [&](const QString& key, const toml::node& node) {
            if (sameName(key, "kind")) {
                kind = m_scenario.kinds.named(textOf(node, key).trimmed());
            }
        });
        if (kind == nullptr) {
            kind = at(filled(Text::tr("[%1] has no kind, as in kind = \"plants\""), name),
                      [&] { return m_scenario.kinds.named(name); });
        }
        m_scenario.addPopulation(name, kind);
        readSettings(name, table);
    }

    void readSettings(const QString& owner, const toml::node& table)
    {
        forEntries(table, [&](const QString& key, const toml::node& node) {
            if (owner != "world" && sameName(key, "kind")) {
                return;
            }
            const QString fullKey = m_scenario.entry(owner + '.' + key).key();
            m_scenario.set(fullKey, writtenValue(node, fullKey));
        });
    }

    void readLink(const toml::node& item)
    {
        if (item.is_string()) {
            m_scenario.addLink(m_scenario.parseLink(textOf(item, "link")));
            return;
        }
        QString sentence;
        Link options;
        forEntries(item, [&](const QString& key, const toml::node& node) {
            if (sameName(key, "link")) {
                sentence = textOf(node, key);
            } else if (sameName(key, "radius")) {
                options.radius = numberOf(node, key);
            } else if (sameName(key, "weight")) {
                options.weight = numberOf(node, key);
            } else {
                refuseKey(key, {"link", "radius", "weight"});
            }
        });
        const Link link = m_scenario.parseLink(sentence);
        m_scenario.addLink({link.subject, link.verb, link.object, options.radius, options.weight});
    }

    void readObstacle(const toml::node& item)
    {
        std::vector<float> ends;
        float radius = 2;
        forEntries(item, [&](const QString& key, const toml::node& node) {
            if (sameName(key, "radius")) {
                radius = float(numberOf(node, key));
            } else if (sameName(key, "disc") || sameName(key, "wall")) {
                for (const toml::node& number : listOf(node, key)) {
                    ends.push_back(float(numberOf(number, key)));
                }
            } else {
                refuseKey(key, {"disc", "wall", "radius"});
            }
        });
        if (ends.size() != 2 && ends.size() != 4) {
            throw InputError(Text::tr("an obstacle is {disc = [x, y], radius = r} or {wall = [x1, "
                                      "y1, x2, y2], radius = r}"));
        }
        m_scenario.addObstacle({{ends[0], ends[1]}, {ends[ends.size() - 2], ends.back()}, radius});
    }

    void readLook(const QString& name, const toml::node& table)
    {
        const std::vector<Scenario::Drawable> drawables = m_scenario.drawables();
        const auto drawable = std::ranges::find_if(
            drawables, [&](const auto& known) { return sameName(known.key, name); });
        if (drawable == drawables.end()) {
            QStringList keys;
            for (const auto& known : drawables) {
                keys << known.key;
            }
            refuseKey(name, keys);
        }
        Look& look = m_scenario.looks[drawable->address];
        forEntries(table, [&](const QString& key, const toml::node& node) {
            if (sameName(key, "visible")) {
                look.visible =
                    Parameter{.type = ValueType::Switch}.parse(key, writtenValue(node, key)) != 0;
            } else if (sameName(key, "colour") || sameName(key, "color")) {
                look.colour = colourOf(textOf(node, key));
            } else if (sameName(key, "mode")) {
                QStringList modes;
                for (const ColourMode& mode : drawable->modes) {
                    modes.push_back(mode.key);
                }
                look.colourMode =
                    modes[qsizetype(Parameter{.type = ValueType::Choice, .choices = modes}.parse(
                        key, textOf(node, key)))];
            } else {
                refuseKey(key, {"visible", "colour", "mode"});
            }
        });
    }

    Scenario m_scenario;
    size_t m_line = 1;
};

/// toml++ limits the nesting of values, but recurses without limit over a key such as a.a.a.a...
void checkKeyDepth(std::string_view text, const QString& source)
{
    constexpr size_t maxParts = 200;
    size_t line = 1;
    size_t parts = 0;
    for (const char letter : text) {
        line += letter == '\n' ? 1 : 0;
        parts = letter == '\n' ? 0 : parts + (letter == '.' ? 1 : 0);
        if (parts > maxParts) {
            throw InputError(
                Text::tr("%1:%2: a line may have at most %3 dots; break it into several"), source,
                line, maxParts);
        }
    }
}

} // namespace

Scenario parseScenario(const QByteArray& bytes, const QString& source, const KindRegistry& kinds)
{
    const std::string text = plainText(bytes);
    checkKeyDepth(text, source);
    Reader reader(kinds);
    try {
        return reader.read(toml::parse(text));
    } catch (const toml::parse_error& error) {
        throw InputError("%1:%2: %3", source, error.source().begin.line, error.what());
    } catch (const InputError& error) {
        throw InputError("%1:%2: %3", source, reader.line(), error.message());
    }
}

} // namespace biotope
