#include "core/history/journal.h"
#include "core/base/machine.h"

#include <unordered_set>

namespace biotope {

namespace {

double bytesBesideKeyframes(const Branch& branch)
{
    return branch.history.bytes() + double(branch.timeline.checks.size() * sizeof(Timeline::Check) +
                                           branch.timeline.log.size() * sizeof(Timeline::Entry));
}

/// Never less than Journal::bytes(), and far quicker, since it counts what is shared each time.
double bytesAtMost(const Journal& journal)
{
    double total = 0;
    for (const Branch& branch : journal.branches) {
        total += bytesBesideKeyframes(branch);
        for (const Timeline::Keyframe& keyframe : branch.timeline.keyframes) {
            total += keyframe.bytes;
        }
    }
    return total;
}

} // namespace

std::string Branch::title() const
{
    return name.empty() ? filled(Text::tr("Branch %1"), id) : name;
}

const Branch* Journal::find(Id branch) const
{
    const auto found = std::ranges::find(branches, branch, &Branch::id);
    return found != branches.end() ? &*found : nullptr;
}

Branch& Journal::operator[](Id branch)
{
    const auto found = std::ranges::find(branches, branch, &Branch::id);
    if (found == branches.end()) {
        throw InputError(Text::tr("that branch has been deleted"));
    }
    return *found;
}

bool Journal::hasRoom() const
{
    const double room = memoryLimit() / 4;
    return branches.size() < maxBranches && (bytesAtMost(*this) <= room || bytes(true) <= room);
}

size_t Journal::makeRoom(Id current)
{
    size_t removed = 0;
    for (; !hasRoom(); ++removed) {
        const auto oldest = std::ranges::find_if(branches, [&](const Branch& branch) {
            return branch.id != current && branch.name.empty() && branch.bookmarks.empty();
        });
        if (oldest == branches.end()) {
            break;
        }
        branches.erase(oldest);
    }
    return removed;
}

void Journal::checkRoom() const
{
    if (!hasRoom()) {
        throw InputError(
            Text::tr("there is no room for another branch; delete one in the Branches panel"));
    }
}

Id Journal::add(Branch branch)
{
    branch.id = nextId++;
    if (branch.parent == 0) {
        branch.root = branch.id;
    }
    return branches.emplace_back(std::move(branch)).id;
}

void Journal::remove(Id branch)
{
    std::erase_if(branches, [branch](const Branch& known) { return known.id == branch; });
}

void Journal::rename(Id branch, const std::string& name)
{
    (*this)[branch].name = firstLetters(simplified(name), Names::maxLetters);
}

void Journal::bookmark(Id branch, std::uint64_t step, const std::string& name)
{
    auto& bookmarks = (*this)[branch].bookmarks;
    if (simplified(name).empty()) {
        bookmarks.erase(step);
    } else if (bookmarks.size() < Branch::maxBookmarks || bookmarks.contains(step)) {
        bookmarks[step] = firstLetters(simplified(name), Names::maxLetters);
    } else {
        throw InputError(Text::tr("a branch may have at most %1 bookmarks"), Branch::maxBookmarks);
    }
}

double Journal::bytes(bool onlyNeeded) const
{
    double total = 0;
    std::unordered_set<const WorldState*> counted;
    for (const Branch& branch : branches) {
        const Timeline& timeline = branch.timeline;
        total += bytesBesideKeyframes(branch);
        for (const Timeline::Keyframe& keyframe : timeline.keyframes) {
            if ((!onlyNeeded || timeline.needs(keyframe, foreign)) &&
                counted.insert(keyframe.state.get()).second) {
                total += keyframe.bytes;
            }
        }
    }
    return total;
}

void Journal::fit(double budget, Id current)
{
    Timeline& present = (*this)[current].timeline;
    while (present.keyframes.size() > Timeline::maxKeyframes && present.thin(foreign)) {
    }
    const auto canBeThinned = [this](const Branch& branch) {
        return branch.timeline.canBeThinned(foreign);
    };
    while (bytesAtMost(*this) > budget && std::ranges::any_of(branches, canBeThinned) &&
           bytes() > budget) {
        bool thinned = false;
        for (Branch& branch : branches) {
            thinned = (branch.id != current && branch.timeline.thin(foreign)) || thinned;
        }
        if (!thinned) {
            present.thin(foreign);
        }
    }
}

} // namespace biotope
