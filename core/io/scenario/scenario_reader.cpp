#include "core/io/codecs/base64.h"
#include "core/io/codecs/toml_text.h"
#include "core/io/scenario/habitat_reader.h"
#include "core/io/scenario/lesson_reader.h"
#include "core/io/scenario/rules_file.h"
#include "core/io/scenario/scenario_file.h"
#include "core/life/registry.h"
#include "core/platform/files.h"
#include "core/platform/paths.h"
#include "core/rules/kind/compile.h"
#include "core/scenario/drawables.h"
#include "core/scenario/rules_reload.h"
#include "core/scenario/scenario_edits.h"
#include "core/text/encoding.h"
#include "core/text/error.h"

namespace biotope {
namespace {

class Reader : public TomlWalker {
public:
    Reader(const KindRegistry& kinds, ScenarioContext context) : m_context(std::move(context))
    {
        m_scenario.kinds = kinds;
    }

    Scenario read(const toml::table& root)
    {
        if (root.empty()) {
            throw InputError(Text::tr("the scenario is empty"));
        }
        // The format comes first, so that a newer file is called newer and not wrong.
        forEntries(root, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "format")) {
                checkFormat(node);
            }
        });
        forEntries(root, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "rules") && !node.is_table()) {
                readRulebook(listOf(node, key));
            }
        });
        forEntries(
            root, [&](const std::string& key, const toml::node& node) { readTopLevel(key, node); });
        // These name populations, which may stand below them.
        forEntries(root, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "links")) {
                forItems(listOf(node, key), [&](const toml::node& link) { readLink(link); });
            } else if (sameName(key, "look")) {
                forEntries(node, [&](const std::string& name, const toml::node& look) {
                    readLook(name, look);
                });
            }
        });
        readHabitat(*this, root, m_context, m_scenario);
        for (const auto& [key, node] : m_starts) {
            walkTo(*node);
            if (!sameName(textOf(*node, key), "anywhere")) {
                if (!m_context.isProvisional) {
                    checkStartingPlace(m_scenario, textOf(*node, key));
                }
                m_scenario.set(key, textOf(*node, key));
            }
        }
        if (m_scenario.rules && !m_context.isProvisional) {
            m_scenario.rules->check(m_scenario);
        }
        if (m_lesson != nullptr) {
            walkTo(*m_lesson);
            m_scenario.lesson = readLesson(*this, *m_lesson, m_scenario, m_context.isStored);
        }
        return m_scenario;
    }

private:
    static void checkFormat(const toml::node& node)
    {
        const double format = numberOf(node, "format");
        refuseNewerFormat(format, scenarioFormat);
        if (format < 1 || format != std::floor(format)) {
            throw InputError(Text::tr("there is no format %1"), format);
        }
    }

    void readRulebook(const toml::array& list)
    {
        std::vector<RulesFile> files;
        forItems(list, [&](const toml::node& item) {
            if (files.size() == rules::maxFiles) {
                throw InputError(Text::tr("a world may have at most %1 files of rules"),
                                 rules::maxFiles);
            }
            files.push_back(item.is_string() ? namedRules(textOf(item, "rules"))
                                             : embeddedRules(item));
        });
        m_scenario.rules = m_context.isStored ? rules::compileStored(files) : rules::compile(files);
    }

    RulesFile namedRules(const std::string& path) const
    {
        if (m_context.folder.empty() || !isRulesPath(path)) {
            throw InputError(Text::tr("\"%1\" is not a .rules file beside a scenario's file"),
                             path);
        }
        const std::string found = m_context.open(path);
        return withData(readRules(found), folderOf(found), m_context.inputs);
    }

    RulesFile embeddedRules(const toml::node& table)
    {
        RulesFile file{"rules"};
        forEntries(table, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "data")) {
                forEntries(node, [&](const std::string& name, const toml::node& bytes) {
                    file.data[name] = fromBase64(textOf(bytes, name));
                });
            } else if (sameName(key, "name") || sameName(key, "text")) {
                (sameName(key, "name") ? file.name : file.text) = textOf(node, key);
            } else {
                refuseKey(key, {"name", "text", "data"});
            }
        });
        return m_context.isStored ? file : withData(file, m_context.folder, m_context.inputs);
    }

    void readTopLevel(const std::string& key, const toml::node& node)
    {
        const Strings known{"format", "title",     "description", "seed",
                            "links",  "obstacles", "world",       "look"};
        const std::string name = lowerCase(key);
        if (name == "title") {
            m_scenario.title = textOf(node, key);
        } else if (name == "description") {
            m_scenario.description = textOf(node, key);
        } else if (name == "seed") {
            m_scenario.seed = parseSeed(writtenValue(node, key));
        } else if (name == "obstacles") {
            forItems(listOf(node, key),
                     [&](const toml::node& obstacle) { readObstacle(obstacle); });
        } else if (name == "lesson" && !isPopulation(node)) {
            m_lesson = &node;
        } else if (name == "world") {
            readSettings(name, node);
        } else if (!contains(known, name) &&
                   !((contains(habitatLists, name) || name == "rules") && node.is_array())) {
            if (!node.is_table()) {
                refuseKey(key, concatenated(concatenated(known, habitatLists),
                                            Strings{"rules", "lesson"}));
            }
            readPopulation(key, node);
        }
    }

    /// A population may be called "lesson" too.
    bool isPopulation(const toml::node& lesson)
    {
        bool hasKind = false;
        bool hasParts = false;
        forEntries(lesson, [&](const std::string& key, const toml::node& node) {
            hasKind = hasKind || sameName(key, "kind");
            hasParts = hasParts || (node.is_array() && containsName(lessonParts, key));
        });
        const auto isMeant = [](const KindPointer& kind) { return sameName(kind->name, "lesson"); };
        return hasKind || (!hasParts && m_scenario.rules &&
                           std::ranges::any_of(m_scenario.rules->kinds(), isMeant));
    }

    void readPopulation(const std::string& name, const toml::node& table)
    {
        const KindRegistry kinds = m_scenario.availableKinds();
        KindPointer kind;
        forEntries(table, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "kind")) {
                kind = kinds.named(trimmed(textOf(node, key)));
            }
        });
        if (kind == nullptr && containsName(habitatLists, name)) {
            throw InputError(
                Text::tr("%1 are a list, so each begins with [[%1]] in double brackets"), name);
        }
        if (kind == nullptr) {
            kind = at(filled(Text::tr("[%1] has no kind, as in kind = \"plants\""), name),
                      [&] { return kinds.named(name); });
        }
        const Serial serial = m_scenario.addPopulation(name, kind);
        forEntries(table, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "traits")) {
                Strings traits;
                for (const toml::node& trait : listOf(node, key)) {
                    traits.push_back(textOf(trait, key));
                }
                setTraits(m_scenario, serial, traits);
            }
        });
        readSettings(name, table);
    }

    void readSettings(const std::string& owner, const toml::node& table)
    {
        forEntries(table, [&](const std::string& key, const toml::node& node) {
            if (owner != "world" && (sameName(key, "kind") || sameName(key, "traits"))) {
                return;
            }
            if (owner != "world" && sameName(key, "start_in")) {
                m_starts.emplace_back(owner + ".start_in", &node);
                return;
            }
            if (owner == "world" && sameName(key, "notes")) {
                m_scenario.notes = replaced(textOf(node, key), "\r\n", "\n");
                if (letterCount(m_scenario.notes) > Scenario::maxNotes) {
                    throw InputError(Text::tr("the notes may have at most %1 letters"),
                                     Scenario::maxNotes);
                }
                return;
            }
            const std::string fullKey = m_scenario.entry(owner + '.' + key).key();
            // Version 0.2 rounded a written parameter's bounds to 32 bits, and stored values may
            // lie on them.
            const Range limits = m_scenario.entry(fullKey).parameter->limits();
            if (const auto value = node.is_floating_point() && m_scenario.rules
                                       ? node.value<double>()
                                       : std::nullopt;
                value && !limits.contains(*value) &&
                float(*value) == float(std::clamp(*value, limits.low, limits.high))) {
                m_scenario.set(fullKey, std::clamp(*value, limits.low, limits.high));
                return;
            }
            m_scenario.set(fullKey, writtenValue(node, fullKey));
        });
    }

    void readLink(const toml::node& item)
    {
        if (item.is_string()) {
            m_scenario.addLink(m_scenario.parseLink(textOf(item, "link")));
            return;
        }
        std::string sentence;
        Link options;
        forEntries(item, [&](const std::string& key, const toml::node& node) {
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
        forEntries(item, [&](const std::string& key, const toml::node& node) {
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

    static ptrdiff_t choiceAmong(const Strings& choices, const std::string& key,
                                 const toml::node& node)
    {
        return ptrdiff_t(
            Parameter{.type = ValueType::Choice, .choices = choices}.parse(key, textOf(node, key)));
    }

    void readLook(const std::string& name, const toml::node& table)
    {
        const std::vector<Drawable> drawables = drawablesOf(m_scenario);
        const auto drawable = std::ranges::find_if(
            drawables, [&](const auto& known) { return sameName(known.key, keyForm(name)); });
        if (drawable == drawables.end()) {
            Strings keys;
            for (const auto& known : drawables) {
                keys.push_back(known.key);
            }
            refuseKey(name, keys);
        }
        Look& look = m_scenario.looks[drawable->address];
        forEntries(table, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "visible")) {
                look.visible =
                    Parameter{.type = ValueType::Switch}.parse(key, writtenValue(node, key)) != 0;
            } else if (sameName(key, "colour") || sameName(key, "color")) {
                look.colour = colourOf(textOf(node, key));
            } else if (sameName(key, "mode")) {
                Strings modes;
                for (const ColourMode& mode : drawable->modes) {
                    modes.push_back(mode.key);
                }
                look.colourMode = modes[choiceAmong(modes, key, node)];
            } else if (sameName(key, "shape") && drawable->shape) {
                Strings shapes;
                for (const BodyShape& shape : bodyShapes) {
                    shapes.push_back(shape.key);
                }
                look.shape = bodyShapes[size_t(choiceAmong(shapes, key, node))].glyph;
            } else if (sameName(key, "charts") && !drawable->charts.empty()) {
                forItems(listOf(node, key), [&](const toml::node& chart) {
                    look.charts.push_back(
                        drawable->charts[choiceAmong(drawable->charts, key, chart)]);
                });
            } else {
                refuseKey(key, concatenated(concatenated(Strings{"visible", "colour", "mode"},
                                                         Strings(drawable->shape ? 1 : 0, "shape")),
                                            Strings(drawable->charts.empty() ? 0 : 1, "charts")));
            }
        });
    }

    Scenario m_scenario;
    std::vector<std::pair<std::string, const toml::node*>> m_starts; ///< They wait for the zones.
    const toml::node* m_lesson = nullptr; ///< It waits for all that it may name.
    ScenarioContext m_context;
};

} // namespace

std::string ScenarioContext::open(const std::string& name) const
{
    const std::string path = pathIn(folder, name);
    if (inputs != nullptr) {
        inputs->add(path);
    }
    return path;
}

Scenario parseScenario(const std::string& bytes, const std::string& source,
                       const KindRegistry& kinds, const ScenarioContext& context)
{
    const std::string text = preparedToml(plainText(bytes), source);
    Reader reader(kinds, context);
    try {
        return reader.read(toml::parse(text));
    } catch (const toml::parse_error& error) {
        throw InputError("%1:%2: %3", source, error.source().begin.line, error.what());
    } catch (const PlacedError&) {
        throw;
    } catch (const InputError& error) {
        throw InputError("%1:%2: %3", source, reader.line(), error.message());
    }
}

} // namespace biotope
