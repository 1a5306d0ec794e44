#pragma once

#include "core/agents/heredity.h"
#include "core/lab/estimate.h"
#include "core/lab/parallel_jobs.h"
#include "core/scenario/scenario.h"

namespace biotope {

class World;

/// The genomes of a population's living. An InputError if it cannot take part in a contest.
std::vector<Heredity> contestantsOf(const World& world, const std::string& population);

/// Pits genomes against rivals in fresh worlds in which nothing mutates.
struct Contest {
    static constexpr size_t maxRounds = 100000;

    Scenario scenario;
    std::string population;
    std::vector<Heredity> champions;
    std::vector<Heredity> rivals; ///< With none, they are made from the champions.
    size_t rounds = 20;
    std::uint64_t steps = 3600;
    /// How rivals that are made from the champions differ. Blind ones differ in nothing else.
    enum class Handicap : std::uint8_t { Naive, NoHidden };
    Handicap handicap = Handicap::Naive;
    Blindness blind = Blindness::None;
    /// The genomes that other populations start from, by their names. The rest start afresh.
    std::map<std::string, std::vector<Heredity>> others;

    struct Result {
        Estimate share;    ///< Of the living that descend from the champions.
        size_t rounds = 0; ///< That were finished.
        size_t draws = 0;  ///< In which both sides died out.
    };

    /// From "naive", "no-hidden" or "blind:SENSE", for the population. False for any other text.
    bool chooseHandicap(const std::string& text);
    /// Fills in `others` from the living of a world.
    void keepOthers(const World& world);
    Result hold(int threads, const Proceed& proceed) const;
};

} // namespace biotope
