#include "core/lab/sweep.h"

#include "core/io/csv.h"
#include "core/world/amending.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <set>

namespace biotope {

namespace {

QString shellWord(QString word)
{
    static const QRegularExpression harmless("^[A-Za-z0-9_./:=,+@-]+$");
    return harmless.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

std::vector<double> rangeOf(const Scenario::Entry& entry, const QString& text)
{
    const QStringList parts = text.split(':');
    const auto count = parts.size() == 3 ? parseNumber<size_t>(parts[2]) : std::nullopt;
    if (!count || *count == 0 || *count > Sweep::maxRuns) {
        throw InputError(
            Text::tr("%1: a range is written FROM:TO:COUNT, with a count from 1 to %2, not \"%3\""),
            entry.key(), Sweep::maxRuns, text);
    }
    const double from = entry.parameter->parse(entry.key(), parts[0]);
    const double to = entry.parameter->parse(entry.key(), parts[1]);
    std::vector<double> values{from};
    for (size_t index = 1; index < *count; ++index) {
        // Twelve digits give 0.3 where the sum gives 0.30000000000000004.
        const double value =
            QString::number(from + (to - from) * double(index) / double(*count - 1), 'g', 12)
                .toDouble();
        const double within = std::clamp(value, std::min(from, to), std::max(from, to));
        values.push_back(entry.parameter->type == ValueType::Real ? within : std::round(within));
    }
    return values;
}

} // namespace

QString SweepPlan::commandLine(const QString& out) const
{
    QStringList words{"biotope-cli", "sweep", source.name};
    for (const QString& assignment : source.assignments) {
        words << "--set" << assignment;
    }
    for (const QString& event : source.events) {
        words << "--at" << event;
    }
    for (const QString& variation : variations) {
        words << "--vary" << variation;
    }
    words << "--seeds" << toText(seeds) << "--steps" << toText(steps);
    if (every > 0) {
        words << "--every" << toText(every);
    }
    words << "--out" << out;
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(' ');
}

Sweep::Sweep(SweepPlan plan) : m_plan(std::move(plan))
{
    Machine machine(1);
    // Each run adapts the source for itself.
    m_start = load({.name = m_plan.source.name,
                    .kinds = m_plan.source.kinds,
                    .rewind = m_plan.source.rewind},
                   machine.pool)
                  .world;
    WorldState adapted{m_start.scenario};
    adapt(adapted, m_plan.source);
    m_scenario = adapted.scenario;
    auto runs = double(m_plan.seeds);
    for (const QString& variation : m_plan.variations) {
        addAxis(variation);
        runs *= double(m_axes.back().values.size());
    }
    if (runs < 1 || runs > maxRuns) {
        throw InputError(Text::tr("this sweep would have %1 runs; it may have from 1 to %2"), runs,
                         maxRuns);
    }
    m_runs = size_t(runs);
    checkExtremes();

    const auto world = begin(m_plan.source, machine);
    m_names = biotope::statisticNames(*world);
    QString identity =
        filled("%1 %2 %3 %4", world->hash(), m_plan.seeds, m_plan.steps, m_plan.every);
    for (const Axis& axis : m_axes) {
        identity += ' ' + axis.key;
        for (const double value : axis.values) {
            identity += ' ' + toText(value);
        }
    }
    m_fingerprint = QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex();
}

void Sweep::addAxis(const QString& variation)
{
    const QString written = variation.section('=', 1).trimmed();
    if (written.isEmpty()) {
        throw InputError(Text::tr("write KEY=a,b,c or KEY=FROM:TO:COUNT, not \"%1\""), variation);
    }
    if (m_axes.size() == maxAxes) {
        throw InputError(Text::tr("a sweep may vary at most %1 parameters"), maxAxes);
    }
    const Scenario::Entry entry = m_scenario.entry(variation.section('=', 0, 0));
    checkNotDriven(m_scenario, entry.key());
    if (std::ranges::count(m_axes, entry.key(), &Axis::key) > 0) {
        throw InputError(Text::tr("%1 is varied twice"), entry.key());
    }
    const QString unit = translated(entry.parameter->unit);
    Axis axis{entry.key(),
              entry.parameter,
              {},
              entry.title() + (unit.isEmpty() ? unit : " (" + unit + ')')};
    if (written.contains(':')) {
        axis.values = rangeOf(entry, written);
    } else {
        for (const QString& value : written.split(',')) {
            axis.values.push_back(entry.parameter->parse(entry.key(), value));
        }
    }
    if (std::set(axis.values.begin(), axis.values.end()).size() < axis.values.size()) {
        throw InputError(Text::tr("%1: \"%2\" gives a value more than once"), entry.key(), written);
    }
    if (m_plan.source.isSnapshot() && entry.parameter->effect == Effect::OnRestart) {
        throw InputError(
            Text::tr(
                "%1 only takes effect on a restart, so it cannot change in a world that has begun"),
            entry.key());
    }
    m_axes.push_back(std::move(axis));
}

// A world's size only rises or only falls with each parameter, so the largest is at a corner.
void Sweep::checkExtremes() const
{
    for (size_t corner = 0; corner < size_t(1) << m_axes.size(); ++corner) {
        Scenario scenario = m_scenario;
        for (size_t axis = 0; axis < m_axes.size(); ++axis) {
            const auto [least, greatest] = std::ranges::minmax(m_axes[axis].values);
            scenario.set(m_axes[axis].key, (corner >> axis & 1) != 0 ? greatest : least);
        }
        m_start.tables.empty() ? scenario.checkStart() : scenario.checkSize();
    }
}

size_t Sweep::positionOf(size_t run, size_t axis) const
{
    size_t rest = run / m_plan.seeds;
    for (size_t later = axis + 1; later < m_axes.size(); ++later) {
        rest /= m_axes[later].values.size();
    }
    return rest % m_axes[axis].values.size();
}

Source Sweep::sourceOf(size_t run) const
{
    Source source = m_plan.source;
    source.seed = seedOf(run);
    for (size_t index = 0; index < m_axes.size(); ++index) {
        const Axis& axis = m_axes[index];
        source.assignments << axis.key + '=' +
                                  axis.parameter->text(axis.values[positionOf(run, index)]);
    }
    return source;
}

std::unique_ptr<World> Sweep::begin(const Source& source, Machine& machine) const
{
    WorldState start = m_start;
    const std::vector<Command> commands = adapt(start, source);
    auto world = std::make_unique<World>(start, machine);
    for (const Command& command : commands) {
        world->apply(command);
    }
    return world;
}
Sweep::Rows Sweep::rowsOf(size_t run, Machine& machine, const Interruption& stopping) const
{
    const auto begun = begin(sourceOf(run), machine);
    World& world = *begun;
    Rows rows;
    for (; !stopping.requested(); world.step()) {
        const bool last = world.steps() == lastStep();
        if (last || (m_plan.every > 0 && world.steps() % m_plan.every == 0)) {
            rows.push_back({run, world.steps(), world.hash(), measure(world)});
        }
        if (last) {
            return rows;
        }
    }
    return {};
}

bool Sweep::perform(size_t count, const std::function<size_t(size_t)>& runAt, int threads,
                    const std::function<void(const Rows&)>& take, const Proceed& proceed) const
{
    QStringList failures;
    const auto job = [&](size_t index, Machine& machine,
                         const Interruption& stopping) -> Batch::Delivery {
        const size_t run = runAt(index);
        const auto failure = [&](const QString& cause) {
            return [this, &failures, run, cause] {
                failures << filled(Text::tr("run %1 (%2) has failed: %3"), run, describe(run),
                                   cause);
            };
        };
        try {
            Rows rows = rowsOf(run, machine, stopping);
            return rows.empty() ? Batch::Delivery()
                                : [&take, finished = std::move(rows)] { take(finished); };
        } catch (const Error& error) {
            return failure(error.message());
        } catch (const std::bad_alloc&) {
            return failure(Text::tr("there is not enough memory"));
        }
    };
    const bool complete = Batch::run(count, threads, job, proceed);
    if (!failures.isEmpty()) {
        constexpr qsizetype maxToName = 20;
        throw RunsFailed("%1\n%2", failures.mid(0, maxToName).join('\n'),
                         filled(Text::tr("failed runs, which have no rows: %1"), failures.size()));
    }
    return complete;
}

QString Sweep::describe(size_t run) const
{
    QStringList parts = sourceOf(run).assignments.last(qsizetype(m_axes.size()));
    return (parts << filled(Text::tr("seed %1"), seedOf(run))).join(", ");
}

QByteArray Sweep::header() const
{
    QString line = "run,seed,";
    for (const Axis& axis : m_axes) {
        line += csvText("set." + axis.key) + ',';
    }
    line += "step,hash";
    for (const StatisticName& name : m_names) {
        line += ',' + csvText(name.key());
    }
    return line.toUtf8() + '\n';
}

QByteArray Sweep::lead(size_t run) const
{
    QString text = filled("%1,%2,", run, seedOf(run));
    for (size_t index = 0; index < m_axes.size(); ++index) {
        text += m_axes[index].parameter->text(m_axes[index].values[positionOf(run, index)]) + ',';
    }
    return text.toUtf8();
}

QByteArray Sweep::lines(const Rows& rows) const
{
    QByteArray text;
    for (const Row& row : rows) {
        QString figures = toText(row.step) + ',' + row.hash;
        for (const double value : row.statistics) {
            figures += ',' + cellOf(value);
        }
        text += lead(row.run) + figures.toUtf8() + '\n';
    }
    return text;
}

} // namespace biotope
