#pragma once

#include "core/behaviour/transfers.h"

namespace biotope::rules {

/// A request for a cell that only one may have.
struct Occupation {
    std::uint32_t ticket;
    Row agent;
    std::optional<Vec2> place; ///< Without one, any free cell will do.
};

/// What agents have asked for, to be settled when all have stepped.
struct Effects {
    /// Of one agent in one run of a method.
    static constexpr int maxRequests = 100;

    std::vector<Claim> claims;
    std::map<Transfers::Account, std::vector<Transfer>> takes;
    std::map<Transfers::Account, std::vector<Transfer>> gifts;
    std::vector<Occupation> occupations;
    std::vector<Row> deaths;
    std::vector<Row> births;
    std::map<int, std::uint64_t> faults; ///< By the number of the FaultSite.

    void operator+=(const Effects& later);
};

} // namespace biotope::rules
