#include "core/base/simd.h"

#include "core/base/kernel.h"
#include "core/text/error.h"

#include <hwy/targets.h>

#include <array>

namespace biotope {
namespace {

struct Target {
    const char* name;
    const char* alias;
    std::int64_t bit;
};

constexpr std::array<Target, 6> targets{{{"scalar", "scalar", HWY_SCALAR},
                                         {"SSE4", "SSE4.2", HWY_SSE4},
                                         {"AVX2", "AVX2", HWY_AVX2},
                                         {"AVX3", "AVX512", HWY_AVX3},
                                         {"NEON", "NEON", HWY_NEON},
                                         {"WASM", "WASM", HWY_WASM}}};

} // namespace

std::vector<Simd> supportedSimd()
{
    const std::int64_t usable = hwy::SupportedTargets() & HWY_TARGETS;
    std::vector<Simd> supported{Simd::Scalar};
    for (size_t index = 1; index < targets.size(); ++index) {
        if ((usable & targets[index].bit) != 0) {
            supported.push_back(Simd(index));
        }
    }
    return supported;
}

Simd bestSimd()
{
    return supportedSimd().back();
}

std::string simdName(Simd simd)
{
    return targets[size_t(simd)].name;
}

Simd parseSimd(const std::string& name)
{
    if (sameName(name, "auto")) {
        return bestSimd();
    }
    Strings known{"auto"};
    for (const Simd simd : supportedSimd()) {
        if (sameName(name, simdName(simd)) || sameName(name, targets[size_t(simd)].alias)) {
            return simd;
        }
        known.push_back(simdName(simd));
    }
    throw InputError(Text::tr("this processor has no vector target \"%1\"; choose from %2"), name,
                     joined(known, ", "));
}

} // namespace biotope
