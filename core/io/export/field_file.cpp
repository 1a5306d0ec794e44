#include "core/io/export/field_file.h"
#include "core/platform/files.h"
#include "core/scenario/field_filling.h"
#include "core/world/world.h"

namespace biotope {

namespace {

/// In any letter case. There must be one.
const AnyColumn& stateOf(const AgentStore& field, const std::string& key)
{
    const auto all = field.stepped().columns();
    return **std::ranges::find_if(
        all, [&](const AnyColumn* each) { return sameName(each->spec().name, key); });
}

} // namespace

Strings fieldNames(const Scenario& scenario)
{
    Strings names;
    for (const PopulationPlan& plan : scenario.populations) {
        for (const TrailChannel& trail : plan.kind->trails.inUse(plan.settings)) {
            names.push_back(plan.name + '.' + trail.key);
        }
        for (const Schema::Entry& column : plan.kind->columns.entries()) {
            if (column.per == Schema::Per::Cell) {
                names.push_back(plan.name + '.' + column.spec.name);
            }
        }
    }
    return names;
}

void checkFieldName(const World& world, const std::string& name)
{
    if (const Strings names = fieldNames(world.scenario()); !containsName(names, name)) {
        throw InputError(Text::tr("unknown field \"%1\"; %2"), name, suggestion(name, names));
    }
}

FieldArray fieldOf(const World& world, const std::string& name)
{
    checkFieldName(world, name);
    const AgentStore& agents = world.population(before(name, '.'));
    const std::string key = after(name, '.');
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
    const AnyColumn* exact = agents.stepped().find(key);
    const AnyColumn* column = exact != nullptr ? exact : &stateOf(agents, key);
    const std::string_view type = column->typeName();
    array.type = type == "f64" ? "<f8" : type == "i64" ? "<i8" : "|b1";
    column->write(0, cells.count(), writer);
    return array;
}

Strings fillableNames(const Scenario& scenario)
{
    Strings names = fieldNames(scenario);
    std::erase_if(names, [&](const std::string& name) {
        return !scenario.find(before(name, '.'))->kind->hasCells();
    });
    return names;
}

SetField fillingOf(const World& world, const std::string& name, const Raster& raster)
{
    if (const Strings names = fillableNames(world.scenario()); !containsName(names, name)) {
        throw InputError(Text::tr("\"%1\" is no state of a Field; %2"), name,
                         suggestion(name, names));
    }
    const AgentStore& field = world.population(before(name, '.'));
    const AnyColumn& state = stateOf(field, after(name, '.'));
    return {field.serial(), state.spec().name, valuesForCells(raster, field.lattice(), state)};
}

// Version 1.0 of the format: a Python dictionary, padded to a multiple of 64 bytes.
void writeField(const World& world, const std::string& name, const std::string& path)
{
    const FieldArray array = fieldOf(world, name);
    std::string header = filled("{'descr': '%1', 'fortran_order': False, 'shape': (%2, %3), }",
                                array.type, array.rows, array.columns);
    header = padded(header, 117) + '\n';
    OutputFile file(path);
    file.write(std::string("\x93NUMPY\x01\x00", 8) + char(header.size()) + '\0' + header);
    file.write(asText(array.values));
    file.commit();
}

} // namespace biotope
