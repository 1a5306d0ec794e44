#pragma once

#include "core/rules/heredity/inherited_part.h"
#include "core/rules/translation/module.h"

namespace biotope::rules {

/// Gives a kind what loci() declares: a column, statistics and a section of the inspector. It comes
/// after the kind has its parameters and its `measure`.
Inheritance addChromosome(KindSpec& kind, const Loci& loci, const std::string& label);

} // namespace biotope::rules
