#pragma once

#include "core/rules/census/census.h"
#include "core/rules/census/link_list.h"

namespace biotope::rules {

/// The links that one population declares under one name. Rows are of the holders, or of `others`.
struct LinkSet {
    Census& census;
    const LinkColumn& lists;
    size_t holders;
    size_t others;
    bool isMutual; ///< Each link is in the lists of both its ends.

    /// Calls `visit(other, weight)` for those that live.
    template <typename Visit>
    void forLinksOf(Row holder, const Visit& visit) const
    {
        for (const LinkList::End& end : lists[holder].ends) {
            if (const Row other = census.rowOf(others, end.other); other != noRow) {
                visit(other, end.weight);
            }
        }
    }

    bool has(Row holder, Row other) const;
    /// Without a weight it removes the link. `column` is `lists`, from somebody who may change it.
    void set(LinkColumn& column, Row holder, Row other, std::optional<double> weight) const;

    /// Of each holder's component, whichever way its links lead.
    const std::vector<Row>& componentSizes() const;
};

} // namespace biotope::rules
