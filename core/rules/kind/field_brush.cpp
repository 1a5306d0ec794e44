#include "core/rules/kind/field_brush.h"
#include "core/agents/agent_store.h"

namespace biotope::rules {

void brushField(AgentStore& field, const UseTool& stroke)
{
    if (stroke.tool != addTool.key && stroke.tool != eraseTool.key) {
        throw InputError(Text::tr("%1 have no tool \"%2\""), field.kind().name, stroke.tool);
    }
    const auto columns = field.stepped().columns();
    if (columns.empty()) {
        return;
    }
    AnyColumn& state = *field.stepped().find(columns.front()->spec().name);
    const Cells& cells = field.lattice();
    const Obstacle path{stroke.from, stroke.to};
    // However small the brush is, it reaches the cell under it.
    const float reach = std::max(stroke.radius, 0.71F / std::min(cells.perX, cells.perY));
    const auto [left, right] = std::minmax(stroke.from.x, stroke.to.x);
    const auto [top, bottom] = std::minmax(stroke.from.y, stroke.to.y);
    for (int row = cells.rowOf(top - reach); row <= cells.rowOf(bottom + reach); ++row) {
        for (int column = cells.columnOf(left - reach); column <= cells.columnOf(right + reach);
             ++column) {
            const Vec2 centre = cells.centreOf(column, row);
            if (length(path.offsetTo(centre)) <= reach) {
                state.setNumber(size_t(cells.cellOf(centre)), stroke.tool == addTool.key ? 1 : 0);
            }
        }
    }
}

} // namespace biotope::rules
