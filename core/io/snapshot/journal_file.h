#pragma once

#include "core/history/journal.h"

namespace biotope {

/// A journal as a snapshot holds it: an index, and the large things that it refers to by number.
struct StoredJournal {
    Bytes index;
    /// The first is the start of the present branch, which a snapshot has anyway.
    std::vector<std::shared_ptr<const WorldState>> states;
    std::vector<std::shared_ptr<const Ancestry>> ancestries;
    std::vector<StoredTable> histories; ///< One for each branch.
};

StoredJournal storeJournal(const Journal& journal, const JournalPosition& place);
/// An InputError unless all of it fits together.
std::pair<Journal, JournalPosition> restoreJournal(const StoredJournal& stored,
                                                   const KindRegistry& kinds);

} // namespace biotope
