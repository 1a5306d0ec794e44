#pragma once

// Brains, chromosomes and the mutation of genes, as rules meet them.

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// `self.mind(…)`. It gives a tuple, or a number if there is one output.
Value think(Translation& method, const Value& subject, const Mind& mind, const Arguments& call);

Value readLoci(Translation& method, const Value& subject, const Loci& loci, SourcePos pos);

/// Changes each gene of a child.
void mutateGenes(Translation& method);

} // namespace biotope::rules
