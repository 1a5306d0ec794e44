#include "core/rules/declarations/member_declaration.h"

#include <cmath>

namespace biotope::rules {

std::optional<Member::Form> formOf(const Syntax& value)
{
    const ptrdiff_t form =
        isPlainCall(value) ? indexOf(Strings{"param", "state", "gene"}, value[0].text) : -1;
    return form >= 0 ? std::optional(Member::Form(form)) : std::nullopt;
}

Member readMember(Member::Form form, const Syntax& name, std::span<const Syntax> arguments,
                  SourcePos pos, const Declaring& declaring)
{
    Member member{form, name.text, name.pos, Type::Bool};
    const Syntax* last = arguments.size() > 1 ? &arguments.back() : nullptr;
    if (form == Member::Param && last != nullptr && last->kind == Syntax::String) {
        member.help = contentsOf(*last);
        arguments = arguments.first(arguments.size() - 1);
    } else if (form == Member::State && last != nullptr && last->kind == Syntax::Keyword &&
               (*last)[0].isName("file")) {
        if (declaring.owner.base != Class::Field) {
            refuse(last->pos,
                   Text::tr(
                       "only a Field's state can come from a file; --place reads agents from one"));
        }
        declaring.readData((*last)[1], [&](const DataFile& file) {
            member.raster = std::make_shared<const Raster>(decodeRaster(file));
        });
        arguments = arguments.first(arguments.size() - 1);
    }
    constexpr std::array usages{"param(5.0), param(5.0, 0, 20, \"Help\")", "state(0.0)",
                                "gene(0, 1)"};
    if (arguments.size() != (form == Member::Gene ? 2 : 1) &&
        (form != Member::Param || arguments.size() != 3)) {
        refuse(pos, Text::tr("the number of values is wrong; write it as in %1"), usages[form]);
    }
    std::vector<double> numbers;
    for (const Syntax& argument : arguments) {
        const Constant value = declaring.number(argument, form);
        member.type = std::max(member.type, value.type);
        numbers.push_back(value.number());
    }
    member.initial = numbers.front();
    if (numbers.size() > 1) {
        member.range = {numbers[numbers.size() - 2], numbers.back()};
        if (member.range->low >= member.range->high || !member.range->contains(member.initial)) {
            refuse(pos, Text::tr("the lowest value must be under the highest, and the first "
                                 "value between them"));
        }
    }
    if (form == Member::Gene) {
        if (declaring.owner.isFixed()) {
            refuse(pos, Text::tr("cells do not breed, and so have no genes; use state()"));
        }
        member.type = Type::Real;
        member.initial = (member.range->low + member.range->high) / 2;
    }
    return member;
}

std::pair<Member, std::optional<size_t>> readGene(const Syntax& name, const Syntax& call,
                                                  const Declaring& declaring)
{
    const auto values = argumentsByName("gene", call, {"low", "high", "whole", "size"}, 2);
    Member gene =
        readMember(Member::Gene, name, std::array{*values[0], *values[1]}, call.pos, declaring);
    if (values[2] != nullptr && declaring.number(*values[2]).number() != 0) {
        const auto [low, high] = gene.range.value_or(Range());
        if (low != std::floor(low) || high != std::floor(high)) {
            refuse(call.pos, Text::tr("the bounds of a whole gene must be whole"));
        }
        gene.type = Type::Whole;
        gene.initial = low;
    }
    return {gene, values[3] != nullptr
                      ? std::optional(declaring.count(*values[3], Module::maxColumns))
                      : std::nullopt};
}

} // namespace biotope::rules
