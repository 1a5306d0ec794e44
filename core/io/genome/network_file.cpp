#include "core/io/genome/network_file.h"
#include "core/io/codecs/json.h"
#include "core/picture/network_drawing.h"
#include "core/platform/files.h"

#include <nlohmann/json.hpp>

namespace biotope {
namespace {

using DrawnRole = NetworkGraph::NodeType;

std::string svgText(Vec2 place, const char* anchor, const std::string& text)
{
    return filled("<text x='%1' y='%2' text-anchor='%3'>%4</text>\n", place.x, place.y + 3.5F,
                  anchor, markupText(text));
}

std::string svgDisc(Vec2 place, float radius, const std::string& fill, bool gates)
{
    return filled("<circle cx='%1' cy='%2' r='%3' fill='%4' stroke='%5' stroke-width='%6'/>\n",
                  place.x, place.y, radius, fill,
                  gates ? hexOf(NetworkDrawing::gateColour) : "#39424e", gates ? 3 : 1);
}

std::string svgOf(const NetworkDrawing& drawing)
{
    constexpr Vec2 margin = NetworkDrawing::margin;
    constexpr float keyHeight = 16;
    const auto legend = drawing.legend();
    const Vec2 size =
        drawing.layout.size + margin * 2 + Vec2{0, keyHeight * float(legend.size() + 1)};
    std::string svg = filled("<svg xmlns='http://www.w3.org/2000/svg' width='%3' height='%4' "
                             "viewBox='%1 %2 %3 %4' font-family='sans-serif' font-size='10'>\n"
                             "<rect x='%1' y='%2' width='%3' height='%4' fill='white'/>\n",
                             -margin.x, -margin.y, size.x, size.y);
    for (const NetworkLayout::Edge& edge : drawing.layout.edges) {
        const NetworkDrawing::Stroke stroke = drawing.strokeOf(edge);
        Strings points;
        for (const Vec2 point : stroke.curve) {
            points.push_back(filled("%1,%2", point.x, point.y));
        }
        Strings dashes;
        for (const float dash : stroke.dashes) {
            dashes.push_back(toText(dash));
        }
        svg += filled("<path d='M%1 C%2' fill='none' stroke='%3' stroke-opacity='%4' "
                      "stroke-width='%5' stroke-dasharray='%6'/>\n",
                      points.front(), joined(slice(points, 1), ' '), hexOf(stroke.colour),
                      float(stroke.colour.alpha) / 255, stroke.width,
                      dashes.empty() ? "none" : joined(dashes, ' '));
    }
    for (const NetworkLayout::Node& node : drawing.layout.nodes) {
        const NetworkGraph::Node& neuron = drawing.graph.nodes[node.index];
        svg += svgDisc(node.place, NetworkLayout::nodeRadius, hexOf(drawing.colourOf(node.index)),
                       neuron.gates) +
               svgText(node.place, "middle", toText(node.index));
        svg += neuron.role == DrawnRole::Input
                   ? svgText(node.place - Vec2{16, 0}, "end", drawing.nameOf(node.index))
                   : svgText(node.place + Vec2{0, 19}, "middle", drawing.nameOf(node.index));
    }
    Vec2 place{12 - margin.x, drawing.layout.size.y + margin.y};
    svg += svgText(place, "start",
                   Text::tr("blue: positive · red: negative · dashed: recurrent · dotted: gated"));
    for (const NetworkDrawing::Key& key : legend) {
        place.y += keyHeight;
        svg += svgDisc(place + Vec2{5, 0}, 5, key.ring ? "none" : hexOf(key.colour), key.ring) +
               svgText(place + Vec2{16, 0}, "start", key.label);
    }
    return svg + "</svg>\n";
}

std::string dotOf(const NetworkDrawing& drawing)
{
    std::string dot = "digraph brain {\n    rankdir=LR;\n    node [shape=circle, style=filled];\n";
    std::vector<std::string> ranks(drawing.layout.nodesInLayers().size());
    for (const NetworkLayout::Node& node : drawing.layout.nodes) {
        const std::string name =
            replaced(replaced(std::string(drawing.nameOf(node.index)), '\\', "\\\\"), '"', "\\\"");
        dot += filled("    %1 [xlabel=\"%2\", fillcolor=\"%3\"%4];\n", node.index, name,
                      hexOf(drawing.colourOf(node.index)),
                      drawing.graph.nodes[node.index].gates ? ", peripheries=2" : "");
        ranks[node.layer] += filled(" %1;", node.index);
    }
    for (const std::string& rank : ranks) {
        dot += "    {rank=same;" + rank + "}\n";
    }
    for (const NetworkLayout::Edge& edge : drawing.layout.edges) {
        const NetworkGraph::Edge& connection = drawing.graph.edges[edge.index];
        const NetworkDrawing::Stroke stroke = drawing.strokeOf(edge);
        const char* style = connection.recurrent() ? "dashed" : "solid";
        // A late edge must not pull its ends into other layers.
        dot += filled("    %1 -> %2 [color=\"%3\", penwidth=%4, style=%5, constraint=%6];\n",
                      connection.from, connection.to, hexOf(stroke.colour), stroke.width,
                      connection.gater ? "dotted" : style,
                      edge.points.back().x > edge.points.front().x ? "true" : "false");
    }
    return dot + "}\n";
}

std::string jsonOf(const NetworkDrawing& drawing)
{
    Json nodes = Json::array();
    for (const NetworkLayout::Node& node : drawing.layout.nodes) {
        nodes.push_back(Json{{"index", int(node.index)},
                             {"layer", int(node.layer)},
                             {"x", node.place.x},
                             {"y", node.place.y}});
    }
    Json edges = Json::array();
    for (const NetworkLayout::Edge& edge : drawing.layout.edges) {
        Json points = Json::array();
        for (const Vec2 point : edge.points) {
            points.push_back(Json{point.x, point.y});
        }
        edges.push_back(Json{{"from", int(drawing.graph.edges[edge.index].from)},
                             {"to", int(drawing.graph.edges[edge.index].to)},
                             {"points", points}});
    }
    return jsonLine(Json{{"nodes", nodes}, {"edges", edges}}) + '\n';
}

} // namespace

void checkNetworkPath(const std::string& path)
{
    if (!contains(Strings{"svg", "dot", "json"}, extensionOf(path))) {
        throw InputError(Text::tr("%1: the name must end in .svg, .dot or .json"), path);
    }
    checkWritable(path);
}

void writeNetwork(const NetworkDrawing& drawing, const std::string& path)
{
    checkNetworkPath(path);
    const std::string form = extensionOf(path);
    writeFile(path,
              form == "json" ? jsonOf(drawing) : (form == "svg" ? svgOf(drawing) : dotOf(drawing)));
}

} // namespace biotope
