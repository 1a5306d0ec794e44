#include "app/python/bindings.h"
#include "core/io/codecs/json.h"
#include "core/lab/sweep.h"

#include <nlohmann/json.hpp>

namespace biotope::python {
namespace {

/// The table as CSV, its note as JSON, and the warnings.
std::tuple<pybind11::bytes, pybind11::bytes, Strings>
sweep(const WorldSource& source, const Strings& variations,
      const std::optional<std::string>& design, const std::string& seeds,
      std::optional<std::uint64_t> steps, std::uint64_t every, const Strings& until,
      const Strings& measured, const std::optional<std::string>& average,
      std::optional<std::int64_t> threads)
{
    const int workers = threadsOf(threads);
    const Sweep runs = unlocked([&] {
        return Sweep(
            {source, variations, at("seeds", [&] { return Seeds::parse(seeds); }), steps, every,
             design ? Design::parse(*design, "design") : Design(), conditionsOf(until), measured,
             average ? std::optional(at("average", [&] { return StepSpan::parse(*average); }))
                     : std::nullopt});
    });
    // A handler that raises nothing lets the sweep go on, with the runs that it still lacks.
    std::map<size_t, Sweep::Rows> finished;
    runInterruptibly([&](const Interruption& interruption) {
        std::vector<size_t> lacking;
        for (size_t run = 0; run < runs.runs(); ++run) {
            if (!finished.contains(run)) {
                lacking.push_back(run);
            }
        }
        if (!runs.perform(
                lacking.size(), [&](size_t index) { return lacking[index]; }, workers,
                [&](const Sweep::Rows& rows) { finished[rows.front().run] = rows; },
                [&](size_t) { return !interruption.requested(); })) {
            throw Abandoned();
        }
    });
    std::string table = runs.header();
    HashChain hashes;
    for (const auto& [run, rows] : finished) {
        table += runs.lines(rows);
        Sweep::addHashes(rows, hashes);
    }
    Json note = runs.note("sweep.csv");
    note[HashChain::noteKey] = hashes.digest();
    return {table, indentedJson(note), runs.warnings()};
}

} // namespace

void bindSweep(pybind11::module_& module)
{
    module.def("sweep", sweep);
}

} // namespace biotope::python
