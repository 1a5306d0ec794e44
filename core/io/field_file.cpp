#include "core/io/field_file.h"

#include "core/io/files.h"
#include "core/world/world.h"

namespace biotope {
namespace {

/// Version 1.0 of the format: a Python dictionary, padded to a multiple of 64 bytes.
void writeArray(const Cells& cells, const char* type, QByteArrayView values, const QString& path)
{
    QByteArray header = filled("{'descr': '%1', 'fortran_order': False, 'shape': (%2, %3), }", type,
                               cells.rows, cells.columns)
                            .toLatin1();
    header = header.leftJustified(117) + '\n';
    OutputFile file(path);
    file.write(QByteArray("\x93NUMPY\x01\x00", 8) + char(header.size()) + '\0' + header);
    file.write(values);
    file.commit();
}

} // namespace

QStringList fieldNames(const World& world)
{
    QStringList names;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& agents = world.population(index);
        for (const TrailChannel& trail : agents.kind().trails.inUse(agents.settings())) {
            names << world.nameOf(index) + '.' + trail.key;
        }
        for (const Schema::Entry& column : agents.kind().columns.entries()) {
            if (column.per == Schema::Per::Cell) {
                names << world.nameOf(index) + '.' + column.spec.name;
            }
        }
    }
    return names;
}

void checkFieldName(const World& world, const QString& name)
{
    if (const QStringList names = fieldNames(world); !names.contains(name, Qt::CaseInsensitive)) {
        throw InputError(Text::tr("unknown field \"%1\"; %2"), name, suggestion(name, names));
    }
}

void writeField(const World& world, const QString& name, const QString& path)
{
    checkFieldName(world, name);
    const AgentStore& agents = world.population(name.section('.', 0, 0));
    const QString key = name.section('.', 1);
    if (const TrailField* trail = agents.trail()) {
        const auto& channels = agents.kind().trails.channels;
        const auto channel = std::ranges::find_if(
            channels, [&](const TrailChannel& each) { return sameName(each.key, key); });
        std::vector<float> amounts(trail->cells().count());
        std::ranges::transform(
            std::span(trail->units(size_t(channel - channels.begin())), amounts.size()),
            amounts.begin(),
            [](std::int32_t units) { return float(units) / TrailField::unitsPerAmount; });
        writeArray(trail->cells(), "<f4",
                   {reinterpret_cast<const char*>(amounts.data()),
                    qsizetype(amounts.size() * sizeof(float))},
                   path);
        return;
    }
    for (const StoredTable::StoredColumn& column : agents.stepped().store().columns) {
        if (sameName(column.name, key)) {
            writeArray(agents.lattice(),
                       column.type == "f32"   ? "<f4"
                       : column.type == "i32" ? "<i4"
                                              : "|b1",
                       {reinterpret_cast<const char*>(column.bytes.data()),
                        qsizetype(column.bytes.size())},
                       path);
        }
    }
}

} // namespace biotope
