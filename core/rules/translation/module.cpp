#include "core/rules/translation/module.h"

namespace biotope::rules {
namespace {

template <typename Item>
const Item* named(const std::vector<Item>& items, const std::string& name)
{
    const auto found = std::ranges::find(items, name, &Item::name);
    return found != items.end() ? &*found : nullptr;
}

} // namespace

double Constant::number(size_t part) const
{
    return type <= Type::Whole ? double(parts[part]) : realOf(parts[part]);
}

const Member* Class::member(const std::string& wanted) const
{
    return named(members, wanted);
}

const Method* Class::method(const std::string& wanted) const
{
    return named(methods, wanted);
}

const Network* Class::network(const std::string& wanted) const
{
    return named(networks, wanted);
}

const Loci* Class::loci(const std::string& wanted) const
{
    return named(chromosomes, wanted);
}

Strings Mind::senses() const
{
    Strings words;
    for (const std::string& input : inputs) {
        words.push_back(before(input, ' '));
    }
    removeDuplicates(words);
    return words;
}

Strings Class::names() const
{
    Strings all = mind ? Strings{mind->name} : Strings();
    for (const Loci& each : chromosomes) {
        all.push_back(each.name);
    }
    for (const auto& list : lists) {
        all.push_back(list.first);
    }
    for (const Network& each : networks) {
        all.push_back(each.name);
    }
    for (const Member& each : members) {
        all.push_back(each.name);
    }
    for (const Method& each : methods) {
        all.push_back(each.name());
    }
    for (const auto& constant : constants) {
        all.push_back(constant.first);
    }
    return all;
}

const Class* Module::find(const std::string& name) const
{
    return named(classes, name);
}

bool Module::attempt(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const CompileError& error) {
        mistake = mistake.value_or(error);
        return false;
    }
}

Strings Module::names() const
{
    Strings all;
    for (const Class& each : classes) {
        all.push_back(each.name);
    }
    for (const auto& function : functions) {
        all.push_back(function.first);
    }
    for (const auto& constant : constants) {
        all.push_back(constant.first);
    }
    return all;
}

} // namespace biotope::rules
