#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/gpu/gpu_accelerator.h"
#include "core/io/codecs/json.h"
#include "core/io/load/provenance.h"
#include "core/rules/native/scalar_runner.h"
#include "core/run/headless/headless.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace biotope {
namespace {

struct RunOptions {
    WorldSource source;
    HeadlessPlan plan;
    std::optional<std::uint64_t> steps;
    int threads = 1;
    Simd simd = bestSimd();
    bool compilesRules = true;
    bool onCard = false;
    std::optional<size_t> card;
    bool json = false;
    std::string command;
};

void parseSize(const std::string& text, HeadlessPlan& plan)
{
    constexpr int maxPixels = 16384;
    const auto width = parseNumber<int>(before(lowerCase(text), 'x'));
    const auto height = parseNumber<int>(after(lowerCase(text), 'x'));
    if (!width || !height || std::min(*width, *height) < 1 ||
        std::max(*width, *height) > maxPixels) {
        throw InputError("must be like 1600x1000, with sides from 1 to %1, not \"%2\"", maxPixels,
                         text);
    }
    plan.imageWidth = *width;
    plan.imageHeight = *height;
}

Viewpoint parseView(const std::string& text)
{
    constexpr float furthest = 1e7F;
    std::vector<float> numbers;
    for (const std::string& part : splitValues(text)) {
        numbers.push_back(parseNumber<float>(part).value_or(2 * furthest));
    }
    if (numbers.size() != 3 || !(numbers[2] >= 1) ||
        !std::ranges::all_of(numbers, [](float number) { return std::abs(number) <= furthest; })) {
        throw InputError(
            "must be like 800,500,400: a centre, and a width of at least 1, all within "
            "ten million; not \"%1\"",
            text);
    }
    return {{numbers[0], numbers[1]}, numbers[2]};
}

/// The members of a JSON object, without its braces.
std::string provenanceText(const Run& run, const RunOptions& options, const RunResult& outcome)
{
    Json facts = provenanceOf(options.source, run.differences());
    facts["seed_text"] = toText(run.world().scenario().seed);
    facts["stopped"] = outcome.stopped;
    facts["backend"] = outcome.accelerator.empty() ? "cpu" : "gpu";
    if (!outcome.accelerator.empty()) {
        facts["card"] = outcome.accelerator;
    }
    facts["command"] = options.command;
    if (!outcome.traces.empty()) {
        facts["traces"] = outcome.traces;
    }
    return chopped(jsonLine(facts).substr(1), 1);
}

/// With a `provenance`, it is JSON.
std::string summaryOf(const Run& run, const RunResult& outcome, const std::string& provenance)
{
    const World& world = run.world();
    const bool json = !provenance.empty();
    // Names hold only letters, digits, _ and -, so nothing here needs escaping.
    const auto field = [json](const std::string& key, const std::string& value,
                              bool isText = false) {
        return json ? filled(isText ? R"("%1": "%2")" : R"("%1": %2)", key, value)
                    : padded(key, 28) + ' ' + value;
    };
    const Strings fields{
        field("step", toText(world.steps())),
        field("time", toText(world.time())),
        field("seed", toText(world.scenario().seed)),
        field("hash", world.hash(), true),
        field("threads", toText(world.machine().pool.threads())),
        field("simd", simdName(world.machine().simd), true),
        field("rules_engine",
              world.machine().compilesRules && rules::hasNativeCode() ? "native" : "interpreter",
              true),
        field("seconds", fixedText(outcome.seconds, 6)),
        field("agent_steps", toText(outcome.agentSteps))};
    const auto names = statisticNames(world, run.extras());

    Strings statistics;
    for (size_t index = 0; index < names.size(); ++index) {
        const double value = outcome.statistics[index];
        statistics.push_back(
            trimmed(field(names[index].key(), json && !hasValue(value) ? "null" : cellOf(value))));
    }
    return json ? '{' + joined(fields, ", ") + R"(, "stats": {)" + joined(statistics, ", ") +
                      "}, " + provenance + '}'
                : joined(concatenated(fields, statistics), '\n');
}

void run(RunOptions& options)
{
    HeadlessPlan& plan = options.plan;
    if (plan.checkpoint > 0 && plan.snapshot.empty()) {
        throw InputError("--checkpoint needs --save");
    }
    if (options.card && !options.onCard) {
        throw InputError("--card needs --backend gpu");
    }
    if (!plan.records.columns.empty() && plan.records.tracks.empty()) {
        throw InputError("--columns needs --track");
    }
    const bool endless = !options.steps && !plan.until.empty();
    plan.steps = options.steps.value_or(endless ? UINT64_MAX : 600);

    catchInterruptions();
    plan.accelerator = options.onCard ? makeGpuAccelerator(makeEglContext(options.card)) : nullptr;
    Machine machine(options.threads, options.simd);
    machine.compilesRules = options.compilesRules;
    Run run = [&] {
        const ThreadPool::CancellationScope cancellation(machine.pool, &interruption());
        return Run(options.source, machine);
    }();
    const FilePlan files = plan.checkFiles(run.inputs());
    std::ostream& summary = files.takesStandardOutput() ? std::cerr : std::cout;
    const RunResult outcome = [&] {
        Progress progress("steps");
        const auto show = [&](std::uint64_t taken) {
            progress.show(taken, endless ? 0 : plan.steps);
        };
        return runHeadless(run, plan, {interruption(), show, warn});
    }();
    if (!options.json || !outcome.failures.empty()) {
        for (const auto& trace : outcome.traces) {
            summary << trace.second << '\n';
        }
    }
    if (!outcome.failures.empty()) {
        throw Error("%1", joined(outcome.failures, "\nbiotope-cli: "));
    }
    if (!run.world().isMidStep()) {
        const std::string provenance = options.json ? provenanceText(run, options, outcome) : "";
        summary << summaryOf(run, outcome, provenance) << '\n';
    }
}

} // namespace

void declareRun(const Arguments& program, const Strings& words)
{
    const Arguments command = program.command("run", "Runs a world");
    const auto options = std::make_shared<RunOptions>();
    options->command = shellLine(concatenated({"biotope-cli"}, words));
    HeadlessPlan& plan = options->plan;
    command.source(options->source);
    command.option("--steps", "N",
                   "Steps to take; by default 600, or without end if --until is given",
                   Arguments::into(options->steps, 0));
    command.rewind(options->source);
    command.threads(options->threads);
    command.option("--simd", "TARGET", "auto, scalar, or a vector target such as AVX2",
                   [options](const std::string& text) { options->simd = parseSimd(text); });
    command.option("--rules-engine", "ENGINE", "native, the default, or interpreter",
                   [options](const std::string& text) {
                       const Parameter engines{.type = ValueType::Choice,
                                               .choices = {"interpreter", "native"}};
                       options->compilesRules = engines.parse("it", text) != 0;
                   });
    command.backend(options->onCard);
    command.option("--card", "N", "Which of the cards that CUDA_VISIBLE_DEVICES leaves, from 0",
                   Arguments::into(options->card, 0, 1023));
    const auto into = [](std::vector<PopulationFile>& files) {
        return [&files](const std::string& text) { files.push_back(PopulationFile::parse(text)); };
    };
    command.repeated(
        "--fill", "NAME=FILE",
        "Loads a field, such as lenia.mass, from .npy, .csv, .png, .asc, .rle or .cells",
        into(plan.fill));
    command.repeated("--place", "POP=FILE.csv",
                     "Replaces a population's agents before the first step", into(plan.place));
    command.repeated("--release", "POP=FILE",
                     "Then gives them the genomes of a .genome or .jsonl file, in turn",
                     into(plan.release));
    command.repeated("--agents", "POP=FILE.csv", "Writes a population's agents at the end",
                     into(plan.agents));
    command.repeated("--genomes", "POP=FILE.jsonl", "Writes their genomes, one on a line",
                     into(plan.genomes));
    command.repeated("--field", "NAME=FILE.npy",
                     "Writes a trail or a field at the end, such as slime.trail0",
                     into(plan.fields));
    command.repeated("--links", "NAME=FILE",
                     "Writes links at the end, such as person.friends, as .csv or .graphml",
                     into(plan.links));
    command.repeated("--trace", "POP=ID",
                     "Prints the lines of its rules that one agent or cell ran in the last step, "
                     "with their values",
                     [&plan](const std::string& text) {
                         const auto agent = parseNumber<Id>(after(text, '='));
                         if (!agent) {
                             throw InputError("must be like fox=12, with an agent's id, not \"%1\"",
                                              text);
                         }
                         plan.traces.emplace_back(trimmed(before(text, '=')), *agent);
                     });
    command.option("--stats", "FILE.csv", "Writes every statistic over time",
                   Arguments::into(plan.statistics));
    command.measure(plan.measured);
    command.repeated("--track", "POP=FILE.csv", "Writes a population's agents over time",
                     into(plan.records.tracks));
    command.option("--columns", "A,B", "The columns of --track; by default all",
                   [&plan](const std::string& text) {
                       plan.records.columns = split(replaced(text, ' ', ""), ',');
                   });
    command.option("--every", "N",
                   "Steps between rows of --stats and --track, and frames of --video; by default 1",
                   Arguments::into(plan.records.every, 1));
    command.option("--events", "FILE.csv", "Writes every birth, death and meal",
                   Arguments::into(plan.records.events));
    command.repeated("--phylogeny", "POP=FILE",
                     "Writes every life of the run, as .csv with its genes or as .nwk",
                     into(plan.records.phylogenies));
    command.repeated("--pedigree", "POP=FILE", "Writes every life with both parents, for msprime",
                     into(plan.records.pedigrees));
    command.repeated("--vcf", "POP=FILE", "Writes the chromosomes of the living as VCF",
                     into(plan.variants));
    command.option("--save", "FILE.biotope", "Writes a snapshot at the end",
                   Arguments::into(plan.snapshot));
    command.option("--checkpoint", "N", "Also writes it every N steps",
                   Arguments::into(plan.checkpoint, 1));
    command.option("--image", "FILE.png", "Draws the arena at the end",
                   Arguments::into(plan.image));
    command.option("--video", "FILE",
                   "Films the run through ffmpeg, as .mp4, .webm, .gif or the like",
                   Arguments::into(plan.video));
    command.repeated("--lineage", "POP=FILE", "Writes the ancestors of the living, as .csv or .nwk",
                     into(plan.lineages));
    command.option("--size", "WxH", "The size of the image and the video in pixels",
                   [&plan](const std::string& text) { parseSize(text, plan); });
    command.option("--view", "X,Y,WIDTH", "The part of the arena that they show; by default all",
                   [&plan](const std::string& text) { plan.view = parseView(text); });
    command.flag("--plain", "Draws plain shapes on one colour, with no wakes or moments",
                 plan.plain);
    command.flag("--no-wakes", "Draws no wakes behind what moves", plan.noWakes);
    command.until(plan.until);
    command.flag("--json", "Prints the summary as one JSON object", options->json);
    command.then([options] { run(*options); });
}

} // namespace biotope
