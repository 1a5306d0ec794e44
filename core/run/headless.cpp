#include "core/run/headless.h"

#include "core/io/agents_file.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/io/lineage_file.h"
#include "core/io/png_file.h"
#include "core/io/video_file.h"
#include "core/picture/painter.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace biotope {
namespace {

void checkOutputs(const World& world, const HeadlessPlan& plan)
{
    QStringList paths{plan.statistics, plan.snapshot, plan.image, plan.video};
    for (const PopulationFile& file : plan.lineages) {
        if (world.population(file.population).parents() == nullptr) {
            throw InputError(Text::tr("%1 have no parents, and so no lineage"), file.population);
        }
        checkLineagePath(file.path);
        paths << file.path;
    }
    for (const PopulationFile& file : plan.agents) {
        world.scenario().serialOf(file.population);
        paths << file.path;
    }
    paths.removeAll(QString());
    QStringList taken;
    for (const QString& path : paths) {
        checkWritable(path);
        const QFileInfo info(path);
        if (taken.contains(info.absoluteFilePath()) && (info.isFile() || !info.exists())) {
            throw InputError(Text::tr("%1: is named for two outputs"), path);
        }
        taken << info.absoluteFilePath();
    }
}

class StatisticsFile {
public:
    StatisticsFile(const World& world, const QString& path) : m_file(path)
    {
        QString header = "step,time";
        for (const StatisticName& name : statisticNames(world)) {
            header += ',' + csvText(name.key());
        }
        m_file.write((header + '\n').toUtf8());
    }

    void addRow(const World& world, const std::vector<double>& values)
    {
        QString row = toText(world.steps()) + ',' + toText(world.time());
        for (const double value : values) {
            row += ',' + toText(value);
        }
        m_file.write((row + '\n').toUtf8());
    }

    void commit() { m_file.commit(); }

private:
    OutputFile m_file;
};

/// Draws the whole arena at the size that the plan asks for.
class ArenaImager {
public:
    ArenaImager(const World& world, const HeadlessPlan& plan)
        : m_world(world), m_width(plan.imageWidth), m_height(plan.imageHeight)
    {
        constexpr float longerSide = 1600;
        const Arena& arena = world.arena();
        const Vec2 size =
            arena.shape == Shape::Circle ? Vec2{1, 1} : Vec2{arena.width, arena.height};
        const auto side = [&](float length) {
            return std::max(int(std::lround(longerSide * length / std::max(size.x, size.y))), 1);
        };
        if (m_width == 0) {
            m_width = side(size.x);
            m_height = side(size.y);
        }
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    Image picture()
    {
        return m_painter.picture(m_world, m_world.scenario().looks, m_width, m_height);
    }

private:
    const World& m_world;
    int m_width;
    int m_height;
    Painter m_painter;
};

} // namespace

PopulationFile PopulationFile::parse(const QString& text)
{
    const PopulationFile file{text.section('=', 0, 0), text.section('=', 1)};
    if (file.path.isEmpty()) {
        throw InputError(Text::tr("write POPULATION=FILE, not \"%1\""), text);
    }
    return file;
}

Outcome runHeadless(Run& run, const HeadlessPlan& plan,
                    const std::function<bool(std::uint64_t)>& proceed)
{
    const World& world = run.world();
    const auto names = statisticNames(world);
    std::vector<size_t> watched;
    for (const Condition& condition : plan.until) {
        watched.push_back(statisticIndex(names, condition.key));
    }
    checkOutputs(world, plan);
    for (const PopulationFile& file : plan.place) {
        run.apply(PlaceAgents{world.scenario().serialOf(file.population),
                              std::make_shared<AgentRows>(readAgents(file.path))});
    }
    const bool saving = !plan.snapshot.isEmpty();
    if (saving && !plan.place.empty() && world.steps() == 0) {
        run.startHere();
    }
    std::optional<StatisticsFile> statistics;
    if (!plan.statistics.isEmpty()) {
        statistics.emplace(world, plan.statistics);
    }

    ArenaImager imager(world, plan);
    std::optional<VideoFile> video;
    if (!plan.video.isEmpty()) {
        video.emplace(plan.video, imager.width(), imager.height());
    }

    Outcome outcome;
    for (std::uint64_t taken = 0;; ++taken) {
        const bool rowDue = statistics && world.steps() % plan.every == 0;
        const std::vector<double> values =
            rowDue || !watched.empty() ? measure(world) : std::vector<double>();
        if (rowDue) {
            statistics->addRow(world, values);
        }
        if (video && (world.steps() % plan.every == 0 || taken == 0)) {
            video->add(imager.picture());
        }
        if (saving || !plan.lineages.empty()) {
            run.observe();
        }
        bool done = taken == plan.steps;
        for (size_t index = 0; index < watched.size(); ++index) {
            done = done || plan.until[index].holds(values[watched[index]]);
        }
        outcome.interrupted = !done && !proceed(taken);
        if (done || outcome.interrupted) {
            break;
        }
        if (plan.checkpoint > 0 && taken > 0 && world.steps() % plan.checkpoint == 0) {
            save(run.snapshot(), plan.snapshot, world.machine().pool);
        }

        outcome.agentSteps += world.agentCount();
        QElapsedTimer timer;
        timer.start();
        run.step();
        outcome.seconds += double(timer.nsecsElapsed()) / 1e9;
    }

    if (saving) {
        save(run.snapshot(), plan.snapshot, world.machine().pool);
    }
    if (statistics) {
        statistics->commit();
    }
    for (const PopulationFile& file : plan.agents) {
        writeAgents(world.population(file.population), file.path);
    }
    for (const PopulationFile& file : plan.lineages) {
        const AgentStore& population = world.population(file.population);
        writeLineage(run.ancestry().of(population).lineage, run.names(), population.serial(),
                     file.path);
    }
    if (!plan.image.isEmpty()) {
        writePng(imager.picture(), plan.image);
    }
    if (video) {
        video->commit();
    }
    return outcome;
}

} // namespace biotope
