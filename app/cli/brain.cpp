#include "core/brain/brain.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/io/brain_file.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/io/network_file.h"
#include "core/picture/network_drawing.h"

namespace biotope {
namespace {

struct BrainOptions {
    QString network;
    QString inputs;
    QString drawing;
};

void evaluate(const BrainOptions& options)
{
    Brain brain(readBrain(options.network));
    const std::string text = plainText(readFile(options.inputs, qint64(1) << 30));
    CsvReader reader(text, options.inputs);
    std::vector<float> nodes(brain.genome().nodeCount());
    std::vector<float> outputs(brain.genome().outputCount());
    const auto numberOf = [](const std::string& cell) {
        return parseNumber<double>(std::string_view(cell));
    };
    // Nothing is printed until every row has been read, so a bad file gives no half result.
    QStringList lines;
    for (std::vector<std::string> cells; reader.next(cells);) {
        if (lines.isEmpty() && std::ranges::none_of(cells, [&](const auto& cell) {
                return numberOf(cell).has_value();
            })) {
            continue; // A title or a header.
        }
        if (cells.size() != brain.genome().inputs) {
            throw InputError("%1: this row has %2 values, but the network has %3 inputs",
                             reader.place(), cells.size(), brain.genome().inputs);
        }
        for (size_t input = 0; input < cells.size(); ++input) {
            const auto value = numberOf(cells[input]);
            if (!value || !anyValue.contains(*value)) {
                throw InputError("%1: value %2 must be a number, not \"%3\"", reader.place(),
                                 input + 1, cells[input].c_str());
            }
            nodes[input] = float(*value);
        }
        brain.think(nodes, outputs);
        QStringList row;
        for (const float output : outputs) {
            row << toText(output);
        }
        lines << row.join(',');
    }
    if (lines.isEmpty()) {
        throw InputError("%1: there are no rows of numbers", options.inputs);
    }
    printLine(lines.join('\n'));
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
    eval.then([options] { evaluate(*options); });

    const Arguments draw = brain.command("draw", "Lays a network out in layers");
    draw.required("FILE", "", "A network as neataptic's JSON", Arguments::into(options->network));
    draw.required("--out", "FILE", "Ends in .svg, .dot or .json",
                  Arguments::into(options->drawing));
    draw.then([options] {
        checkNetworkPath(options->drawing);
        writeNetwork(NetworkDrawing(readBrain(options->network)), options->drawing);
    });
}

} // namespace biotope
