#include "core/agents/kind_registry.h"
#include "core/space/trail_field.h"

namespace biotope {
namespace {

void checkComplete(const KindSpec& kind)
{
    const auto require = [&](bool declared, const char* part) {
        if (!declared) {
            throw InputError(Text::tr("the kind \"%1\" must declare %2"), kind.name, part);
        }
    };
    const auto exists = [&](ParameterHandle handle) {
        return handle.index < kind.parameters.all().size();
    };
    const auto allExist = [&](const auto& handles) {
        return !handles.empty() && std::ranges::all_of(handles, exists);
    };
    const Capacity& capacity = kind.capacity;

    require(!kind.name.empty(), "name");
    require(!kind.label.empty(), "label");
    require(capacity.agents > 0 || kind.isField(), "capacity.agents");
    require(capacity.bytesEach > 0, "capacity.bytesEach");
    require(kind.isField() ||
                (!capacity.demands.empty() && std::ranges::all_of(capacity.demands, allExist)),
            "capacity.demands");
    require(bool(kind.makeBehaviour), "makeRules");
    require(bool(kind.anatomy.body), "anatomy.body");
    require(bool(kind.anatomy.food), "anatomy.food");
    require(bool(kind.appearance.draw), "appearance.draw");
    require(!kind.appearance.colourModes.empty(), "appearance.colourModes");
    require(kind.statistics.empty() || kind.measure, "measure");
    require(kind.founding.count ? exists(*kind.founding.count)
                                : !kind.founding.regrowth && kind.genetics.sourcesOfNovelty.empty(),
            "founding.count");
    require(kind.trails.channels.empty() || kind.trails.typical, "trails.typical");
    require(kind.trails.channels.size() <= TrailField::maxChannels, "trails.channels <= 4");
    require(!kind.genetics.brain || kind.genetics.fitBrain, "genetics.fitBrain");
    for (const Schema::Entry& column : kind.columns.entries()) {
        require(column.spec.role != ColumnRole::Gene ||
                    std::ranges::count(kind.genetics.genes, column.spec.name, &Gene::key) > 0,
                "genetics.genes");
    }
    for (const Parameter& parameter : kind.parameters.all()) {
        parameter.check(kind.name + '.' + parameter.key, parameter.initial);
    }
}

void checkDistinct(const KindSpec& kind)
{
    const auto distinct = [&](Strings taken, const auto& items, const auto& keyOf) {
        for (const auto& item : items) {
            const std::string key = std::invoke(keyOf, item);
            if (containsName(taken, key)) {
                throw InputError(Text::tr("the kind \"%1\" declares \"%2\" twice"), kind.name, key);
            }
            taken.push_back(key);
        }
    };
    distinct({"kind"}, kind.parameters.all(), &Parameter::key);
    distinct({"count", "births", "deaths"}, kind.statistics, &Statistic::key);
    distinct({addTool.key, eraseTool.key, wallTool.key, unwallTool.key}, kind.tools, &Tool::key);
    distinct({}, kind.appearance.colourModes, &ColourMode::key);
    distinct({}, kind.genetics.genes, &Gene::key);
    distinct({"id", "x", "y"}, kind.columns.entries(), [](const Schema::Entry& column) {
        constexpr std::array prefixes{"", "groups.", "totals.", "cells."};
        return prefixes[size_t(column.per)] + column.spec.name;
    });
}

} // namespace

KindPointer KindRegistry::add(KindSpec kind)
{
    checkComplete(kind);
    checkDistinct(kind);
    if (std::ranges::any_of(m_kinds,
                            [&](const auto& known) { return sameName(known->name, kind.name); })) {
        throw InputError(Text::tr("there is already a kind \"%1\""), kind.name);
    }
    for (const auto& factors : kind.capacity.demands) {
        double bytes = kind.capacity.bytesEach;
        for (const ParameterHandle other : std::span(factors).subspan(1)) {
            bytes *= kind.parameters[other].initial;
        }
        kind.parameters[factors.front()].bytesEach = bytes;
    }
    return m_kinds.emplace_back(std::make_shared<const KindSpec>(std::move(kind)));
}

void KindRegistry::replace(const KindPointer& kind)
{
    std::erase_if(m_kinds, [&](const auto& known) { return sameName(known->name, kind->name); });
    m_kinds.push_back(kind);
}

const KindPointer& KindRegistry::named(const std::string& name) const
{
    Strings names;
    for (const KindPointer& kind : m_kinds) {
        if (sameName(name, kind->name)) {
            return kind;
        }
        names.push_back(kind->name);
    }
    throw InputError(Text::tr("unknown kind \"%1\"; %2"), name, suggestion(name, names));
}

} // namespace biotope
