#include "core/brain/brain.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/io/codecs/csv.h"
#include "core/io/export/file_plan.h"
#include "core/io/genome/brain_file.h"
#include "core/io/genome/network_file.h"
#include "core/picture/network_drawing.h"
#include "core/platform/files.h"
#include "core/text/encoding.h"

namespace biotope {
namespace {

struct BrainOptions {
    std::string network;
    std::string inputs;
    std::string drawing;
    bool skipHeader = false;
};

std::optional<double> numberOf(const std::string& cell)
{
    const auto truth = parseTruth(cell);
    return truth ? std::optional<double>(*truth) : parseNumber<double>(cell);
}

/// "0,1,2", which pandas writes above columns that have no names.
bool countsColumns(std::span<const std::string> cells)
{
    for (size_t column = 0; column < cells.size(); ++column) {
        if (cells[column] != std::to_string(column)) {
            return false;
        }
    }
    return true;
}

void readInputs(const CsvReader& reader, std::span<const std::string> cells,
                std::span<float> inputs)
{
    if (cells.size() != inputs.size()) {
        throw InputError("%1: this row has %2 values, but the network has %3 inputs",
                         reader.place(), cells.size(), inputs.size());
    }
    for (size_t input = 0; input < cells.size(); ++input) {
        const auto value = numberOf(cells[input]);
        if (!value || !anyValue.contains(*value)) {
            throw InputError("%1: value %2 must be a number, not \"%3\"", reader.place(), input + 1,
                             cells[input].c_str());
        }
        inputs[input] = float(*value);
    }
}

void evaluate(const BrainOptions& options)
{
    Brain brain(readBrain(options.network));
    const std::string text = plainText(readFile(options.inputs, 1 << 30));
    const size_t inputs = brain.genome().inputs;
    CsvReader reader(text, options.inputs, [inputs](const Strings& cells) {
        return Range{double(inputs), double(inputs + 1)}.contains(double(cells.size())) &&
               std::ranges::all_of(cells, [](const std::string& cell) {
                   return numberOf(replaced(replaced(cell, ',', '.'), "−", '-')).has_value();
               });
    });
    std::vector<float> nodes(brain.genome().nodeCount());
    std::vector<float> outputs(brain.genome().outputCount());

    // Nothing is printed until every row has been read, so a bad file gives no half result.
    Strings lines;
    std::string doubt;
    bool skipping = options.skipHeader;
    bool indexed = false;
    for (std::vector<std::string> cells; reader.next(cells);) {
        if (lines.empty()) {
            // A data frame's index has no name.
            const bool overIndex = cells.front().empty() && cells.size() == inputs + 1;
            const bool isText = std::ranges::none_of(
                cells, [](const auto& cell) { return numberOf(cell).has_value(); });
            if (std::exchange(skipping, false) || isText ||
                (overIndex && countsColumns(std::span(cells).subspan(1)))) {
                indexed = overIndex;
                continue;
            }
            if (!options.skipHeader && countsColumns(cells)) {
                warn(filled("%1: this row was taken for inputs, but looks like the header that "
                            "pandas writes; "
                            "--skip-header skips it",
                            reader.place()));
            }
        }
        if (doubt.empty() && !reader.doubtful().empty()) {
            doubt = reader.place() + ": " +
                    twoReadings(cells[reader.doubtful().front()], reader.doubtfulMark());
        }
        readInputs(reader, std::span(cells).subspan(indexed ? 1 : 0),
                   std::span(nodes).first(inputs));
        brain.think(nodes, outputs);
        Strings row;
        for (const float output : outputs) {
            row.push_back(toText(output));
        }
        lines.push_back(joined(row, ','));
    }
    if (lines.empty()) {
        throw InputError("%1: there are no rows of numbers", options.inputs);
    }
    if (!doubt.empty() && reader.doubtfulMark() != 0) {
        throw InputError("%1", doubt);
    }
    printLine(joined(lines, '\n'));
}

} // namespace

void declareBrain(const Arguments& program)
{
    const Arguments brain = program.command("brain", "Works on one network");
    brain.needsCommand();
    const auto options = std::make_shared<BrainOptions>();

    const Arguments eval =
        brain.command("eval", "Prints a network's outputs for each row of inputs, as CSV");
    eval.required("FILE", "", "A network as neataptic's JSON", Arguments::into(options->network));
    eval.required("--inputs", "FILE.csv", "One activation a row; state carries from row to row",
                  Arguments::into(options->inputs));
    eval.flag("--skip-header", "Skips the first row, even if it holds numbers",
              options->skipHeader);
    eval.then([options] { evaluate(*options); });

    const Arguments draw = brain.command("draw", "Lays a network out in layers");
    draw.required("FILE", "", "A network as neataptic's JSON", Arguments::into(options->network));
    draw.required("--out", "FILE", "Ends in .svg, .dot or .json",
                  Arguments::into(options->drawing));
    draw.then([options] {
        checkNetworkPath(options->drawing);
        FilePlan files;
        files.reads(options->network);
        files.writes(options->drawing);
        writeNetwork(NetworkDrawing(readBrain(options->network)), options->drawing);
    });
}

} // namespace biotope
