#include "core/io/field_file.h"

#include "core/io/files.h"
#include "core/world/world.h"

namespace biotope {

QStringList fieldNames(const Scenario& scenario)
{
    QStringList names;
    for (const PopulationPlan& plan : scenario.populations) {
        for (const TrailChannel& trail : plan.kind->trails.inUse(plan.settings)) {
            names << plan.name + '.' + trail.key;
        }
        for (const Schema::Entry& column : plan.kind->columns.entries()) {
            if (column.per == Schema::Per::Cell) {
                names << plan.name + '.' + column.spec.name;
            }
        }
    }
    return names;
}

void checkFieldName(const World& world, const QString& name)
{
    if (const QStringList names = fieldNames(world.scenario());
        !names.contains(name, Qt::CaseInsensitive)) {
        throw InputError(Text::tr("unknown field \"%1\"; %2"), name, suggestion(name, names));
    }
}

FieldArray fieldOf(const World& world, const QString& name)
{
    checkFieldName(world, name);
    const AgentStore& agents = world.population(name.section('.', 0, 0));
    const QString key = name.section('.', 1);
    const TrailField* trail = agents.trail();
    const Cells& cells = trail != nullptr ? trail->cells() : agents.lattice();
    FieldArray array{"<f4", size_t(cells.rows), size_t(cells.columns), {}};
    ByteWriter writer(array.values);
    if (trail != nullptr) {
        const auto& channels = agents.kind().trails.channels;
        const auto channel = std::ranges::find_if(
            channels, [&](const TrailChannel& each) { return sameName(each.key, key); });
        std::vector<float> amounts(cells.count());
        std::ranges::transform(
            std::span(trail->units(size_t(channel - channels.begin())), amounts.size()),
            amounts.begin(),
            [](std::int32_t units) { return float(units) / TrailField::unitsPerAmount; });
        writer.putAll(std::span(amounts));
        return array;
    }
    const AnyColumn* column = agents.stepped().find(key);
    if (column == nullptr) {
        const auto all = agents.stepped().columns();
        column = *std::ranges::find_if(
            all, [&](const AnyColumn* each) { return sameName(each->spec().name, key); });
    }
    const std::string_view type = column->typeName();
    array.type = type == "f32" ? "<f4" : type == "i32" ? "<i4" : "|b1";
    column->write(0, cells.count(), writer);
    return array;
}

// Version 1.0 of the format: a Python dictionary, padded to a multiple of 64 bytes.
void writeField(const World& world, const QString& name, const QString& path)
{
    const FieldArray array = fieldOf(world, name);
    QByteArray header = filled("{'descr': '%1', 'fortran_order': False, 'shape': (%2, %3), }",
                               array.type, array.rows, array.columns)
                            .toLatin1();
    header = header.leftJustified(117) + '\n';
    OutputFile file(path);
    file.write(QByteArray("\x93NUMPY\x01\x00", 8) + char(header.size()) + '\0' + header);
    file.write(array.values);
    file.commit();
}

} // namespace biotope
