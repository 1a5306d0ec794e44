#pragma once

#include "core/agents/kind_spec.h"

namespace biotope {

/// The kinds that a scenario may name.
class KindRegistry {
public:
    /// An InputError if the kind lacks a declaration, repeats one, or has the name of another.
    KindPointer add(KindSpec kind);

    /// Takes a kind that has been checked, in place of any of its name.
    void replace(const KindPointer& kind);

    const std::vector<KindPointer>& all() const { return m_kinds; }
    /// An InputError that suggests the nearest, if there is none of this name.
    const KindPointer& named(const std::string& name) const;

    bool operator==(const KindRegistry&) const = default;

private:
    std::vector<KindPointer> m_kinds;
};

} // namespace biotope
