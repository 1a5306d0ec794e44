#include "core/rules/kind/compile.h"
#include "core/rules/compiler/declarations.h"
#include "core/rules/kind/reference_check.h"
#include "core/rules/kind/written_kind.h"
#include "core/scenario/scenario.h"

#include <mutex>

namespace biotope::rules {
namespace {

/// A misspelt `step` would otherwise do nothing, and say nothing.
void checkUnused(const Method& method)
{
    static const std::map<std::string, std::string> habits{
        {"color", "colour"}, {"__init__", "start"}, {"init", "start"},
        {"setup", "start"},  {"update", "step"},    {"go", "step"}};
    const auto letters = [](const std::string& name) {
        std::string sorted = lowerCase(name);
        std::ranges::sort(sorted);
        return sorted;
    };
    for (const char* hook : {"start", "step", "fed", "born", "colour"}) {
        if (letters(method.name()) == letters(hook) ||
            (habits.contains(method.name()) && habits.at(method.name()) == hook)) {
            refuse(method.pos(), Text::tr("nothing ever runs \"%1\"; did you mean \"%2\"?"),
                   method.name(), hook);
        }
    }
}

class CompiledRules final : public Rulebook {
public:
    explicit CompiledRules(std::vector<RulesFile> files)
        : m_files(std::make_shared<const std::vector<RulesFile>>(std::move(files)))
    {
        explained([this] { translate(); });
    }

    const std::vector<RulesFile>& files() const override { return *m_files; }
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

private:
    void explained(const std::function<void()>& work) const
    {
        try {
            work();
        } catch (const CompileError& compileError) {
            throw RulesError(*m_files, compileError);
        }
    }

    void translate()
    {
        Module module;
        Budget budget;
        for (int index = 0; const RulesFile& file : *m_files) {
            if (file.text.size() > maxBytes) {
                refuse({index}, Text::tr("a file of rules may have at most %1 bytes"), maxBytes);
            }
            Syntax tree = parse(file.text, index++);
            appendMeaning(tree, m_meaning);
            declare(std::move(tree), module, budget);
        }
        for (const Class& declared : module.classes) {
            const auto& script = m_scripts[declared.key()] =
                std::make_shared<const Script>(module, declared, m_files, budget);
            if (declared.base == Class::Trait) {
                m_traits.push_back(declared.key());
            } else {
                m_kinds.push_back(kindOf({script}, nullptr));
            }
        }
        for (const Class& declared : module.classes) {
            for (const Method& method : declared.methods) {
                if (!budget.called.contains(method.syntax)) {
                    checkUnused(method);
                }
            }
        }
    }

    Scripts scriptsOf(const KindSpec& kind, const Strings& traits) const
    {
        Scripts scripts;
        for (const std::string& key : kind.written ? concatenated({kind.name}, traits) : traits) {
            scripts.push_back(m_scripts.at(key));
        }
        return scripts;
    }

    std::shared_ptr<const std::vector<RulesFile>> m_files;
    std::string m_meaning;
    std::map<std::string, std::shared_ptr<const Script>> m_scripts;
    std::vector<KindPointer> m_kinds;
    Strings m_traits;
    mutable std::mutex m_mutex;
    mutable std::map<std::pair<KindPointer, std::string>, KindPointer> m_withTraits;
};

} // namespace

std::shared_ptr<const Rulebook> compile(std::vector<RulesFile> files)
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
