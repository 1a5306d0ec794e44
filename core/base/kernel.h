#pragma once

// Comes before any Highway header in a *_kernel.cpp: it chooses the targets to compile.

#include "core/base/simd.h"

#include <array>

#define HWY_COMPILE_ALL_ATTAINABLE
// Makes the fallback one true lane with every compiler, instead of four emulated ones.
#define HWY_BROKEN_EMU128 1
#define HWY_DISABLED_TARGETS                                                                       \
    (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_WASM_EMU256)

/// The version of `function` for one target. Highway's own dispatch is one switch for the whole
/// process, which would keep worlds on different targets from running side by side.
#define BIOTOPE_KERNEL(function, simd)                                                             \
    (std::array<decltype(&N_SCALAR::function), 6>{                                                 \
        &N_SCALAR::function, HWY_CHOOSE_SSE4(function), HWY_CHOOSE_AVX2(function),                 \
        HWY_CHOOSE_AVX3(function), HWY_CHOOSE_NEON(function),                                      \
        HWY_CHOOSE_WASM(function)}[size_t(simd)])
