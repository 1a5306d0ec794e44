#include "core/io/scenario/roles.h"
#include "core/io/scenario/scenario_file.h"
#include "core/platform/files.h"

namespace biotope {

namespace {

const Scenario& cast()
{
    static const Scenario roles =
        parseScenario(readFile(":/roles.toml", maxScenarioBytes), "roles.toml");
    return roles;
}

/// Of the roles of a population's kind, the one that it has the most settings in common with.
Serial roleOf(const PopulationPlan& plan)
{
    std::pair<std::ptrdiff_t, Serial> best{-1, noPopulation};
    for (const PopulationPlan& role : cast().populations) {
        if (role.kind == plan.plainKind()) {
            const std::ptrdiff_t shared =
                std::ranges::count_if(plan.settings.parameters(), [&](const Parameter& parameter) {
                    const ParameterHandle handle = plan.settings.handleOf(parameter);
                    return plan.settings.value(handle) == role.settings.value(handle);
                });
            best = shared > best.first ? std::pair(shared, role.serial) : best;
        }
    }
    return best.second;
}

bool growsWithTheArena(const KindSpec& kind, const Parameter& parameter)
{
    return parameter.bytesEach > 0 ||
           (kind.founding.regrowth &&
            &kind.parameters.all()[kind.founding.regrowth->index] == &parameter);
}

} // namespace

std::vector<Role> Role::all()
{
    return {
        {"grass", Text::tr("Grass"), Text::tr("Plants that grow back, for grazers and ants.")},
        {"grazers", Text::tr("Grazers"),
         Text::tr("Evolving creatures that live on grass and algae.")},
        {"predators", Text::tr("Predators"),
         Text::tr("Evolving creatures that live on grazers, flocks and fish.")},
        {"flock", Text::tr("Flock"), Text::tr("Birds that wheel together, and flee predators.")},
        {"mould", Text::tr("Mould"),
         Text::tr("A slime mould that weaves a network between the grass.")},
        {"algae", Text::tr("Algae"), Text::tr("Drifting colonies that divide.")},
        {"fish", Text::tr("Fish"), Text::tr("Schools that live on algae, and flee predators.")},
        {"swimmers", Text::tr("Swimmers"),
         Text::tr("Jointed creatures that must learn to swim to the grass.")},
        {"ants", Text::tr("Ants"), Text::tr("A nest that gathers grass along its trails.")}};
}

AddRole Role::joining(const Scenario& world) const
{
    const PopulationPlan& plan = cast().plan(cast().serialOf(key));
    AddRole command{freePopulationName(world, label), plan.kind};
    // A huge arena stays sparse, so that one click cannot ask for millions.
    const double scale = std::min(double(world.arena().area()) / cast().arena().area(), 10.0);
    for (const Parameter& parameter : plan.settings.parameters()) {
        double value = plan.settings.value(plan.settings.handleOf(parameter));
        if (value > 0 && growsWithTheArena(*plan.kind, parameter)) {
            value = std::max(std::round(value * scale), 1.0);
        }
        command.values.emplace_back(parameter.key, value);
    }
    for (const PopulationPlan& other : world.populations) {
        const Serial role = roleOf(other);
        for (const Link& link : cast().links) {
            if (link.subject == plan.serial && link.object == role) {
                command.links.push_back(
                    {noPopulation, link.verb, other.serial, link.radius, link.weight});
            } else if (link.subject == role && link.object == plan.serial) {
                command.links.push_back(
                    {other.serial, link.verb, noPopulation, link.radius, link.weight});
            }
        }
    }
    return command;
}

Look Role::look() const
{
    const auto found = cast().looks.find({cast().serialOf(key)});
    return found != cast().looks.end() ? found->second : Look();
}

std::string freePopulationName(const Scenario& world, const std::string& stem)
{
    std::string name = lowerCase(keyForm(stem));
    for (int number = 2; world.find(name) != nullptr; ++number) {
        name = lowerCase(keyForm(stem)) + toText(number);
    }
    return name;
}

} // namespace biotope
