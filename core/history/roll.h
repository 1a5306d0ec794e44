#pragma once

#include "core/world/scenario.h"

namespace biotope {

class World;

/// Follows a run's populations as they are renamed and removed, forwards and back in time, so that
/// what is kept under their names can follow too. One that is absent has a name that no user can
/// give.
class Roll {
public:
    /// What has changed since the last time.
    Renaming update(const World& world);
    /// Drops the entries of those that are absent.
    Renaming absentees() const;
    static bool isAbsent(const QString& name) { return name.startsWith('#'); }

private:
    std::map<QString, QString> m_names; ///< By the name that each has while it is absent.
};

} // namespace biotope
