#include "app/web/views.h"
#include "core/picture/network_drawing.h"
#include "core/run/live/frame.h"

#include <nlohmann/json.hpp>

namespace biotope {

namespace {

Json brainView(const NetworkDrawing& drawing)
{
    Json nodes = Json::array();
    for (const NetworkLayout::Node& node : drawing.layout.nodes) {
        nodes.push_back(
            {{"index", node.index},
             {"x", node.place.x},
             {"y", node.place.y},
             {"name", drawing.nameOf(node.index)},
             {"colour", hexOf(drawing.colourOf(node.index))},
             {"isInput", drawing.graph.nodes[node.index].role == NetworkGraph::NodeType::Input}});
    }
    Json edges = Json::array();
    for (const NetworkLayout::Edge& edge : drawing.layout.edges) {
        const NetworkDrawing::Stroke stroke = drawing.strokeOf(edge);
        Strings points;
        for (const Vec2 point : stroke.curve) {
            points.push_back(filled("%1,%2", point.x, point.y));
        }
        edges.push_back({{"index", edge.index},
                         {"from", drawing.graph.edges[edge.index].from},
                         {"path", 'M' + points.front() + " C" + joined(slice(points, 1), ' ')},
                         {"colour", hexOf(stroke.colour)},
                         {"width", stroke.width},
                         {"dashes", stroke.dashes}});
    }
    return {{"width", drawing.layout.size.x},
            {"height", drawing.layout.size.y},
            {"nodes", nodes},
            {"edges", edges}};
}

} // namespace

Json creatureView(const Frame& frame, bool withBrain)
{
    if (!frame.pinned) {
        return nullptr;
    }
    const Inspection& agent = *frame.pinned;
    const std::string name = (*frame.names)[Names::ofCreature(agent.key.population, agent.key.id)];
    Json view{{"title", filled("%1 #%2", name.empty() ? agent.populationName : name, agent.key.id)},
              {"status", frame.obituary ? Text::tr("It has died. This is how it was last seen.")
                                        : frame.handover},
              {"sections", Json::array()},
              {"activations", agent.activations}};
    for (const Inspection::Section& section : agent.sections) {
        Json facts = Json::array();
        for (const Inspection::Fact& fact : section.facts) {
            facts.push_back({{"label", fact.label},
                             {"text", fact.text},
                             {"share", fact.share.value_or(0)},
                             {"strip", fact.strip}});
        }
        view["sections"].push_back({{"title", section.title}, {"facts", facts}});
    }
    if (const auto& brain = agent.heredity.brain) {
        const NetworkGraph graph(*brain);
        view["driving"] = agent.activations.size() == graph.nodes.size()
                              ? graph.drivingEdges(agent.activations)
                              : std::vector<bool>();
        if (withBrain) {
            view["brain"] = brainView(NetworkDrawing(*brain, true, agent.inputNames,
                                                     agent.outputNames, agent.inputGroups));
        }
    }
    return view;
}

} // namespace biotope
