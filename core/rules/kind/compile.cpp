#include "core/rules/kind/compile.h"
#include "core/io/tables/table_file.h"
#include "core/rules/declarations/declarations.h"
#include "core/rules/kind/reference_check.h"
#include "core/rules/kind/routine_run.h"
#include "core/rules/kind/turns.h"
#include "core/rules/kind/written_kind.h"
#include "core/rules/translation/traps.h"
#include "core/scenario/scenario.h"

#include <mutex>
#include <xxhash.h>

namespace biotope::rules {
namespace {

/// In `start`, a class's own count is what it seems to be.
void checkCounts(const Script& script, const Scripts& all)
{
    for (const Script::Routine* routine : script.routines()) {
        for (const Attribute& attribute : routine->program.attributes) {
            const std::string& key =
                attribute.populationRef == 0
                    ? script.declaration.key()
                    : routine->program.populationRefs[size_t(attribute.populationRef)].name;
            for (const auto& other :
                 attribute.name == "count" && routine->hook != Hook::Start ? all : Scripts()) {
                if (other->declaration.base == Class::Agent && other->declaration.key() == key &&
                    other->varies) {
                    throw CompileError{attribute.pos, countIsNotTheLiving(other->declaration.name)};
                }
            }
        }
    }
}

/// Adds a digest of the values that its files hold, however those were saved.
void appendData(const Class& declared, std::string& meaning)
{
    const auto add = [&](const auto& values) {
        meaning += hexText(XXH3_64bits(values.data(), std::span(values).size_bytes()), 16);
    };
    for (const Member& member : declared.members) {
        if (member.raster) {
            meaning += toText(member.raster->columns);
            add(member.raster->values);
        }
    }
    for (const Network& network : declared.networks) {
        if (network.edges) {
            add(network.edges->edges);
        }
    }
}

class CompiledRules final : public Rulebook {
public:
    explicit CompiledRules(std::vector<RulesFile> files)
    {
        m_module->files = std::move(files);
        explained([this] { translate(); });
    }

    const std::vector<RulesFile>& files() const override { return m_module->files; }
    const Strings& warnings() const override { return m_warnings; }
    const Scripts& scripts() const { return m_scripts; }

    void checkRunnable() const override
    {
        if (m_module->mistake) {
            throw RulesError(files(), *m_module->mistake);
        }
    }
    const std::string& meaning() const override { return m_meaning; }
    const std::vector<KindPointer>& kinds() const override { return m_kinds; }
    Strings traits() const override { return m_traits; }

    KindPointer withTraits(const KindPointer& plain, const Strings& traits) const override
    {
        if (plain->isField()) {
            throw InputError(
                Text::tr("a Field cannot have traits; write the rules into its class"));
        }
        Strings keys;
        for (const std::string& trait : traits) {
            const std::string key = lowerCase(trimmed(trait));
            if (!contains(m_traits, key)) {
                throw InputError(Text::tr("unknown trait \"%1\"; %2"), trait,
                                 suggestion(trait, m_traits));
            }
            keys.push_back(key);
        }
        removeDuplicates(keys);
        const std::scoped_lock lock(m_mutex);
        KindPointer& kind = m_withTraits[{plain, joined(keys, ' ')}];
        if (!kind) {
            explained([&] { kind = kindOf(scriptsOf(*plain, keys), plain); });
        }
        return kind;
    }

    void check(const Scenario& scenario) const override
    {
        explained([&] {
            for (const PopulationPlan& plan : scenario.populations) {
                for (const auto& script : scriptsOf(*plan.kind, plan.kind->traits)) {
                    checkFit(*script, plan, scenario);
                }
            }
        });
    }

    void shapeArena(Scenario& scenario) const override
    {
        const auto world = std::ranges::find(m_module->classes, Class::World, &Class::base);
        if (world == m_module->classes.end()) {
            return;
        }
        for (const auto& [name, constant] : world->constants) {
            if (contains(Strings{"width", "height", "edges", "dt"}, name)) {
                try {
                    scenario.set(name == "edges" ? "world.shape" : "world." + name,
                                 constant.type <= Type::Real ? toText(constant.number())
                                                             : constant.text);
                } catch (const InputError& error) {
                    throw RulesError(files(), {constant.pos, error.message()});
                }
            }
        }
    }

    bool takeTurns(Society& society) const override { return rules::takeTurns(m_scripts, society); }

    Scripts scriptsOf(const KindSpec& kind, const Strings& traits) const
    {
        Scripts scripts;
        for (const std::string& key : kind.written ? concatenated({kind.name}, traits) : traits) {
            scripts.push_back(*std::ranges::find(
                m_scripts, key, [](const auto& script) { return script->declaration.key(); }));
        }
        return scripts;
    }

private:
    void explained(const std::function<void()>& work) const
    {
        try {
            work();
        } catch (const CompileError& compileError) {
            // An earlier mistake may have caused it.
            throw RulesError(files(), m_module->mistake.value_or(compileError));
        }
    }

    void translate()
    {
        Module& module = *m_module;
        Compilation compilation;
        size_t dataBytes = 0;
        for (int index = 0; const RulesFile& file : module.files) {
            if (file.text.size() > maxBytes) {
                refuse({index}, Text::tr("a file of rules may have at most %1 bytes"), maxBytes);
            }
            for (const auto& data : file.data) {
                if ((dataBytes += data.second.size()) > RulesFile::maxDataBytes) {
                    refuse({index},
                           Text::tr("the files that rules name may have %1 together; load a larger "
                                    "one with --fill"),
                           byteSizeText(RulesFile::maxDataBytes));
                }
            }
            Syntax tree = parse(file.text, index++);
            appendMeaning(tree, m_meaning);
            declare(std::move(tree), module, compilation);
        }
        checkReferences(module);
        std::vector<std::shared_ptr<Script>> scripts;
        scripts.reserve(module.classes.size());
        for (const Class& declared : module.classes) {
            scripts.push_back(std::make_shared<Script>(m_module, declared, compilation));
            appendData(declared, m_meaning);
        }
        // Only now is it known what the other classes do to each.
        for (const auto& script : scripts) {
            const Class& declared = script->declaration;
            script->breeds = script->uses(Op::Breed) || compilation.bred.contains(&declared);
            script->mates = compilation.mated.contains(&declared);
            script->varies =
                script->breeds || script->uses(Op::Die) || compilation.varying.contains(&declared);
            m_scripts.push_back(script);
            if (declared.base == Class::Trait) {
                m_traits.push_back(declared.key());
            } else {
                m_kinds.push_back(kindOf({script}, nullptr));
            }
        }
        module.attempt([&] {
            checkForTraps(module, compilation);
            for (const auto& script : m_scripts) {
                checkCounts(*script, m_scripts);
            }
        });
        for (const auto& [pos, warning] : compilation.warnings) {
            const Location location(module.files, pos);
            m_warnings.push_back(filled("%1:%2: %3", location.file, location.line, warning));
        }
    }

    std::shared_ptr<Module> m_module = std::make_shared<Module>();
    Strings m_warnings;
    std::string m_meaning;
    Scripts m_scripts;
    std::vector<KindPointer> m_kinds;
    Strings m_traits;
    mutable std::mutex m_mutex;
    mutable std::map<std::pair<KindPointer, std::string>, KindPointer> m_withTraits;
};

} // namespace

Scripts scriptsIn(const Rulebook& rules)
{
    return dynamic_cast<const CompiledRules&>(rules).scripts();
}

Scripts scriptsOf(const Rulebook& rules, const KindSpec& kind)
{
    return dynamic_cast<const CompiledRules&>(rules).scriptsOf(kind, kind.traits);
}

std::shared_ptr<const Rulebook> compile(std::vector<RulesFile> files)
{
    auto rules = compileStored(std::move(files));
    if (rules) {
        rules->checkRunnable();
    }
    return rules;
}

std::shared_ptr<const Rulebook> compileStored(std::vector<RulesFile> files)
{
    if (files.empty()) {
        return nullptr;
    }
    if (files.size() > maxFiles) {
        throw InputError(Text::tr("a world may have at most %1 files of rules"), maxFiles);
    }
    // Scenarios compare their rules and kinds by address.
    static std::mutex mutex;
    static std::map<std::vector<RulesFile>, std::weak_ptr<const Rulebook>> known;
    const std::scoped_lock lock(mutex);
    std::erase_if(known, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const Rulebook>& entry = known[files];
    std::shared_ptr<const Rulebook> rules = entry.lock();
    if (!rules) {
        entry = rules = std::make_shared<const CompiledRules>(std::move(files));
    }
    return rules;
}

} // namespace biotope::rules
