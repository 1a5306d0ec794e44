#include "core/agents/inspection.h"
#include "core/life/swimmers/swimmers.h"

namespace biotope::swimmers {

namespace {

/// Of the ring round a chosen one, and for telling when they are too small to draw.
constexpr float shownRadius = 14;

void draw(const AgentStore& agents, const Style& style, Rows rows, Sprite* sprites)
{
    for (size_t row = rows.begin; row < rows.end; ++row) {
        *sprites++ = {.place = agents.place(row),
                      .heading = direction(agents[column.heading][row]),
                      .radius = shownRadius,
                      .colour = style.colour};
    }
}

Gait gait(const AgentStore& agents, size_t row, float lag)
{
    return {agents[column.clock][row] -
                fullTurn * agents[column.frequency][row] * agents[column.effort][row] * lag,
            agents[column.steer][row]};
}

std::vector<ColourMode> colourModes()
{
    using Legend = ColourMode::Legend;
    return {{"species", Text::mark("Species"),
             paintEach([](const AgentStore& agents, size_t row, const Style& style) {
                 return style.palette.distinct(agents[column.species][row]);
             }),
             Legend::Groups},
            {"speed", Text::mark("Speed"),
             paintEach([](const AgentStore& agents, size_t row, const Style&) {
                 return scaleColour(agents[column.pace][row] / 40);
             }),
             Legend::Scale, Text::mark("slow"), Text::mark("fast")},
            {"energy", Text::mark("Energy"),
             paintEach([](const AgentStore& agents, size_t row, const Style&) {
                 return scaleColour(agents[column.energy][row] / (2 * agents[parameter.energy]));
             }),
             Legend::Scale, Text::mark("starving"), Text::mark("well fed")},
            oneColour};
}

std::vector<GroupFigure> groupFigures(const AgentStore& agents)
{
    std::vector<GroupFigure> figures{
        {Text::tr("Net speed"), std::vector<double>(agents.groups().size())},
        {Text::tr("Segments"), std::vector<double>(agents.groups().size())}};
    for (size_t row = 0; row < agents.size(); ++row) {
        if (const auto group = agents.groups().find(agents[column.species][row])) {
            figures[0].values[*group] +=
                double(agents[column.pace][row]) / agents.groups().count(*group);
            figures[1].values[*group] +=
                double(agents[column.segments][row]) / agents.groups().count(*group);
        }
    }
    return figures;
}

void describe(const ViewContext& context, size_t row, Inspection& inspection)
{
    Nearby near;
    const Percept percept = perceive(context, row, near);
    for (const auto& [thing, sighting] :
         {std::pair{percept.food, Sighting::Food}, {percept.threat, Sighting::Threat}}) {
        if (thing) {
            inspection.rays.push_back(
                {inspection.rays.size() + 1,
                 rotated(unit(*thing), direction(context[column.heading][row])), angleOf(*thing),
                 percept.reach, length(*thing), sighting});
        }
    }
    inspection.activations.resize(Percept::inputCount);
    percept.encode(inspection.activations);
    std::ranges::copy(context[column.brain][row].activations(),
                      std::back_inserter(inspection.activations));

    const Strings parts{Text::tr("ahead"), Text::tr("right"), Text::tr("nearness")};
    for (const auto& [title, names] : {std::pair{Text::tr("food"), parts},
                                       {Text::tr("threat"), parts},
                                       {Text::tr("wall"), {Text::tr("left"), Text::tr("right")}}}) {
        InputGroup& group = inspection.inputGroups.emplace_back(InputGroup{title});
        for (const std::string& name : names) {
            group.inputs.push_back(inspection.inputNames.size());
            inspection.inputNames.push_back(title + ": " + name);
        }
    }
    inspection.outputNames = {Text::tr("steer"), Text::tr("effort")};
}

} // namespace

Appearance appearance()
{
    return {.glyph = Glyph::Disc,
            .colour = Colour::hex(0x5fd0e6),
            .colourModes = colourModes(),
            .draw = draw,
            .gait = gait,
            .radius = [](const AgentStore&) { return shownRadius; },
            .groupFigures = groupFigures,
            .inspect = describe};
}

} // namespace biotope::swimmers
