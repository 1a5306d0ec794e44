#include "core/picture/network_drawing.h"
#include "core/brain/activation_words.h"

namespace biotope {
namespace {

using NodeType = NetworkGraph::NodeType;

std::string kindOf(const NetworkGraph::Node& node)
{
    switch (node.role) {
    case NodeType::Input:
        return Text::tr("input");
    case NodeType::Output:
        return Text::tr("output");
    case NodeType::Constant:
        return Text::tr("constant");
    case NodeType::Hidden:
        break;
    }
    return replaced(lowerCase(std::string(activationNames[size_t(node.activation)])), '_', ' ');
}

} // namespace

NetworkDrawing::NetworkDrawing(const Genome& genome, bool onlyWhatMatters,
                               const Strings& inputNames, const Strings& outputNames,
                               std::vector<InputGroup> inputGroups)
    : groups(std::move(inputGroups)), graph(genome), layout(graph, onlyWhatMatters, groups)
{
    ptrdiff_t outputs = 0;
    for (const NetworkGraph::Node& node : graph.nodes) {
        const ptrdiff_t number = node.role == NodeType::Output ? outputs++ : m_names.size();
        const std::string numbered = kindOf(node) + ' ' + toText(number);
        if (node.role == NodeType::Input || node.role == NodeType::Output) {
            const Strings& given = node.role == NodeType::Input ? inputNames : outputNames;
            m_names.push_back(number < std::ssize(given) ? given[size_t(number)] : numbered);
        } else {
            m_names.push_back(kindOf(node));
        }
    }
}

NetworkDrawing::Stroke NetworkDrawing::strokeOf(const NetworkLayout::Edge& edge) const
{
    const NetworkGraph::Edge& connection = graph.edges[edge.index];
    const float strength = std::abs(connection.weight) / (std::abs(connection.weight) + 1.5F);
    Stroke stroke{Colour::hex(connection.weight >= 0 ? 0x3d8bff : 0xf0483e)
                      .withOpacity(0.15F + 0.85F * strength),
                  0.5F + 3.5F * strength,
                  {},
                  {edge.points.front()}};
    if (connection.recurrent()) {
        stroke.dashes = {9, 5};
    }
    if (connection.gater) {
        stroke.dashes.insert(stroke.dashes.end(), {2, 4});
    }
    for (size_t index = 1; index < edge.points.size(); ++index) {
        const Vec2 from = edge.points[index - 1];
        const Vec2 to = edge.points[index];
        const Vec2 handle{from.x == to.x ? 45 : (to.x - from.x) / 2, 0};
        if (connection.self()) {
            stroke.curve.insert(stroke.curve.end(),
                                {from + Vec2{-30, -34}, to + Vec2{30, -34}, to});
        } else {
            stroke.curve.insert(stroke.curve.end(),
                                {from + handle, from.x == to.x ? to + handle : to - handle, to});
        }
    }
    return stroke;
}

Colour NetworkDrawing::colourOf(size_t node) const
{
    switch (graph.nodes[node].role) {
    case NodeType::Input:
        return Colour::hex(0x9fb3c8);
    case NodeType::Output:
        return Colour::hex(0xcfc39b);
    case NodeType::Constant:
        return Colour::hex(0xa58d6f);
    case NodeType::Hidden:
        break;
    }
    const auto activation = size_t(graph.nodes[node].activation);
    return hueColour(float(activation) / activationNames.size(),
                     activation % 2 == 0 ? 0.62F : 0.36F);
}

std::vector<NetworkDrawing::Key> NetworkDrawing::legend() const
{
    std::vector<Key> keys;
    const auto add = [&](const Key& key) {
        if (std::ranges::find(keys, key.label, &Key::label) == keys.end()) {
            keys.push_back(key);
        }
    };
    for (const NetworkLayout::Node& node : layout.nodes) {
        const NetworkGraph::Node& neuron = graph.nodes[node.index];
        add({kindOf(neuron), colourOf(node.index), false,
             neuron.role == NodeType::Hidden ? meaningOf(neuron.activation) : std::string()});
        if (graph.nodes[node.index].gates) {
            add({Text::tr("gate"), gateColour, true,
                 Text::tr(
                     "A gate turns other connections up or down, like a tap. Those are gated.")});
        }
    }
    return keys;
}

} // namespace biotope
