#pragma once

#include "core/text/strings.h"

#include <cstdint>
#include <vector>

namespace biotope {

/// The instruction set that kernels run on. Every one gives the same bits.
enum class Simd : std::uint8_t { Scalar, Sse4, Avx2, Avx512, Neon, Wasm };

/// Those that this processor has, slowest first.
std::vector<Simd> supportedSimd();
Simd bestSimd();
std::string simdName(Simd simd);
/// Reads "auto", "scalar" or a target's name; an InputError if this processor lacks it.
Simd parseSimd(const std::string& name);

} // namespace biotope
