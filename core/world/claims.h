#pragma once

#include "core/world/context.h"

namespace biotope {

/// A proposal to eat. Of several for one prey the strongest wins, then the lowest id.
struct Claim {
    size_t preyPopulation;
    Row prey;
    size_t eaterPopulation;
    Row eater;
    Id eaterId;
    double strength;
    bool grazed = false;
    float food = 0; ///< Filled in when the claim is granted.
};

/// Each hungry agent claims the nearest prey that it touches. Without `hungry`, all are.
std::vector<Claim> claimNearest(const SenseContext& context,
                                const std::function<bool(size_t row)>& hungry = {});

/// The best claim on each prey, in the order of the prey.
std::vector<Claim> winnersOf(std::vector<Claim> claims);

} // namespace biotope
