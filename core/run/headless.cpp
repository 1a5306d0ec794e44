#include "core/run/headless.h"

#include "core/io/agents_file.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/io/png_file.h"
#include "core/picture/painter.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace biotope {
namespace {

void checkOutputs(const World& world, const HeadlessPlan& plan)
{
    QStringList paths{plan.statistics, plan.snapshot, plan.image};
    for (const PopulationFile& file : plan.agents) {
        world.scenario().indexOf(file.population);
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

void writeImage(const World& world, const HeadlessPlan& plan)
{
    constexpr int longerSide = 1600;
    const Camera natural =
        Camera{.width = longerSide, .height = longerSide}.fitted(world.arena(), 0);
    const auto side = [&](int asked, float length) {
        return asked > 0 ? asked
                         : std::clamp(int(std::lround((world.arena().shape == Shape::Circle
                                                           ? 2 * world.arena().radius()
                                                           : length) *
                                                      natural.scale)),
                                      1, longerSide);
    };
    writePng(Painter().picture(world, world.scenario().looks,
                               side(plan.imageWidth, world.arena().width),
                               side(plan.imageHeight, world.arena().height)),
             plan.image);
}

} // namespace

Condition Condition::parse(const QString& text)
{
    const qsizetype sign = std::max(text.indexOf('<'), text.indexOf('>'));
    const auto value = parseNumber<double>(text.mid(sign + 1));
    if (sign < 1 || !value || std::isnan(*value)) {
        throw InputError(
            Text::tr("a condition is written STATISTIC<NUMBER or STATISTIC>NUMBER, not \"%1\""),
            text);
    }
    return {text.left(sign).trimmed(), text[sign] == '<', *value};
}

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
        run.apply(PlaceAgents{file.population, std::make_shared<AgentRows>(readAgents(file.path))});
    }
    const bool saving = !plan.snapshot.isEmpty();
    if (saving && !plan.place.empty() && world.steps() == 0) {
        run.startHere();
    }
    std::optional<StatisticsFile> statistics;
    if (!plan.statistics.isEmpty()) {
        statistics.emplace(world, plan.statistics);
    }

    Outcome outcome;
    for (std::uint64_t taken = 0;; ++taken) {
        const bool rowDue = statistics && world.steps() % plan.every == 0;
        const std::vector<double> values =
            rowDue || !watched.empty() ? measure(world) : std::vector<double>();
        if (rowDue) {
            statistics->addRow(world, values);
        }
        if (saving) {
            run.record();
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
    if (!plan.image.isEmpty()) {
        writeImage(world, plan);
    }
    return outcome;
}

} // namespace biotope
