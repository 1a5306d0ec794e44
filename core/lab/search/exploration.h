#pragma once

#include "core/lab/search/elite_grid.h"
#include "core/measure/statistics.h"

namespace biotope {

struct ExplorePlan : SearchPlan {
    static constexpr int maxBins = 32;

    Strings axes; ///< Up to two of "STAT" or "STAT=LOW:HIGH". The picture's stand in for the rest.
    std::string best;
    int bins = 8;
    std::uint64_t steps = 600;
    bool isRandom = false;      ///< It breeds nothing, as a control.
    bool keepsPictures = false; ///< Otherwise an image has to repeat the runs that it shows.

    static ExplorePlan in(const Json& note);
};

/// Keeps the runs that differ most along two statistics, and breeds new settings from them
/// (MAP-Elites; Mouret and Clune, 2015).
class Exploration final : public SettingsSearch {
public:
    explicit Exploration(const ExplorePlan& plan);

    const EliteGrid& grid() const { return m_grid; }
    std::uint64_t lastStep() const { return testbed().firstStep() + m_plan.steps; }

    /// The two axes, and then what ranks the runs of a bin, if that is another.
    Strings figureNames() const override;
    std::string table() const override;
    /// A PNG of the grid, with the first axis to the right and the second upward.
    std::string companion(int threads) override;

private:
    struct Figure {
        std::string key;
        std::optional<StatisticName> statistic; ///< Otherwise it is the picture's.
    };

    size_t beginBatch() override;
    Point propose(Random& random) const override;
    std::function<bool(const World&)> observer(Outcome& outcome) const override;
    void learn(Candidate candidate, Outcome outcome) override;
    void describePlan(Json& note, Strings& words) const override;
    void summarise(Json& summary) const override;

    bool looksAtPictures() const;
    /// `earlier` is the picture of some steps before, if it looks at pictures.
    void judge(const World& world, const Image& earlier, Outcome& outcome) const;
    Image tileOf(const World& world) const;

    ExplorePlan m_plan;
    std::vector<Figure> m_figures;
    std::optional<size_t> m_ranking; ///< The figure that ranks.
    EliteGrid m_grid;
    std::vector<Point> m_parents; ///< Each as often as it is to be chosen.
};

} // namespace biotope
