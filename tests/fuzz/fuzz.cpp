// libFuzzer's entry points. BIOTOPE_FUZZ names the reader to try; scripts/fuzz runs them all.
// Anything but an InputError is a finding.

#include "core/brain/brain.h"
#include "core/history/family_tree.h"
#include "core/history/muller_plot.h"
#include "core/io/codecs/json.h"
#include "core/io/export/agents_file.h"
#include "core/io/genome/brain_file.h"
#include "core/io/genome/genome_file.h"
#include "core/io/scenario/rules_file.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/snapshot/journal_file.h"
#include "core/io/tables/table_file.h"
#include "core/lab/search/target.h"
#include "core/lab/sweep.h"
#include "core/life/registry.h"
#include "core/measure/inspect.h"
#include "core/picture/painter.h"
#include "core/run/queries/queries.h"
#include "core/run/run.h"
#include "core/run/step_tracer.h"
#include "core/scenario/memory_estimate.h"
#include "core/scenario/rules_reload.h"

#include <nlohmann/json.hpp>
#include <xxhash.h>

namespace biotope {

namespace {

Machine& machine()
{
    static Machine one(1);
    return one;
}

/// A world may be large and still right, and would only slow the search.
bool isSmall(const Scenario& scenario)
{
    return scenario.trailCells().count() < 100000 && scenario.obstacles.size() < 20 &&
           std::ranges::all_of(
               scenario.entries(),
               [](const Scenario::Entry& entry) {
                   return entry.value <= (entry.parameter->type == ValueType::Whole
                                              ? std::max(entry.parameter->initial, 50.0)
                                              : 1e30);
               });
}

/// Whatever was accepted must run, be shown, and be accepted again.
void exercise(World& world)
{
    world.step();
    measure(world);
    listGroups(world, {});
    Painter().picture(world, {}, 16, 16);
    for (size_t index = 0; index < world.populationCount(); ++index) {
        if (world.population(index).size() > 0) {
            inspect(world, {world.population(index).serial(), world.population(index).idAt(0)});
        }
    }
    try {
        const World again(world.store(), machine());
    } catch (const InputError& error) {
        throw Error("a world that ran cannot be restored: %1", error.message());
    }
}

void exercise(Snapshot snapshot)
{
    if (!isSmall(snapshot.world.scenario)) {
        return;
    }
    World world(snapshot.world, machine());
    snapshot.ancestry.observe(world);
    exercise(world);
    snapshot.ancestry.observe(world);
    snapshot.history.sampleIfDue(world);
    for (const auto& [serial, pedigree] : snapshot.ancestry.pedigrees) {
        const MullerPlot plot(pedigree.succession);
        const FamilyTree tree(pedigree.lineage, pedigree.lineage.lives().empty()
                                                    ? 0
                                                    : pedigree.lineage.lives().rbegin()->first);
    }
}

const Snapshot& sample()
{
    static const Snapshot loaded = [] {
        Snapshot named = load({SOURCE_FOLDER "/tests/data/format-1/named.biotope"}, machine().pool);
        // Indexing them would take most of the time of a trial.
        named.world.scenario.obstacles.clear();
        return named;
    }();
    return loaded;
}

/// The checksum is made right, so that the header and the blocks are tried.
void snapshot(std::string bytes)
{
    const auto checksum =
        std::bit_cast<std::array<char, 8>>(XXH3_64bits(bytes.data(), size_t(bytes.size())));
    exercise(decodeSnapshot(bytes.append(checksum.data(), checksum.size()), machine().pool));
}

/// Behind the compression too: the input is a list of places in the sample's columns, and of bytes
/// to put there.
void columns(const std::string& bytes)
{
    Snapshot patched = sample();
    Ancestry::Pedigree& pedigree = patched.ancestry.pedigrees.begin()->second;
    std::vector<StoredTable> past = pedigree.succession.store();
    past.push_back(pedigree.lineage.store());
    past.push_back(patched.history.store(patched.world.scenario));
    std::vector<Bytes*> all;
    const auto list = [&all](std::vector<StoredTable>& tables) {
        for (StoredTable& table : tables) {
            for (auto& column : table.columns) {
                if (!column.bytes.empty()) {
                    all.push_back(&column.bytes);
                }
            }
        }
    };
    std::ranges::for_each(patched.world.tables, list);
    list(past);
    for (ByteReader patches(std::as_bytes(std::span(bytes))); patches.remaining() >= 8;) {
        Bytes& column = *all[patches.get<std::uint16_t>() % all.size()];
        const size_t place = size_t(patches.get<std::uint16_t>()) * 4 % column.size();
        std::memcpy(&column[place], patches.take(4).data(),
                    std::min<size_t>(4, column.size() - place));
    }
    pedigree = {Lineage::restore(past[2]), Succession::restore(past[0], past[1])};
    patched.history = History::restore(past[3], patched.world.scenario);
    exercise(patched);
}

/// The input is a list of places in the index of a sample's journal, and of bytes to put there.
void journal(const std::string& bytes)
{
    static const Snapshot sample =
        load({SOURCE_FOLDER "/tests/data/format-2/branches.biotope"}, machine().pool);
    Snapshot patched = sample;
    StoredJournal stored = storeJournal(patched.journal, patched.place);
    for (ByteReader patches(std::as_bytes(std::span(bytes))); patches.remaining() >= 3;) {
        const size_t place = patches.get<std::uint16_t>() % stored.index.size();
        stored.index[place] = patches.get<std::byte>();
    }
    std::tie(patched.journal, patched.place) = restoreJournal(stored, builtInKinds());
    if (patched.place.moment.step != patched.world.step) {
        return;
    }
    Run run(patched, machine());
    for (const Branch& branch : patched.journal.branches) {
        run.goTo({branch.id, branch.timeline.momentOf(70)});
        run.step();
    }
    decodeSnapshot(encodeSnapshot(run.snapshot(), machine().pool), machine().pool);
}

void scenario(const std::string& bytes)
{
    const Scenario read = parseScenario(bytes, "fuzz");
    checkSize(read);
    try {
        if (parseScenario(scenarioText(read, Detail::Complete), "written") != read) {
            throw Error("a scenario reads back differently");
        }
    } catch (const InputError& error) {
        throw Error("a scenario cannot be read back: %1", error.message());
    }
    exercise({{read}});
}

/// The hash and the statistics after two steps, or else the fault.
std::string outcomeOf(const Scenario& scenario, Machine& chosen)
{
    try {
        Run run(WorldState{scenario}, chosen);
        run.keepTimeline(1e8);
        run.step();
        run.step();
        std::string outcome = run.world().hash();
        for (const double value : measure(run.world())) {
            outcome += ' ' + toText(value);
        }
        for (const PopulationPlan& plan : scenario.populations) {
            outcome += StepTracer().trace(run, AgentKey{plan.serial, 1}).trace.text();
        }
        return outcome;
    } catch (const FaultError& fault) {
        return fault.message();
    }
}

/// The compiler, the debugger, and the two interpreters against each other, in a small world.
void writtenRules(const std::string& bytes)
{
    Scenario scenario = scenarioOfRules({"fuzz.rules", bytes}, builtInKinds());
    scenario.set("world.width", 24);
    scenario.set("world.height", 20);
    scenario.set("world.shape", double(bytes.size() % 3));
    for (const PopulationPlan& plan : std::vector(scenario.populations)) {
        if (plan.kind->hasCells()) {
            scenario.set(plan.name + ".cell", 3);
        } else if (!plan.kind->isField()) {
            scenario.set(plan.name + ".count", 20);
            setTraits(scenario, plan.serial, scenario.rules->traits());
        }
    }
    scenario.rules->check(scenario);
    // Long loops are right, and would only slow the search.
    static Machine scalar(1, Simd::Scalar);
    static Machine native(1, Simd::Scalar);
    scalar.compilesRules = false;
    Interruption patience;
    patience.request();
    const ThreadPool::CancellationScope first(machine().pool, &patience);
    const ThreadPool::CancellationScope second(scalar.pool, &patience);
    const ThreadPool::CancellationScope third(native.pool, &patience);
    if (const std::string outcome = outcomeOf(scenario, scalar);
        outcome != outcomeOf(scenario, machine()) || outcome != outcomeOf(scenario, native)) {
        throw Error("the engines differ: %1", outcome);
    }
    World world(scenario, machine());
    exercise(world);
}

void agents(const std::string& bytes)
{
    const auto rows = std::make_shared<AgentRows>(parseAgents(bytes, "fuzz"));
    World world(sample().world, machine());
    world.apply(PlaceAgents{Serial(size_t(bytes.size()) % world.populationCount()), rows});
    exercise(world);
}

/// The first byte chooses the format.
void tables(const std::string& bytes)
{
    const size_t form = bytes.empty() ? 0 : size_t(bytes[0] - '0') % (rasterEndings.size() + 1);
    const std::string rest = bytes.substr(bytes.empty() ? 0 : 1);
    if (form == rasterEndings.size()) {
        decodeEdges({"fuzz", rest}, {true, false, 1000});
    } else {
        decodeRaster({"fuzz." + rasterEndings[form], rest});
    }
}

void design(const std::string& bytes)
{
    const Sweep sweep({.source = {.name = "small.toml", .text = "[flock]\ncount = 5"},
                       .design = Design::parse(bytes, "fuzz")});
    sweep.lead(sweep.runs() - 1);
}

void target(const std::string& bytes)
{
    const Target::Context context{
        {{.population = "fish", .name = "count"}, {.population = "fish", .name = "mass"}}, 0.1};
    const std::string text = Target::parse(bytes, "fuzz", context).text();
    if (Target::parse(text, "fuzz", context).text() != text) {
        throw Error("a target reads back differently");
    }
}

void genome(const std::string& bytes)
{
    const Heredity heredity = parseGenome(bytes, "fuzz").heredity;
    World world(sample().world, machine());
    world.apply(ReleaseAgent{world.scenario().serialOf(heredity.kind), heredity, {9, 9}});
    exercise(world);
}

void brain(const std::string& bytes)
{
    const Genome read = brainFromJson(parseJsonObject(bytes, "fuzz"));
    std::vector<float> nodes(read.nodeCount(), 1);
    std::vector<float> outputs(read.outputCount());
    Brain(read).think(nodes, outputs);
    if (!std::ranges::all_of(outputs, [](float output) { return std::isfinite(output); }) ||
        brainFromJson(brainToJson(read)) != read) {
        throw Error("a brain is not finite, or reads back differently");
    }
}

} // namespace

} // namespace biotope

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    using namespace biotope;
    static const auto reader =
        std::map<std::string, std::function<void(const std::string&)>>{
            {"snapshot", snapshot}, {"columns", columns},    {"journal", journal},
            {"scenario", scenario}, {"agents", agents},      {"genome", genome},
            {"brain", brain},       {"rules", writtenRules}, {"design", design},
            {"tables", tables},     {"target", target}}
            .at(environmentVariable("BIOTOPE_FUZZ").value_or(""));
    try {
        reader(std::string(data, size));
    } catch (const InputError&) {
        // A refusal is a right answer.
    } catch (const FaultError&) {
        // So is a fault.
    } catch (const Abandoned&) {
        // It was too slow to judge.
    }
    return 0;
}
