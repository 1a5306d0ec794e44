#include "core/life/registry.h"

#include "core/base/error.h"

namespace biotope {

extern const Kind plantsKind, huntersKind, breedersKind, flockKind, slimeKind, antsKind, algaeKind,
    fishKind;

std::span<const Kind* const> allKinds()
{
    static constexpr std::array kinds{&plantsKind, &huntersKind, &breedersKind, &flockKind,
                                      &slimeKind,  &antsKind,    &algaeKind,    &fishKind};
    return kinds;
}

const Kind& kindNamed(const QString& name)
{
    QStringList names;
    for (const Kind* kind : allKinds()) {
        if (sameName(name, kind->name)) {
            return *kind;
        }
        names << kind->name;
    }
    throw InputError(Text::tr("unknown kind \"%1\"; %2"), name, suggestion(name, names));
}

} // namespace biotope
