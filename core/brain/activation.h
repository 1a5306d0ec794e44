#pragma once

#include "core/base/maths.h"

#include <array>

namespace biotope {

/// Snapshots store these numbers.
enum class Activation : std::uint8_t {
    Logistic,
    Tanh,
    Identity,
    Step,
    Relu,
    Softsign,
    Sinusoid,
    Gaussian,
    BentIdentity,
    Bipolar,
    BipolarSigmoid,
    HardTanh,
    Absolute,
    Inverse,
    Selu
};

/// As neataptic spells them.
inline constexpr std::array activationNames{
    "LOGISTIC",        "TANH",      "IDENTITY", "STEP",          "RELU",
    "SOFTSIGN",        "SINUSOID",  "GAUSSIAN", "BENT_IDENTITY", "BIPOLAR",
    "BIPOLAR_SIGMOID", "HARD_TANH", "ABSOLUTE", "INVERSE",       "SELU"};

inline float hyperbolicTangent(float x)
{
    return 2 / (1 + exponential(-2 * x)) - 1;
}

inline float activate(Activation activation, float x)
{
    switch (activation) {
    case Activation::Logistic:
        return 1 / (1 + exponential(-x));
    case Activation::Tanh:
        return hyperbolicTangent(x);
    case Activation::Identity:
        return x;
    case Activation::Step:
        return x > 0 ? 1 : 0;
    case Activation::Relu:
        return x > 0 ? x : 0;
    case Activation::Softsign:
        return x / (1 + std::abs(x));
    case Activation::Sinusoid:
        return direction(std::clamp(x, -1e6F, 1e6F)).y;
    case Activation::Gaussian:
        return exponential(-x * x);
    case Activation::BentIdentity:
        return (std::sqrt(x * x + 1) - 1) / 2 + x;
    case Activation::Bipolar:
        return x > 0 ? 1 : -1;
    case Activation::BipolarSigmoid:
        return 2 / (1 + exponential(-x)) - 1;
    case Activation::HardTanh:
        return std::clamp(x, -1.F, 1.F);
    case Activation::Absolute:
        return std::abs(x);
    case Activation::Inverse:
        return 1 - x;
    case Activation::Selu:
        return 1.0507010F * (x > 0 ? x : 1.6732632F * (exponential(x) - 1));
    }
    return x;
}

} // namespace biotope
