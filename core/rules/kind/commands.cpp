#include "core/rules/kind/commands.h"
#include "core/rules/kind/looks.h"
#include "core/rules/kind/stage.h"

namespace biotope::rules {

namespace {

const std::string commandCounter = "commands run";

Tool toolFor(const Script& script, const Script::Routine& command)
{
    const Method& method = *script.declaration.method(command.name);
    if (!method.isButton) {
        return {.key = "poke_" + script.declaration.key(),
                .label = filled(Text::tr("Poke %1"), script.declaration.name),
                .help = Text::mark("Click one to run its \"clicked\"."),
                .gesture = Tool::Gesture::Click};
    }
    const Syntax& first = method.syntax->children.back()[0];
    return {.key = "button_" + command.name,
            .label = labelOf(command.name),
            .help = first.kind == Syntax::String ? simplified(contentsOf(first)) : std::string(),
            .gesture = Tool::Gesture::Button};
}

/// The cell at the pointer, or the nearest agent within the tool's radius.
std::optional<Row> pointedAt(const AgentStore& agents, const UseTool& stroke)
{
    if (agents.kind().isField()) {
        return !agents.kind().hasCells() || agents.arena().contains(stroke.to)
                   ? std::optional(Row(agents.lattice().cellOf(stroke.to)))
                   : std::nullopt;
    }
    std::optional<Row> nearest;
    float least = stroke.radius;
    for (Row row = 0; row < agents.size(); ++row) {
        if (const float distance = length(agents.arena().offset(stroke.to, agents.place(row)));
            distance <= least) {
            least = distance;
            nearest = row;
        }
    }
    return nearest;
}

} // namespace

void addCommandTools(KindSpec& kind, const Script& script)
{
    for (const Script::Routine& command : script.commands) {
        kind.tools.push_back(toolFor(script, command));
    }
    if (!script.commands.empty()) {
        kind.columns.add<Id>({.name = commandCounter, .role = ColumnRole::Internal, .added = true},
                             Schema::Per::Population);
    }
}

bool runCommand(const Script& script, const ActContext& context, const UseTool& stroke)
{
    const auto command =
        std::ranges::find(script.commands, stroke.tool,
                          [&](const Script::Routine& each) { return toolFor(script, each).key; });
    if (command == script.commands.end()) {
        return false;
    }
    if (const auto row = pointedAt(context.agents, stroke)) {
        // A paused world is pressed many times at one step, and each press needs its own luck.
        AnyColumn& presses = *context.agents.totals().find(commandCounter);
        presses.setNumber(0, presses.number(0) + 1);
        Stage stage(*context.society, size_t(presses.number(0)));
        stage.run(script, *command, {stage.populationOf(context.agents), *row});
    }
    return true;
}

} // namespace biotope::rules
