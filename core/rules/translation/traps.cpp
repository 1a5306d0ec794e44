#include "core/rules/translation/traps.h"

namespace biotope::rules {
namespace {

/// A misspelt `step` would otherwise do nothing, and say nothing.
void checkUnused(const std::string& name, SourcePos pos)
{
    static const std::map<std::string, std::string> habits{
        {"color", "colour"}, {"__init__", "start"}, {"init", "start"},
        {"setup", "start"},  {"update", "step"},    {"go", "step"}};
    const auto letters = [](const std::string& word) {
        std::string sorted = lowerCase(word);
        std::ranges::sort(sorted);
        return sorted;
    };
    for (const char* hook : {"start", "step", "fed", "born", "colour"}) {
        if ((name != hook || name == "step") &&
            (letters(name) == letters(hook) ||
             (habits.contains(name) && habits.at(name) == hook))) {
            refuse(pos,
                   name == hook ? Text::tr("nothing ever runs \"%1\"; name it in \"phases\"")
                                : Text::tr("nothing ever runs \"%1\"; did you mean \"%2\"?"),
                   name, hook);
        }
    }
}

/// `energy = 5` where `self.energy = 5` was meant. `owner` is null for a function.
void checkLocals(const Syntax& function, const Module& module, const Class* owner)
{
    std::map<std::string, SourcePos> assigned;
    std::set<std::string> read;
    const std::function<bool(const Syntax&)> visit = [&](const Syntax& node) {
        if (node.kind == Syntax::Assignment && node[0].kind == Syntax::Name) {
            assigned.try_emplace(node[0].text, node[0].pos);
            walk(node[2], visit);
            return false;
        }
        if (node.kind == Syntax::Name) {
            read.insert(node.text);
        }
        return node.kind != Syntax::Attribute;
    };
    walk(function.children.back(), visit);
    for (const auto& [name, pos] : assigned) {
        for (const Class& each : module.classes) {
            if (const Member* member = each.member(name);
                (owner == nullptr || owner == &each) && member != nullptr &&
                member->form != Member::Param && !read.contains(name)) {
                refuse(pos,
                       Text::tr("this sets a local \"%1\" that is never read; to set the state, "
                                "write self.%1"),
                       name);
            }
        }
    }
}

} // namespace

void checkForTraps(const Module& module, const Compilation& compilation)
{
    for (const char* name : {"width", "height"}) {
        if (const auto found = module.constants.find(name); found != module.constants.end()) {
            refuse(
                found->second.pos,
                Text::tr("this would not change the arena; set %1 in a class that is a World, or "
                         "choose another name"),
                name);
        }
    }
    for (const auto& function : module.functions) {
        checkLocals(*function.second, module, nullptr);
    }
    for (const Class& declared : module.classes) {
        if (const auto found = declared.constants.find("color");
            found != declared.constants.end() && !contains(declared.names(), "colour")) {
            refuse(found->second.pos,
                   Text::tr("nothing is drawn in \"color\"; did you mean \"colour\"?"));
        }
        for (const Method& method : declared.methods) {
            checkLocals(*method.syntax, module, &declared);
            if (!compilation.called.contains(method.syntax)) {
                checkUnused(method.name(), method.pos());
            }
        }
    }
}

bool readsWhatFedWrites(const Class& owner, const Syntax& expression)
{
    const Method* fed = owner.method("fed");
    if (fed == nullptr) {
        return false;
    }
    std::set<std::string> written;
    walk(*fed->syntax, [&](const Syntax& node) {
        if (node.kind == Syntax::Assignment && node[0].kind == Syntax::Chain &&
            node[0][1].kind == Syntax::Attribute) {
            written.insert(node[0][1][0].text);
        }
        return true;
    });
    bool reads = false;
    walk(expression, [&](const Syntax& node) {
        reads = reads || (node.kind == Syntax::Attribute && written.contains(node[0].text));
        return !reads;
    });
    return reads;
}

} // namespace biotope::rules
