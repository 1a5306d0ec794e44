#pragma once

// What the readers of all declarations share. Each throws a CompileError.

#include "core/io/tables/table_file.h"
#include "core/rules/compiler/lowering.h"

namespace biotope::rules {

bool isPlainAssignment(const Syntax& statement);
/// A docstring, or `pass`.
bool saysNothing(const Syntax& statement);
/// Whether it is `name(…)`, and nothing more.
bool isPlainCall(const Syntax& value);
[[noreturn]] void refuseTwice(const Syntax& name);
/// One that cannot be worked out is a mistake, and stands as 1 for the sake of stored worlds.
Constant constantOrOne(const Syntax& value, Module& module, const Class* owner,
                       Compilation& compilation);

/// Works out the values in the declarations of a class, from what stands above them.
struct Declaring {
    /// A constant that a member of this form can hold.
    Constant number(const Syntax& value, Member::Form form = Member::Param) const;
    /// A whole constant from 1 to `most`.
    size_t count(const Syntax& value, size_t most) const;
    /// A constant, or the name of a parameter.
    Setting setting(const Syntax& value) const;
    /// Gives `read` the file that a string names, and makes its InputError a CompileError.
    void readData(const Syntax& name, const std::function<void(const DataFile&)>& read) const;

    const Module& module;
    const Class& owner;
    Compilation& compilation;
};

/// The values of a call in the order of `names`, or null. The first `required` may be given by
/// their places, and must be given.
std::vector<const Syntax*> argumentsByName(const char* function, const Syntax& call,
                                           const Strings& names, size_t required);

Constant checkedNumber(const Constant& value, SourcePos pos, Member::Form form);

} // namespace biotope::rules
