#pragma once

#include "core/history/history.h"
#include "core/history/names.h"
#include "core/history/timeline.h"

namespace biotope {

/// Knows a table again that was written beside a snapshot, by how it began then.
struct FileMark {
    std::uint64_t bytes = 0;
    std::uint64_t digest = 0;
    std::uint64_t step = 0; ///< Its rows up to here are of this branch.

    bool operator==(const FileMark&) const = default;
};

/// One way that things have gone, whole from its start.
struct Branch {
    static constexpr size_t maxBookmarks = 1000;

    Id id = 1;
    Id parent = 0;          ///< The branch that it left, or 0 if it began with a start.
    std::uint64_t fork = 0; ///< The step at which it did.
    Id root = 1;            ///< The same for all that have one start.
    std::string name;
    std::shared_ptr<const WorldState> start;
    Timeline timeline; ///< It has no keyframes in a run that cannot go back.
    History history;
    std::vector<FileMark> files; ///< A snapshot keeps only those of its present branch.

    // These change no step, so they hold for the whole branch.
    Names names;
    std::map<Address, double> onRestart;
    std::map<std::uint64_t, std::string> bookmarks;

    /// Its name, or else its number.
    std::string title() const;
};

/// Where in a journal a run stands.
struct JournalPosition {
    Id branch = 0;
    Moment moment;
    bool leaving = false; ///< The next step starts a branch, and does not repeat this one's future.
};

/// All the branches of a run. Keyframes are thinned to fit a budget; a branch goes only when it is
/// removed.
struct Journal {
    static constexpr size_t maxBranches = 1000;
    static constexpr double usualBudget = 512 << 20;
    /// For the keyframes in a snapshot, beside those that are needed.
    static constexpr double fileBudget = 32 << 20;

    /// Null if there is none.
    const Branch* find(Id branch) const;
    /// An InputError if there is none.
    Branch& operator[](Id branch);
    const Branch& operator[](Id branch) const { return const_cast<Journal&>(*this)[branch]; }

    bool hasRoom() const;
    /// An InputError if the limit or the memory allows no further branch.
    void checkRoom() const;
    /// Removes the oldest branches that nobody has named or bookmarked until there is room for
    /// another,
    /// and returns how many they were.
    size_t makeRoom(Id current);
    /// Gives a branch the next id, and adds it.
    Id add(Branch branch);
    void remove(Id branch);
    void rename(Id branch, const std::string& name);
    /// An empty name takes the bookmark away.
    void bookmark(Id branch, std::uint64_t step, const std::string& name);

    /// What is shared is counted once.
    double bytes(bool onlyNeeded = false) const;
    /// Thins the other branches first.
    void fit(double budget, Id current);

    std::vector<Branch> branches;
    Id nextId = 1;
    bool foreign = false; ///< This program has failed to repeat steps that another has recorded.
};

} // namespace biotope
