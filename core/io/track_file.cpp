#include "core/io/track_file.h"

#include "core/io/agents_file.h"
#include "core/world/world.h"

namespace biotope {
namespace {

QStringList chosen(const QStringList& known, const QStringList& wanted)
{
    QStringList columns;
    for (const QString& name : wanted) {
        const auto found =
            std::ranges::find_if(known, [&](const QString& each) { return sameName(each, name); });
        if (found != known.end()) {
            columns << *found;
        } else if (name != "step") {
            throw InputError(Text::tr("unknown column \"%1\"; %2"), name, suggestion(name, known));
        }
    }
    columns.removeDuplicates();
    return columns.isEmpty() ? known : columns;
}

} // namespace

TrackFile::TrackFile(const World& world, const AgentStore& population, const QStringList& columns,
                     const QString& path, const std::optional<FileMark>& earlier)
    : m_population(population.serial()),
      m_columns(at(path, [&] { return chosen(agentColumns(population), columns); })),
      m_table(path, ("step," + m_columns.join(',') + '\n').toUtf8(), earlier, world.steps())
{
}

void TrackFile::sample(const World& world)
{
    const AgentStore* population = world.find(m_population);
    if (std::exchange(m_lastStep, world.steps()) != world.steps() && population != nullptr) {
        writeAgentRows(*population, m_columns, QByteArray::number(qulonglong(world.steps())) + ',',
                       [this](QByteArrayView row) { m_table.add(row); });
    }
}

} // namespace biotope
