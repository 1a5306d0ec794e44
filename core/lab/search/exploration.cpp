#include "core/lab/search/exploration.h"

#include "core/io/codecs/csv.h"
#include "core/io/codecs/png_file.h"
#include "core/lab/search/picture_measures.h"
#include "core/picture/painter.h"

namespace biotope {

namespace {

constexpr size_t batchRuns = 32;

ExplorePlan withBothAxes(ExplorePlan plan)
{
    if (plan.axes.size() > 2) {
        throw InputError(Text::tr("an atlas has two axes, and not %1"), plan.axes.size());
    }
    Parameter{.allowed = {2, ExplorePlan::maxBins}}.check("bins", plan.bins);
    for (const std::string& key : PictureMeasures::keys) {
        if (plan.axes.empty() ||
            (plan.axes.size() == 1 && !sameName(trimmed(before(plan.axes[0], '=')), key))) {
            plan.axes.push_back(key);
        }
    }
    plan.steps = std::min(plan.steps, World::maxSteps);
    return plan;
}

std::optional<Range> givenRange(const std::string& axis)
{
    if (!contains(axis, '=')) {
        return std::nullopt;
    }
    const auto low = parseNumber<double>(before(after(axis, '='), ':'));
    const auto high = parseNumber<double>(after(after(axis, '='), ':'));
    if (!low || !high || !(*low < *high) || !std::isfinite(*high - *low)) {
        throw InputError(Text::tr("%1: a range is written LOW:HIGH, not \"%2\""), before(axis, '='),
                         after(axis, '='));
    }
    return Range{*low, *high};
}

/// Whether it has agents that could have died, and none of them is left.
bool isExtinct(const AgentStore& agents)
{
    return !agents.kind().isField() && agents.deaths() > 0 && !agents.anyLiving();
}

/// The tiles may differ in size, where the arena's is among the free keys.
Image wallOf(const std::map<EliteGrid::Bin, const Image*>& tiles, int bins)
{
    constexpr int gap = 4;
    int across = gap;
    int down = gap;
    for (const auto& [bin, tile] : tiles) {
        across = std::max(across, tile->width + gap);
        down = std::max(down, tile->height + gap);
    }
    Image wall{bins * across + gap, bins * down + gap};
    wall.pixels.assign(size_t(wall.width) * size_t(wall.height), edgeColour);
    for (const auto& [bin, tile] : tiles) {
        for (ptrdiff_t row = 0; row < tile->height; ++row) {
            const ptrdiff_t top = gap + (bins - 1 - bin[1]) * down;
            const ptrdiff_t left = gap + bin[0] * across;
            std::copy_n(tile->pixels.begin() + row * tile->width, tile->width,
                        wall.pixels.begin() + (top + row) * wall.width + left);
        }
    }
    return wall;
}

} // namespace

ExplorePlan ExplorePlan::in(const Json& note)
{
    return {SearchPlan::in(note),
            textsIn(note, "axes"),
            textIn(note, "best"),
            int(wholeIn(note, "bins", maxBins)),
            wholeIn(note, "steps", World::maxSteps),
            member(note, "random") == Json(true)};
}

Exploration::Exploration(const ExplorePlan& plan)
    : SettingsSearch("explore", plan), m_plan(withBothAxes(plan)),
      m_grid(plan.bins, {givenRange(m_plan.axes[0]), givenRange(m_plan.axes[1])})
{
    Machine machine(1);
    const StatisticNames statistics = allStatisticNames(*sample(machine));
    const auto indexOfFigure = [&](const std::string& written) {
        Figure figure{lowerCase(trimmed(written))};
        if (!contains(PictureMeasures::keys, figure.key)) {
            if (figure.key.starts_with("picture.") &&
                testbed().scenario().find("picture") == nullptr) {
                throw InputError(Text::tr("unknown column \"%1\"; %2"), written,
                                 suggestion(written, PictureMeasures::keys));
            }
            figure.key =
                figure.statistic.emplace(statistics[statisticIndex(statistics, trimmed(written))])
                    .key();
        }
        if (!contains(figureNames(), figure.key)) {
            m_figures.push_back(figure);
        }
        return size_t(indexOf(figureNames(), figure.key));
    };
    if (const size_t first = indexOfFigure(before(m_plan.axes[0], '='));
        indexOfFigure(before(m_plan.axes[1], '=')) == first) {
        throw InputError(Text::tr("\"%1\" is given twice"), m_figures[first].key);
    }
    if (!m_plan.best.empty() || looksAtPictures()) {
        m_ranking = indexOfFigure(m_plan.best.empty() ? PictureMeasures::keys.back() : m_plan.best);
    }
}

Strings Exploration::figureNames() const
{
    Strings names(m_figures.size());
    std::ranges::transform(m_figures, names.begin(), &Figure::key);
    return names;
}

bool Exploration::looksAtPictures() const
{
    return std::ranges::any_of(m_figures, [](const Figure& figure) { return !figure.statistic; });
}

// New kinds of world are likeliest beside the empty bins, and beyond a range that may grow.
size_t Exploration::beginBatch()
{
    m_parents.clear();
    if (m_plan.isRandom || done() < std::min(runs() / 8, 4 * batchRuns)) {
        return batchRuns;
    }
    const auto elites = m_grid.elites();
    const auto isOpen = [&](EliteGrid::Bin bin) {
        const auto isBeyond = [&](size_t axis) {
            return m_grid.isFixed(axis) && (bin[axis] < 0 || bin[axis] >= m_grid.bins());
        };
        return !elites.contains(bin) && !isBeyond(0) && !isBeyond(1);
    };
    for (const auto& [bin, elite] : elites) {
        m_parents.push_back(elite->point);
        for (int around = 0; around < 9; ++around) {
            if (isOpen({bin[0] + around % 3 - 1, bin[1] + around / 3 - 1})) {
                m_parents.push_back(elite->point);
            }
        }
    }
    return batchRuns;
}

// A step towards or away from another elite follows the thin seams in which life is possible
// (Vassiliades and Mouret, 2018).
Point Exploration::propose(Random& random) const
{
    if (m_parents.empty() || random.chance(0.08F)) {
        return anyPoint(random);
    }
    constexpr std::array strides{0.01, 0.04, 0.15};
    Point point = m_parents[random.below(m_parents.size())];
    const Point& other = m_parents[random.below(m_parents.size())];
    const double stride = strides[random.below(strides.size())];
    const double along = random.chance(0.5F) ? 0.25 * random.normal() : 0;
    for (size_t key = 0; key < point.size(); ++key) {
        point[key] = std::clamp(
            point[key] + along * (other[key] - point[key]) + stride * random.normal(), 0.0, 1.0);
    }
    return point;
}

std::function<bool(const World&)> Exploration::observer(Outcome& outcome) const
{
    return [this, &outcome, earlier = Image(), blanks = 0](const World& world) mutable {
        const std::uint64_t left = world.isStopped() ? 0 : lastStep() - world.steps();
        const std::uint64_t taken = world.steps() - testbed().firstStep();
        if (looksAtPictures() &&
            (left == std::min(PictureMeasures::lapse, m_plan.steps) || world.isStopped())) {
            earlier = PictureMeasures::pictureOf(world);
        }
        // Most random settings of a field die at once, and are not worth waiting for.
        const std::uint64_t eighth = m_plan.steps / 8;
        if (looksAtPictures() && eighth >= 20 && taken > 0 && taken % eighth == 0 &&
            world.agentCount() == 0 && world.scenario().habitat.empty()) {
            const Image now = PictureMeasures::pictureOf(world);
            blanks = PictureMeasures::isBlank(now) ? blanks + 1 : 0;
            earlier = blanks == 2 ? now : earlier;
        }
        if (left > 0 && blanks < 2) {
            return true;
        }
        judge(world, earlier, outcome);
        return false;
    };
}

void Exploration::judge(const World& world, const Image& earlier, Outcome& outcome) const
{
    PictureMeasures picture;
    bool isDead = false;
    if (looksAtPictures()) {
        const Image later = PictureMeasures::pictureOf(world);
        picture = PictureMeasures::of(earlier, later);
        isDead = PictureMeasures::isBlank(later);
    }
    for (const auto& [key, statistic] : m_figures) {
        const double value = statistic
                                 ? measure(world, *statistic)
                                 : picture.figures()[size_t(indexOf(PictureMeasures::keys, key))];
        outcome.figures.push_back(std::isfinite(value) ? value : noValue);
        isDead = isDead || !std::isfinite(value) ||
                 (statistic && isExtinct(world.population(statistic->serial)));
    }
    outcome.end = isDead ? Outcome::End::DiedOut : Outcome::End::Lived;
    if (m_plan.keepsPictures && !isDead) {
        outcome.picture = std::make_shared<const Image>(tileOf(world));
    }
}

Image Exploration::tileOf(const World& world) const
{
    const auto [width, height] =
        Painter::sizeFor(world.arena(), std::clamp(1600 / m_plan.bins, 64, 240));
    return Painter().picture(world, world.scenario().looks, width, height);
}

void Exploration::learn(Candidate candidate, Outcome outcome)
{
    if (outcome.end == Outcome::End::Lived) {
        const double quality = m_ranking ? outcome.figures[*m_ranking] : 0;
        m_grid.offer({candidate.run, std::move(candidate.point), std::move(candidate.trial),
                      std::move(outcome), quality});
    }
}

std::string Exploration::table() const
{
    std::string text = "bin_x,bin_y," + testbed().keyColumns() + "seed,step,hash";
    for (const Figure& figure : m_figures) {
        text += ',' + csvText(figure.key);
    }
    for (const auto& [bin, elite] : m_grid.elites()) {
        text += filled("\n%1,%2,", bin[0], bin[1]) + testbed().cellsOf(elite->trial) +
                filled("%1,%2,%3", elite->trial.seed, elite->outcome.step, elite->outcome.hash);
        for (const double figure : elite->outcome.figures) {
            text += ',' + cellOf(figure);
        }
    }
    return text + '\n';
}

std::string Exploration::companion(int threads)
{
    std::vector<std::pair<size_t, Trial>> unseen;
    for (const auto& [bin, elite] : m_grid.elites()) {
        if (!elite->outcome.picture) {
            unseen.emplace_back(elite->run, elite->trial);
        }
    }
    m_plan.keepsPictures = true;
    const auto photograph = [&](size_t index, Machine& machine,
                                const Interruption& stopping) -> ParallelJobs::Delivery {
        return [&, index, outcome = evaluate(unseen[index].second, machine, stopping)] {
            m_grid.setPicture(unseen[index].first, outcome.picture);
        };
    };
    ParallelJobs::run(unseen.size(), threads, photograph, [](size_t) { return true; });

    std::map<EliteGrid::Bin, const Image*> tiles;
    for (const auto& [bin, elite] : m_grid.elites()) {
        if (elite->outcome.picture) {
            tiles[bin] = elite->outcome.picture.get();
        }
    }
    return encodePng(wallOf(tiles, m_grid.bins()));
}

void Exploration::describePlan(Json& note, Strings& words) const
{
    note["axes"] = m_plan.axes;
    note["best"] = m_plan.best;
    note["bins"] = m_plan.bins;
    note["steps"] = m_plan.steps;
    note["random"] = m_plan.isRandom;
    append(words, {"--axis", m_plan.axes[0], "--axis", m_plan.axes[1], "--bins",
                   toText(m_plan.bins), "--steps", toText(m_plan.steps)});
    append(words, m_plan.best.empty() ? Strings() : Strings{"--best", m_plan.best});
    append(words, m_plan.isRandom ? Strings{"--random"} : Strings());
}

void Exploration::summarise(Json& summary) const
{
    summary["bins"] = m_grid.bins() * m_grid.bins();
    summary["filled"] = m_grid.elites().size();
    Json& axes = summary["axes"] = Json::object();
    for (size_t axis = 0; axis < 2; ++axis) {
        if (const auto range = m_grid.rangeOf(axis)) {
            axes[m_figures[axis].key] = {{"low", range->low}, {"high", range->high}};
        }
    }
}

} // namespace biotope
