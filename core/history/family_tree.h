#pragma once

#include "core/history/lineage.h"

namespace biotope {

/// One creature's ancestors and some of its living relatives, near and far, with a row for each of
/// the living.
struct FamilyTree {
    static constexpr size_t maxRows = 40;

    struct Member {
        Id id;
        Lineage::Life life;
        std::optional<size_t> parent; ///< An index into `members`.
        size_t row = 0;               ///< One who is dead lies on the row of a descendant.
        bool direct = false;          ///< The creature itself, or one of its ancestors.
    };

    FamilyTree() = default;
    /// Empty if the creature has been forgotten.
    FamilyTree(const Lineage& lineage, Id creature);

    std::vector<Member> members; ///< A parent comes before its children.
    std::vector<size_t> rows;    ///< The member whose row each is.
};

} // namespace biotope
