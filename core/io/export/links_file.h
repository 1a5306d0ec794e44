#pragma once

#include "core/base/column.h"

namespace biotope {

class World;

/// The links of a name such as "person.friends", by the ids of their ends, in their order.
struct LinkTable {
    struct Link {
        Id source;
        Id target;
        double weight;
    };

    std::vector<Link> links;
    std::string targets; ///< The population that they lead to, or the sources' if there are none.
    bool directed = false;
};

/// An InputError that suggests the nearest, if the world has no such links.
LinkTable linksOf(const World& world, const std::string& name);

/// The same error, or one for a file that is neither CSV nor GraphML.
void checkLinksFile(const World& world, const std::string& name, const std::string& path);

void writeLinks(const World& world, const std::string& name, const std::string& path);

} // namespace biotope
