#pragma once

#include "core/agents/context.h"

#include <atomic>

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
    float food = 0;       ///< Filled in when the claim is granted.
    bool written = false; ///< Users' rules made it, so a built-in kind does not digest it.
    double worth = 0; ///< The food as users' rules get it: in 64 bits, and even if it is negative.
};

/// Each hungry agent claims the nearest prey that it touches. Without `hungry`, all are.
std::vector<Claim> claimNearest(const SenseContext& context,
                                const std::function<bool(size_t row)>& hungry = {});

/// The best claim on each prey, in the order of the prey. A written claim counts only if its eater
/// is not itself eaten.
std::vector<Claim> winnersOf(std::vector<Claim> claims);

/// The best eater so far for each agent of one population. Where an eater takes all that it
/// touches, a crowd would otherwise make a claim for every pair.
class ClaimBoard {
public:
    /// The board must be empty.
    void fit(size_t prey) { m_eaters.resize(prey, noRow); }

    /// Threads may offer at once. Returns whether this is the first offer for the prey.
    template <typename Beats>
    bool offer(Row prey, Row eater, const Beats& beats)
    {
        const std::atomic_ref best(m_eaters[prey]);
        Row rival = best.load();
        while (rival == noRow || beats(eater, rival)) {
            if (best.compare_exchange_weak(rival, eater)) {
                return rival == noRow;
            }
        }
        return false;
    }
    /// Returns the winner, and takes it off the board.
    Row take(Row prey) { return std::exchange(m_eaters[prey], noRow); }

private:
    std::vector<Row> m_eaters;
};

} // namespace biotope
