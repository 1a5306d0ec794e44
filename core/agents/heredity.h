#pragma once

#include "core/agents/senses.h"
#include "core/base/parameter.h"
#include "core/heredity/chromosome.h"
#include "core/text/strings.h"

#include <any>
#include <map>
#include <memory>

namespace biotope {

struct Genome;

/// A gene as a kind declares it.
struct GeneSpec {
    std::string key;
    std::string label;
    Range range;
    bool whole = false;
};

/// What a creature passes on, apart from any world. Given to a creature, it replaces only the genes
/// that it names, and the brain and the other parts that it has.
struct Heredity {
    std::string kind;
    std::map<std::string, double> genes;
    std::shared_ptr<const Genome> brain;
    std::map<std::string, std::any> parts; ///< By the names of the kind's InheritedParts.
    Blindness blind = Blindness::None;     ///< Only contests give it, and no file keeps it.
    std::map<std::string, Chromosome> chromosomes;
};

} // namespace biotope
