#pragma once

#include "core/rules/compiler/translation.h"

#include <set>

namespace biotope::rules {

/// What translating all of a world's rules may cost, and what it has come across.
struct Budget {
    size_t work = 10 * Builder::maxWork;
    std::set<const Syntax*> called;
};

/// `owner` is the class that is being declared, or null.
Constant constantOf(const Syntax& expression, const Module& module, const Class* owner,
                    Budget& budget);

/// What Op::Load calls the amount that `fed` is given.
inline const std::string mealAttribute = "#meal";

/// Translates the method or the attribute `name`. For a Look or a Statistic, the program's results
/// are the value's parts as floats. `born` need not exist: it begins with the genes' mutation.
Program lower(const Module& module, const Class& owner, const std::string& name, Hook hook,
              Budget& budget);

} // namespace biotope::rules
