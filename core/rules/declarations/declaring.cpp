#include "core/rules/declarations/declaring.h"
#include "core/rules/syntax/vocabulary.h"

#include <cmath>

namespace biotope::rules {

bool isPlainAssignment(const Syntax& statement)
{
    return statement.kind == Syntax::Assignment && statement[0].kind == Syntax::Name &&
           statement[1].text == "=";
}

bool saysNothing(const Syntax& statement)
{
    return statement.kind == Syntax::String ||
           (statement.kind == Syntax::Word && statement.text == "pass");
}

bool isPlainCall(const Syntax& value)
{
    return value.kind == Syntax::Chain && value.size() == 2 && value[0].kind == Syntax::Name &&
           value[1].kind == Syntax::Call;
}

void refuseTwice(const Syntax& name)
{
    refuse(name.pos, Text::tr("\"%1\" is declared twice; give one of them another name"),
           name.text);
}

Constant constantOrOne(const Syntax& value, Module& module, const Class* owner,
                       Compilation& compilation)
{
    Constant constant{.type = Type::Real, .parts = {wordOf(1.0)}};
    module.attempt([&] { constant = constantOf(value, module, owner, compilation); });
    return constant;
}

Constant checkedNumber(const Constant& value, SourcePos pos, Member::Form form)
{
    constexpr double largestParameter = 1e9;
    const double largestValue = form != Member::State      ? largestParameter
                                : value.type == Type::Real ? std::numeric_limits<double>::max()
                                                           : 0x1p53 - 1;
    if (value.type > Type::Real) {
        refuse(pos, Text::tr("this must be %1, but it is %2"), Text::tr("a number"),
               nameOf(value.type));
    }
    if (!(std::abs(value.number()) <= largestValue)) {
        refuse(pos, Text::tr("this must be from %1 to %2"), -largestValue, largestValue);
    }
    return value;
}

Constant Declaring::number(const Syntax& value, Member::Form form) const
{
    return checkedNumber(constantOf(value, module, &owner, compilation), value.pos, form);
}

std::vector<const Syntax*> argumentsByName(const char* function, const Syntax& call,
                                           const Strings& names, size_t required)
{
    std::vector<const Syntax*> values(names.size());
    for (size_t place = 0; place < call.size(); ++place) {
        const Syntax& argument = call[place];
        const bool isNamed = argument.kind == Syntax::Keyword;
        const auto index = isNamed ? size_t(indexOf(names, argument[0].text)) : place;
        if (isNamed && (index >= names.size() || values[index] != nullptr)) {
            refuse(argument.pos, Text::tr("\"%1=\" cannot stand here; write it as in %2"),
                   argument[0].text, termOf(function)->usage);
        }
        if (!isNamed && (index >= required || values[index] != nullptr)) {
            Arguments{function, call.pos}.expect(1, 1);
        }
        values[index] = isNamed ? &argument[1] : &argument;
    }
    if (std::count(values.begin(), values.begin() + ptrdiff_t(required), nullptr) > 0) {
        Arguments{function, call.pos}.expect(1, 1);
    }
    return values;
}

size_t Declaring::count(const Syntax& value, size_t most) const
{
    const Constant given = number(value);
    if (given.type != Type::Whole || !Range{1, double(most)}.contains(given.number())) {
        refuse(value.pos, Text::tr("this must be a whole number from 1 to %1"), most);
    }
    return size_t(given.number());
}

Setting Declaring::setting(const Syntax& value) const
{
    const Member* member = value.kind == Syntax::Name ? owner.member(value.text) : nullptr;
    if (member != nullptr && member->form == Member::Param) {
        return {member->initial, member->name};
    }
    return {number(value).number()};
}

void Declaring::readData(const Syntax& name, const std::function<void(const DataFile&)>& read) const
{
    if (name.kind != Syntax::String) {
        refuse(name.pos, Text::tr("a file's name stands here, in quotes"));
    }
    const auto& data = module.files[size_t(name.pos.file)].data;
    const auto found = data.find(contentsOf(name));
    if (found == data.end()) {
        refuse(name.pos,
               Text::tr("there is no file \"%1\" in the folder of these rules, and they can read "
                        "no other folder"),
               contentsOf(name));
    }
    try {
        read({found->first, found->second});
    } catch (const InputError& error) {
        throw CompileError{name.pos, error.message()};
    }
}

} // namespace biotope::rules
