#include "core/life/registry.h"

namespace biotope {

// clang-format off
namespace plants { KindSpec kind(); }
namespace hunters { KindSpec kind(); }
namespace breeders { KindSpec kind(); }
namespace flock { KindSpec kind(); }
namespace slime { KindSpec kind(); }
namespace ants { KindSpec kind(); }
namespace algae { KindSpec kind(); }
namespace fish { KindSpec kind(); }
namespace swimmers { KindSpec kind(); }
// clang-format on

const KindRegistry& builtInKinds()
{
    static const KindRegistry registry = [] {
        KindRegistry kinds;
        for (const auto declare :
             {plants::kind, hunters::kind, breeders::kind, flock::kind, slime::kind, ants::kind,
              algae::kind, fish::kind, swimmers::kind}) {
            kinds.add(declare());
        }
        return kinds;
    }();
    return registry;
}

} // namespace biotope
