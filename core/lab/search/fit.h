#pragma once

#include "core/lab/search/proposal.h"
#include "core/lab/search/settings_search.h"
#include "core/lab/search/target.h"

namespace biotope {

struct FitPlan : SearchPlan {
    std::string targetName;
    std::string targetBytes;
    bool keepsCourses = false; ///< For bands().

    static FitPlan in(const Json& note);
};

/// Finds the settings whose runs come near a Target, by sequential approximate Bayesian
/// computation. It keeps the nearest runs of all generations (Lenormand, Jabot and Deffuant, 2013),
/// and weighs each against all the proposals together (Cornuet and others, 2012).
class Fit final : public SettingsSearch {
public:
    struct Interval {
        double low = 0;
        double median = 0;
        double high = 0;
    };
    /// What the data say of one key. The interval is of 90%.
    struct Finding : Interval {
        bool isIdentified = false;
    };
    struct Band {
        std::vector<std::uint64_t> steps;
        std::vector<Interval> values;
    };

    explicit Fit(const FitPlan& plan);

    const Target& target() const { return m_target; }
    /// These are of the runs so far, and are empty while none has given a distance.
    std::vector<Finding> findings() const;
    /// For each of the target's statistics: where the runs of the sample have had it.
    std::vector<Band> bands() const;
    std::optional<Trial> best() const;

    Strings warnings() const override;
    Strings figureNames() const override { return {"distance"}; }
    std::string table() const override;
    /// The best run's scenario.
    std::string companion(int threads) override;

private:
    struct Particle : Candidate {
        double distance;
        std::uint64_t lot;
        std::vector<float> course;
    };
    struct Generation {
        Proposal proposal;
        size_t firstRun;
    };

    size_t beginBatch() override;
    Point propose(Random& random) const override
    {
        return m_generations.back().proposal.draw(random);
    }
    std::function<bool(const World&)> observer(Outcome& outcome) const override;
    void learn(Candidate candidate, Outcome outcome) override;
    void describePlan(Json& note, Strings& words) const override;
    void summarise(Json& summary) const override;

    /// Runs that are nearer than this all count the same.
    double leastTolerance() const;
    /// One for each particle. They add up to 1.
    std::vector<double> weights() const;
    double effectiveSize() const;

    std::string m_targetName;
    Target m_target;
    std::vector<double> m_scales; ///< For each statistic.
    std::vector<std::uint64_t> m_courseSteps;
    std::vector<Generation> m_generations;
    std::vector<Particle> m_particles;
    std::optional<Particle> m_best;
};

} // namespace biotope
