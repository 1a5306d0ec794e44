#pragma once

#include "core/rules/heredity/inherited_part.h"
#include "core/rules/translation/module.h"

namespace biotope::rules {

/// Gives a kind what brain() declares: the brain, species, controls and statistics. It comes after
/// the kind has its parameters, its genes and its `measure`.
Inheritance addBrain(KindSpec& kind, const Class& declared);

} // namespace biotope::rules
