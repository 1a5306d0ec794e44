#include "app/python/bindings.h"
#include "core/guide/web_page.h"
#include "core/io/codecs/json.h"
#include "core/io/codecs/png_file.h"
#include "core/io/export/field_file.h"
#include "core/io/export/links_file.h"
#include "core/io/load/provenance.h"
#include "core/io/scenario/rules_file.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/tables/raster_formats.h"
#include "core/io/tables/table_file.h"
#include "core/lab/testbed.h"
#include "core/picture/painter.h"
#include "core/platform/files.h"
#include "core/rules/kind/compile.h"
#include "core/run/queries/queries.h"
#include "core/run/step_tracer.h"
#include "core/scenario/scenario_edits.h"

#include <nlohmann/json.hpp>

namespace biotope::python {
namespace {

using Threads = std::optional<std::int64_t>;

std::unique_ptr<SharedRun> open(const WorldSource& source, Threads threads, const Strings& measured)
{
    return std::make_unique<SharedRun>(threadsOf(threads), [&](Machine& machine) {
        Run run(source, machine);
        run.measureAlso(extrasAmong(run.world(), measured));
        return run;
    });
}

std::unique_ptr<SharedRun> restore(const std::string& bytes, Threads threads,
                                   const Strings& measured, const Strings& inputs)
{
    return std::make_unique<SharedRun>(threadsOf(threads), [&](Machine& machine) {
        Run run(decodeSnapshot(bytes, machine.pool), machine);
        for (const std::string& path : inputs) {
            run.inputs().add(path);
        }
        run.measureAlso(extrasAmong(run.world(), measured));
        return run;
    });
}

std::unique_ptr<SharedRun> copy(SharedRun& original, Threads threads,
                                const std::optional<std::string>& seed)
{
    const auto kept =
        original.with([](Run& run) { return std::pair(run.snapshot(), run.extras()); });
    return std::make_unique<SharedRun>(threadsOf(threads), [&](Machine& machine) {
        Run run(kept.first, machine);
        run.measureAlso(kept.second);
        if (seed) {
            run.apply(SetSeed{forkingSeed(parseSeed(*seed), run.world().scenario().seed)});
        }
        return run;
    });
}

Strings keysOf(const StatisticNames& names)
{
    Strings keys;
    for (const StatisticName& name : names) {
        keys.push_back(name.key());
    }
    return keys;
}

std::pair<Strings, std::vector<double>> statistics(Run& run)
{
    std::vector<double> values = measure(run.world(), run.extras());
    run.world().checkStatistics();
    return {keysOf(statisticNames(run.world(), run.extras())), std::move(values)};
}

double statistic(Run& run, const std::string& key)
{
    const StatisticNames names = allStatisticNames(run.world());
    const double value = measure(run.world(), names[statisticIndex(names, key)]);
    if (!hasValue(value)) {
        run.world().checkStatistics();
    }
    return value;
}

/// The first column is the step.
std::pair<Strings, Array> history(Run& run)
{
    const StatisticNames names = statisticNames(run.world(), run.extras());
    History past = run.history();
    past.forgetAfter(run.world().steps());
    if (past.steps().empty() || past.steps().back() < double(run.world().steps())) {
        past.sample(run.world(), run.extras());
    }
    std::vector<double> values = past.steps();
    for (size_t index = 0; index < names.size(); ++index) {
        std::ranges::copy(past.series(names[index].address()), std::back_inserter(values));
        values.resize((index + 2) * past.steps().size(), noValue);
    }
    return {keysOf(names),
            Array::of<double>("<f8", {names.size() + 1, past.steps().size()}, values)};
}

/// As JSON. With no key, it has them all.
std::string settings(Run& run, const std::optional<std::string>& key)
{
    const Scenario& present = run.world().present();
    Json values = Json::object();
    for (const Scenario::Entry& entry : key ? Entries{present.entry(*key)} : allEntries(present)) {
        values[entry.key()] = jsonOf(*entry.parameter, entry.value);
    }
    return jsonLine(values);
}

Strings assign(Run& run, const std::string& assignment)
{
    const SetParameter set = parseAssignment(run.world().scenario(), assignment);
    checkNotDriven(run.world().scenario(), run.world().scenario().keyOf(set.parameter));
    return run.apply(set).warnings;
}

Strings setRules(Run& run, const std::string& text)
{
    const RulesFile file =
        withData({"text.rules", text, dataOf(run.world().scenario())}, ".", &run.inputs());
    return run.apply(SetRules{rules::compile({file})}).warnings;
}

/// An array comes as the bytes of its file.
Strings setField(Run& run, const std::string& name, const std::string& npy)
{
    return run.apply(fillingOf(run.world(), name, decodeNpy({"array", npy}))).warnings;
}

Strings loadField(Run& run, const std::string& name, const std::string& path)
{
    run.inputs().add(path);
    return run.apply(fillingOf(run.world(), name, readRaster(path))).warnings;
}

/// The counts, and the lowest and the highest edge.
std::tuple<std::vector<double>, double, double> histogram(Run& run, const std::string& key)
{
    const Histogram spread = measureHistogram(run.world(), key);
    return {spread.counts, spread.extent.low, spread.extent.high};
}

/// Returns how many old branches had to go.
size_t rewind(Run& run, std::uint64_t step)
{
    run.rewind(step);
    run.leaveTheFuture();
    size_t dropped = 0;
    run.editJournal([&](Journal& journal) { dropped = journal.makeRoom(run.branch().id); });
    return dropped;
}

size_t dropBranches(Run& run)
{
    size_t dropped = 0;
    run.editJournal([&, present = run.branch().id](Journal& journal) {
        dropped = std::erase_if(journal.branches,
                                [&](const Branch& branch) { return branch.id != present; });
    });
    return dropped;
}

/// The sources, the targets and the weights.
std::vector<Array> linkColumns(Run& run, const std::string& name)
{
    const LinkTable table = linksOf(run.world(), name);
    const auto column = [&]<typename T>(const char* type, T LinkTable::Link::* member) {
        std::vector<T> values(table.links.size());
        std::ranges::transform(table.links, values.begin(), member);
        return Array::of<T>(type, {values.size()}, values);
    };
    return {column("<i8", &LinkTable::Link::source), column("<i8", &LinkTable::Link::target),
            column("<f8", &LinkTable::Link::weight)};
}

Array field(Run& run, const std::string& name)
{
    FieldArray array = fieldOf(run.world(), name);
    return {array.type, {array.rows, array.columns}, std::move(array.values)};
}

/// With a height of 0, the width is that of the longer side.
Image pictureOf(const World& world, int width, int height)
{
    const Parameter side{.allowed = {1, 16384}};
    side.check("size", width);
    if (height == 0) {
        std::tie(width, height) = Painter::sizeFor(world.arena(), width);
    }
    side.check("size", height);
    return Painter().picture(world, world.scenario().looks, width, height);
}

Array image(Run& run, int width, int height)
{
    const Image picture = pictureOf(run.world(), width, height);
    return Array::of<Colour>("|u1", {size_t(picture.height), size_t(picture.width), 4},
                             picture.pixels);
}

/// The step, the populations' names, and rows of: event, population, id, the other's population and
/// id, and cause, with -1 for none. The places follow.
std::tuple<std::uint64_t, Strings, Array, Array> lastEvents(Run& run)
{
    using enum LifeEvent::Type;
    const World& world = run.world();
    Strings names;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        names.push_back(world.nameOf(index));
    }
    std::vector<std::int64_t> rows;
    std::vector<float> places;
    const auto indexOf = [&](AgentKey agent) {
        return agent.population == noPopulation
                   ? -1
                   : std::int64_t(world.scenario().indexOf(agent.population));
    };
    for (const LifeEvent& event : world.events()) {
        if (event.type == Birth || event.type == Death || event.type == Meal) {
            rows.insert(rows.end(),
                        {event.type == Birth   ? 0
                         : event.type == Death ? 1
                                               : 2,
                         indexOf(event.agent), std::int64_t(event.agent.id), indexOf(event.other),
                         event.other.population == noPopulation ? -1 : std::int64_t(event.other.id),
                         std::int64_t(event.fate) - 1});
            places.insert(places.end(), {event.place.x, event.place.y});
        }
    }
    return {world.steps(), names, Array::of<std::int64_t>("<i8", {places.size() / 2, 6}, rows),
            Array::of<float>("<f4", {places.size() / 2, 2}, places)};
}

/// Returns the first step that the file covers, and the one at which the run began.
std::pair<std::uint64_t, std::uint64_t> record(SharedRun& self, const RecordPlan& plan)
{
    const auto [past, start, threads] = self.with([](Run& run) {
        return std::tuple(run.past(), run.start().step, run.world().machine().pool.threads());
    });
    const auto repeat = [&plan, &past = past, threads = int(threads)](const Interruption& stop) {
        Machine machine(threads);
        const ThreadPool::CancellationScope cancellation(machine.pool, &stop);
        return past.record(plan, machine, [&](double) {
            if (stop.requested()) {
                throw Abandoned();
            }
        });
    };
    return {interruptibly(repeat), start};
}

void bindRecords(RunClass& run)
{
    run.def("last_events", query(lastEvents));
    run.def("record_events", [](SharedRun& self, const std::string& path) {
        return record(self, {.events = path});
    });
    run.def("record_phylogeny",
            [](SharedRun& self, const std::string& path, const std::string& population) {
                return record(self, {.phylogenies = {{population, path}}});
            });
    run.def("record_pedigree",
            [](SharedRun& self, const std::string& path, const std::string& population) {
                self.with([&](Run& own) {
                    own.inputs().protectFrom(path);
                    return true;
                });
                return record(self, {.pedigrees = {{population, path}}});
            });
    run.def("record_track",
            [](SharedRun& self, const std::string& path, const std::string& population,
               const Strings& columns, std::uint64_t every) {
                return record(self, {.tracks = {{population, path}},
                                     .columns = columns,
                                     .every = std::max<std::uint64_t>(every, 1)});
            });
}

} // namespace

void bindWorld(RunClass& run)
{
    run.def(pybind11::init(&open));
    run.def_static("restore", restore);
    run.def("copy", copy);
    run.def("step", [](SharedRun& self, std::uint64_t steps, const Strings& until) {
        return self.step(steps, conditionsOf(until));
    });
    run.def("facts", [](SharedRun& self) {
        return self.with([](Run& each) {
            const World& world = each.world();
            return std::tuple(world.steps(), world.time(), world.scenario().seed,
                              world.scenario().title);
        });
    });
    run.def("inputs", query(+[](Run& each) { return each.inputs().absolutePaths(); }));
    run.def("hash", query(+[](Run& each) { return each.world().hash(); }));
    run.def("faults", query(+[](Run& each) { return faultsOf(each.world()); }));
    run.def("fields", query(+[](Run& each) { return fieldNames(each.world().scenario()); }));
    run.def("scenario", query(+[](Run& each) {
                return scenarioText(each.world().scenario(), Detail::Complete);
            }));
    run.def("snapshot", query(+[](Run& each) {
                return Binary{encodeSnapshot(each.snapshot(), each.world().machine().pool)};
            }));
    run.def("save", query(+[](Run& each, const std::string& path) {
                each.inputs().protectFromSnapshot(path);
                save(each.snapshot(), path, each.world().machine().pool);
                return path;
            }));
    run.def("export", query(+[](Run& each, const std::string& path, const Strings& folders) {
                each.inputs().protectFrom(path);
                const Scenario& scenario = each.world().scenario();
                writeFile(path,
                          webPage(snapshotForPage(each, scenario.looks, Annotations::of(scenario)),
                                  WebPlayer::find(folders), each.world().machine().pool));
                return path;
            }));
    run.def("png", query(+[](Run& each, int width, int height) {
                return Binary{encodePng(pictureOf(each.world(), width, height))};
            }));
    run.def("trace", [](SharedRun& self, const std::string& population, Id agent) {
        return self.patientlyWith(
            [&](Run& each, const Interruption&) { return traceText(each, population, agent); });
    });
    run.def("image", query(image));
    run.def("statistics", query(statistics));
    run.def("statistic", query(statistic));
    run.def("history", query(history));
    run.def("settings", query(settings));
    run.def("field", query(field));
    run.def("links", query(linkColumns));
    run.def("rewind", query(rewind));
    run.def("branches", query(+[](Run& each) { return each.journal().branches.size(); }));
    run.def("drop_branches", change(dropBranches));
    run.def("assign", change(assign));
    run.def("set_rules", change(setRules));
    run.def("set_field", change(setField));
    run.def("load_field", change(loadField));
    run.def("histogram", query(histogram));
    bindRecords(run);
}

} // namespace biotope::python
