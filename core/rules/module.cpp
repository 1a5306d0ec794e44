#include "core/rules/module.h"

namespace biotope::rules {
namespace {

template <typename Item>
const Item* named(const std::vector<Item>& items, const QString& name)
{
    const auto found = std::ranges::find(items, name, &Item::name);
    return found != items.end() ? &*found : nullptr;
}

} // namespace

double Constant::number(size_t part) const
{
    // 0.1 should show as 0.1 on a slider, and not as the float that is nearest to it.
    return type <= Type::Whole ? parts[part] : toText(std::bit_cast<float>(parts[part])).toDouble();
}

const Member* Class::member(const QString& wanted) const
{
    return named(members, wanted);
}

const Method* Class::method(const QString& wanted) const
{
    return named(methods, wanted);
}

QStringList Class::names() const
{
    QStringList all;
    for (const Member& each : members) {
        all << each.name;
    }
    for (const Method& each : methods) {
        all << each.name();
    }
    for (const auto& constant : constants) {
        all << constant.first;
    }
    return all;
}

const Class* Module::find(const QString& name) const
{
    return named(classes, name);
}

QStringList Module::names() const
{
    QStringList all;
    for (const Class& each : classes) {
        all << each.name;
    }
    for (const auto& function : functions) {
        all << function.first;
    }
    for (const auto& constant : constants) {
        all << constant.first;
    }
    return all;
}

} // namespace biotope::rules
