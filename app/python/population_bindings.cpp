#include "app/python/bindings.h"
#include "core/io/export/agents_file.h"
#include "core/io/genome/genome_file.h"
#include "core/io/genome/vcf_file.h"

namespace biotope::python {
namespace {

using Columns = std::vector<std::pair<std::string, Numbers<double>>>;

std::vector<ColumnValues> valuesOf(const Columns& columns)
{
    std::vector<ColumnValues> values;
    values.reserve(columns.size());
    for (const auto& [name, numbers] : columns) {
        values.emplace_back(name, numbers.values);
    }
    return values;
}

Strings populations(Run& run)
{
    Strings names;
    for (const PopulationPlan& plan : run.world().scenario().populations) {
        if (!plan.kind->isField()) {
            names.push_back(plan.name);
        }
    }
    return names;
}

/// Those of an agents file, and the genes that are not among them.
Strings columnNames(const AgentStore& agents)
{
    Strings names = agentColumns(agents);
    for (const GeneSpec& gene : genesOf(agents.kind(), agents.settings())) {
        names.push_back(gene.key);
    }
    removeDuplicates(names);
    return names;
}

/// Its name, its kind, its columns and its genes.
std::tuple<std::string, std::string, Strings, Strings> describe(Run& run,
                                                                const std::string& population)
{
    const AgentStore& agents = agentsOf(run.world(), population);
    Strings genes;
    for (const GeneSpec& gene : genesOf(agents.kind(), agents.settings())) {
        genes.push_back(gene.key);
    }
    return {run.world().scenario().plan(agents.serial()).name, agents.kind().name,
            columnNames(agents), genes};
}

template <typename T, typename Value>
Array computed(const char* type, const AgentStore& agents, const Value& valueOf)
{
    std::vector<T> values(agents.size());
    for (size_t row = 0; row < values.size(); ++row) {
        values[row] = T(valueOf(row));
    }
    return Array::of<T>(type, {values.size()}, values);
}

Array columnOf(const AgentStore& agents, const std::string& name)
{
    if (const AnyColumn* column = agents.table().find(name)) {
        // Ids stay under 2^63, and NumPy makes reals of sums of signed and unsigned numbers.
        static const std::map<std::string_view, const char*> types{{"f32", "<f4"}, {"f64", "<f8"},
                                                                   {"i32", "<i4"}, {"i64", "<i8"},
                                                                   {"u64", "<i8"}, {"u8", "|u1"}};
        Array array{types.at(column->typeName()), {agents.size()}, {}};
        ByteWriter writer(array.values);
        column->write(0, agents.size(), writer);
        return array;
    }
    const std::vector<Gene>& genes = agents.kind().genetics.genes;
    if (const auto gene = std::ranges::find(genes, name, &Gene::key); gene != genes.end()) {
        return computed<std::int32_t>("<i4", agents,
                                      [&](size_t row) { return gene->get(agents, row); });
    }
    const auto part = name == "vx" ? &Vec2::x : &Vec2::y;
    return computed<float>("<f4", agents, [&](size_t row) { return agents.velocity(row).*part; });
}

std::vector<Array> read(Run& run, const std::string& population, const Strings& names)
{
    const AgentStore& agents = agentsOf(run.world(), population);
    const Strings known = columnNames(agents);
    std::vector<Array> arrays;
    for (const std::string& name : names) {
        if (!contains(known, name)) {
            throw InputError(Text::tr("unknown column \"%1\"; %2"), name, suggestion(name, known));
        }
        arrays.push_back(columnOf(agents, name));
    }
    return arrays;
}

const ExternalControl& helmOf(const AgentStore& agents, const std::string& population)
{
    if (agents.kind().externalControl.controls.empty()) {
        throw InputError("%1 cannot be steered; only hunters and written kinds with a brain can",
                         population);
    }
    return agents.kind().externalControl;
}

Array senses(Run& run, const std::string& population)
{
    const World& world = run.world();
    const AgentStore& agents = agentsOf(world, population);
    const ExternalControl& externalControl = helmOf(agents, population);
    return Array::of<float>(
        "<f4", {agents.size(), externalControl.senseCount(agents.settings())},
        externalControl.senses(world.contextOf(world.scenario().indexOf(agents.serial()))));
}

/// For each output: its name, its range, and the value that leaves it to the brain.
std::vector<std::tuple<std::string, double, double, double>> controls(Run& run,
                                                                      const std::string& population)
{
    const AgentStore& agents = agentsOf(run.world(), population);
    const ExternalControl& control = helmOf(agents, population);
    std::vector<std::tuple<std::string, double, double, double>> all;
    for (size_t index = 0; index < control.controls.size(); ++index) {
        const ColumnSpec& spec = agents[control.controls[index]].spec();
        all.emplace_back(after(spec.name, '_'), control.ranges[index].low,
                         control.ranges[index].high, spec.initial);
    }
    return all;
}

Array rewards(Run& run, const std::string& population)
{
    const World& world = run.world();
    const AgentStore& agents = agentsOf(world, population);
    if (!agents.kind().externalControl.rewards) {
        throw InputError("the rules of %1 have no brain with a method reward(self)", population);
    }
    return Array::of<double>("<f8", {agents.size()},
                             agents.kind().externalControl.rewards(
                                 world.contextOf(world.scenario().indexOf(agents.serial()))));
}

Array genotypes(Run& run, const std::string& population, const std::string& name)
{
    const AgentStore& agents = agentsOf(run.world(), population);
    checkHasLoci(agents, population);
    Strings keys;
    for (const ChromosomeSpec& spec : agents.kind().genetics.chromosomes) {
        if (keys.emplace_back(spec.key) == name) {
            std::vector<std::uint8_t> alleles;
            alleles.reserve(agents.size() * 2 * spec.sites);
            for (const Chromosome& own : agents[spec.column].values()) {
                for (size_t index = 0; index < 2 * spec.sites; ++index) {
                    alleles.push_back(own.allele(index % 2, index / 2) ? 1 : 0);
                }
            }
            return Array::of<std::uint8_t>("|u1", {agents.size(), spec.sites, 2}, alleles);
        }
    }
    throw InputError("unknown chromosome \"%1\"; %2", name, suggestion(name, keys));
}

std::string saveVcf(Run& run, const std::string& population, const std::string& path)
{
    const AgentStore& agents = agentsOf(run.world(), population);
    checkHasLoci(agents, population);
    run.inputs().protectFrom(path);
    writeVcf(agents, path);
    return path;
}

Strings setColumns(Run& run, const std::string& population, const Numbers<Id>& ids,
                   const Columns& columns)
{
    const Serial serial = agentsOf(run.world(), population).serial();
    return run.apply(SetColumns{serial, ids.values, valuesOf(columns)}).warnings;
}

Strings steer(Run& run, const std::string& population, const Numbers<Id>& ids,
              const Columns& columns)
{
    helmOf(agentsOf(run.world(), population), population);
    return setColumns(run, population, ids, columns);
}

Id add(Run& run, const std::string& population, const Columns& columns)
{
    const Serial serial = agentsOf(run.world(), population).serial();
    return run.apply(AddAgents{serial, valuesOf(columns)}).agent.value_or(AgentKey()).id;
}

Strings remove(Run& run, const std::string& population, const Numbers<Id>& ids)
{
    return run.apply(RemoveAgents{agentsOf(run.world(), population).serial(), ids.values}).warnings;
}

const AgentStore& withGenes(const Run& run, const std::string& population)
{
    const AgentStore& agents = agentsOf(run.world(), population);
    if (!agents.kind().genetics.inheritsAnything()) {
        throw InputError(Text::tr("%1 have no genes"), population);
    }
    return agents;
}

using ChosenIds = std::optional<Numbers<Id>>;

ChosenAgents chosenOf(const ChosenIds& ids)
{
    return ids ? ChosenAgents(ids->values) : std::nullopt;
}

/// How many a file has. An InputError unless each could be given to a member.
size_t countGenomes(Run& run, const std::string& population, const std::string& path)
{
    const AgentStore& agents = withGenes(run, population);
    const std::vector<Heredity> genomes = readGenomes(path);
    for (const Heredity& genome : genomes) {
        at(path, [&] { checkHeredity(agents.kind(), agents.settings(), genome); });
    }
    return genomes.size();
}

Strings release(Run& run, const std::string& population, const std::string& path,
                const ChosenIds& ids)
{
    const EditAgents edit = releaseOf(withGenes(run, population), path, chosenOf(ids));
    run.inputs().add(path);
    return at(path, [&] { return run.apply(edit).warnings; });
}

std::string saveGenomes(Run& run, const std::string& population, const std::string& path,
                        const ChosenIds& ids)
{
    run.inputs().protectFrom(path);
    writeGenomes(withGenes(run, population), run.names(), path, chosenOf(ids));
    return path;
}

Strings setTraits(Run& run, const std::string& population, const Strings& traits)
{
    return run.apply(SetTraits{agentsOf(run.world(), population).serial(), traits}).warnings;
}

} // namespace

void bindPopulations(RunClass& run)
{
    run.def("populations", query(populations));
    run.def("describe", query(describe));
    run.def("size", query(+[](Run& each, const std::string& population) {
                return agentsOf(each.world(), population).size();
            }));
    run.def("read", query(read));
    run.def("senses", query(senses));
    run.def("controls", query(controls));
    run.def("rewards", query(rewards));
    run.def("genotypes", query(genotypes));
    run.def("save_vcf", query(saveVcf));
    run.def("save_genomes", query(saveGenomes));
    run.def("count_genomes", query(countGenomes));
    run.def("set_columns", change(setColumns));
    run.def("steer", change(steer));
    run.def("add", change(add));
    run.def("remove", change(remove));
    run.def("release", change(release));
    run.def("set_traits", change(setTraits));
}

} // namespace biotope::python
