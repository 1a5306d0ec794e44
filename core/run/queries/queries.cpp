#include "core/run/queries/queries.h"
#include "core/agents/inspection.h"
#include "core/body/body_part.h"
#include "core/history/species_name.h"
#include "core/world/world.h"

namespace biotope {
namespace {

void addBodies(const AgentStore& population, GroupList& list)
{
    const auto* bodies = bodiesOf(population);
    std::vector<Id> eldest(list.groups.size(), idLimit);
    for (size_t row = 0; bodies != nullptr && row < population.size(); ++row) {
        if (const auto group = population.groups().find((*population.membership())[row]);
            group && population.idAt(row) < eldest[*group]) {
            eldest[*group] = population.idAt(row);
            list.groups[*group].body = (*bodies)[row];
        }
    }
}

struct Nearest {
    float gap = std::numeric_limits<float>::infinity();
    size_t row = 0;

    void operator+=(const Nearest& other)
    {
        if (other.gap < gap) {
            *this = other;
        }
    }
};

} // namespace

std::optional<AgentKey> pick(const World& world, const SceneRequest& view, Vec2 place, float reach)
{
    std::optional<AgentKey> picked;
    float least = reach;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        if (!view.lookOf({world.population(index).serial()}).visible) {
            continue;
        }
        const Bodies bodies = world.population(index).bodies();
        const float far = reach + bodies.largestRadius;
        const auto nearest =
            world.machine().pool.sum<Nearest>(bodies.count, 65536, [&](Strip strip) {
                Nearest best;
                for (size_t row = strip.begin; row < strip.end; ++row) {
                    const Vec2 shown = view.shownPlace(world.population(index), row);
                    if (std::abs(shown.y - place.y) < far) {
                        best += {length(shown - place) - bodies.radius[row], row};
                    }
                }
                return best;
            });
        // Food is everywhere, so it must be hit to be preferred to a creature nearby.
        const float gap = bodies.grazed
                              ? (nearest.gap < reach / 4 ? 0.9F * reach + nearest.gap / 4 : reach)
                              : nearest.gap;
        if (gap < least) {
            least = gap;
            picked = {world.population(index).serial(), bodies.id[nearest.row]};
        }
    }
    return picked;
}

std::optional<AgentKey> findExtreme(const World& world, Extreme wanted, Serial preferred)
{
    std::optional<AgentKey> found;
    std::pair<bool, double> best{false, -1};
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& population = world.population(index);
        const Bodies bodies = population.bodies();
        const AnyColumn* column =
            population.table().find(wanted == Extreme::MostProlific ? "children" : "age");
        // Built-in kinds that do not age are all of one size. Of written ones, the first is oldest.
        if (column == nullptr && (!population.kind().written || wanted == Extreme::MostProlific)) {
            continue;
        }
        population.forMembers([&](size_t row) {
            const double value = wanted == Extreme::Largest ? double(bodies.radius[row])
                                 : column != nullptr        ? column->number(row)
                                                            : 1 / double(population.idAt(row) + 1);
            const std::pair score{population.serial() == preferred, value};
            if (score > best) {
                best = score;
                found = {population.serial(), population.idAt(row)};
            }
        });
    }
    return found;
}

std::optional<AgentKey> findElder(const World& world, Serial population, Id group)
{
    const AgentStore* found = world.find(population);
    std::optional<AgentKey> elder;
    for (size_t row = 0; found != nullptr && found->membership() != nullptr && row < found->size();
         ++row) {
        if ((*found->membership())[row] == group && (!elder || found->idAt(row) < elder->id)) {
            elder = {population, found->idAt(row)};
        }
    }
    return elder;
}

std::vector<GroupList> listGroups(const World& world, const Names& names, Palette palette)
{
    std::vector<GroupList> lists;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& population = world.population(index);
        if (population.membership() == nullptr) {
            continue;
        }
        const Groups& groups = population.groups();
        GroupList& list =
            lists.emplace_back(GroupList{population.serial(), shownName(world.nameOf(index))});
        for (size_t row = 0; row < groups.size(); ++row) {
            list.groups.push_back(
                {groups.id(row), palette.distinct(population.groupHue(row)),
                 nameOfGroup(names, list.population, groups.id(row), population.groupHue(row),
                             population.kind().hasSpecies())});
        }
        addBodies(population, list);
        for (const AnyColumn* column : groups.columns()) {
            const bool isAge = column->spec().name == "founded";
            if (column->spec().role == ColumnRole::Internal && !isAge) {
                continue;
            }
            list.headings.push_back(isAge ? Text::tr("Age") : translated(column->spec().label));
            for (size_t row = 0; row < groups.size(); ++row) {
                const double number =
                    isAge ? std::max(0.0, world.time() - groups.founded(row)) : column->number(row);
                list.groups[row].numbers.push_back(number);
                if (column->spec().copyable) {
                    list.groups[row].code = column->text(row);
                }
                list.groups[row].texts.push_back(isAge ? roughly(number) : roughly(*column, row));
            }
        }
        const auto& figures = population.kind().appearance.groupFigures;
        for (const GroupFigure& figure :
             figures ? figures(population) : std::vector<GroupFigure>()) {
            list.headings.push_back(figure.label);
            for (size_t row = 0; row < groups.size(); ++row) {
                list.groups[row].numbers.push_back(figure.values[row]);
                list.groups[row].texts.push_back(roughly(figure.values[row]));
            }
        }
    }
    return lists;
}

Strings faultsOf(const World& world)
{
    const auto& rules = world.scenario().rules;
    if (!rules) {
        return {};
    }
    Strings lines = rules->warnings();
    try {
        rules->checkRunnable();
    } catch (const InputError& mistake) {
        lines.push_back(filled(Text::tr("the world cannot step until its rules are mended: %1"),
                               mistake.message()));
    }
    for (const RulesFault& fault : drawingFaultsOf(world)) {
        lines.push_back(fault.headline(world.scenario().plan(fault.population).name));
    }
    return lines;
}

std::vector<RulesFault> drawingFaultsOf(const World& world)
{
    std::vector<RulesFault> faults;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        std::ranges::copy(world.population(index).faults().ofDrawing(), std::back_inserter(faults));
    }
    return faults;
}

std::optional<AgentKey> pickCell(const World& world, const SceneRequest& view, Vec2 place)
{
    for (size_t index = world.populationCount(); index-- > 0 && world.arena().contains(place);) {
        if (const AgentStore& field = world.population(index);
            field.kind().hasCells() && view.lookOf({field.serial()}).visible) {
            return AgentKey{field.serial(), Id(field.lattice().cellOf(place))};
        }
    }
    return std::nullopt;
}

} // namespace biotope
