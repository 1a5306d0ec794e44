#pragma once

#include "core/lab/batch.h"
#include "core/lab/estimate.h"
#include "core/world/heredity.h"
#include "core/world/scenario.h"

namespace biotope {

class World;

/// The genomes of a population's living. An InputError if it cannot take part in a contest.
std::vector<Heredity> contestantsOf(const World& world, const QString& population);

/// Pits genomes against rivals in fresh worlds in which nothing mutates.
struct Contest {
    static constexpr size_t maxRounds = 100000;

    Scenario scenario;
    QString population;
    std::vector<Heredity> champions;
    std::vector<Heredity>
        rivals; ///< With none, they have the champions' bodies and new random brains.
    size_t rounds = 20;
    std::uint64_t steps = 3600;

    struct Result {
        Estimate share;    ///< Of the living that descend from the champions.
        size_t rounds = 0; ///< That were finished.
        size_t draws = 0;  ///< In which both sides died out.
    };

    Result hold(int threads, const Proceed& proceed) const;
};

} // namespace biotope
