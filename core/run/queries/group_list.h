#pragma once

#include "core/agents/ids.h"
#include "core/base/colour.h"
#include "core/body/body.h"

namespace biotope {

/// A population's species, colonies or schools.
struct GroupList {
    struct Group {
        Id id;
        Colour colour;
        std::string name;            ///< The user's, or else a made-up one.
        std::vector<double> numbers; ///< To sort by.
        Strings texts;
        std::string code; ///< The value that can be copied, such as a genotype, if there is one.
        Body body;        ///< Of its oldest member, if it has limbs.
    };

    Serial population = noPopulation;
    std::string populationName;
    Strings headings;
    std::vector<Group> groups;
};

} // namespace biotope
