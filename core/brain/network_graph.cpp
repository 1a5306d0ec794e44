#include "core/brain/network_graph.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/strong_components.hpp>
#include <map>

namespace biotope {
namespace {

using Digraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS>;

using End = size_t NetworkGraph::Edge::*;

/// Marks the edges that can be reached from some nodes, entering each at one end and leaving at the
/// other.
template <typename Passable>
void follow(const NetworkGraph& network, std::vector<size_t> open, End entry, End exit,
            const Passable& passable, std::vector<bool>& marks)
{
    std::multimap<size_t, size_t> unused;
    for (size_t edge = 0; edge < network.edges.size(); ++edge) {
        if (passable(edge)) {
            unused.emplace(network.edges[edge].*entry, edge);
        }
    }
    while (!open.empty()) {
        const size_t node = open.back();
        open.pop_back();
        while (const auto taken = unused.extract(node)) {
            marks[taken.mapped()] = true;
            open.push_back(network.edges[taken.mapped()].*exit);
        }
    }
}

void markWhatMatters(NetworkGraph& network)
{
    // Backwards, from one extra node that stands for all the outputs.
    const size_t result = network.nodes.size();
    Digraph influences(result + 1);
    for (size_t node = 0; node < result; ++node) {
        if (network.nodes[node].role == NetworkGraph::NodeType::Output) {
            add_edge(result, node, influences);
        }
    }
    for (const NetworkGraph::Edge& edge : network.edges) {
        add_edge(edge.to, edge.from, influences);
        if (edge.gater) {
            add_edge(edge.to, *edge.gater, influences);
        }
    }
    std::vector<boost::default_color_type> visits(result + 1, boost::white_color);
    breadth_first_visit(influences, result, boost::color_map(visits.data()));
    for (size_t node = 0; node < result; ++node) {
        network.nodes[node].matters = visits[node] != boost::white_color;
    }
}

} // namespace

NetworkGraph::NetworkGraph(const Genome& genome) : nodes(genome.inputs)
{
    std::map<NodeId, size_t> positions;
    for (size_t position = 0; position < genome.nodeCount(); ++position) {
        positions[genome.idAt(position)] = position;
    }
    for (const Neuron& neuron : genome.neurons) {
        constexpr std::array roles{NodeType::Hidden, NodeType::Output, NodeType::Constant};
        nodes.push_back({roles[size_t(neuron.role)], neuron.activation, neuron.bias});
    }
    for (const Connection& connection : genome.connections) {
        edges.push_back(
            {positions.at(connection.from), positions.at(connection.to), connection.weight});
        if (connection.gater != noGater) {
            edges.back().gater = positions.at(connection.gater);
            nodes[positions.at(connection.gater)].gates = true;
        }
    }
    markWhatMatters(*this);
}

std::vector<bool> NetworkGraph::edgesThrough(size_t node) const
{
    std::vector<bool> lit(edges.size());
    const auto all = [](size_t) { return true; };
    follow(*this, {node}, &Edge::to, &Edge::from, all, lit);
    follow(*this, {node}, &Edge::from, &Edge::to, all, lit);
    return lit;
}

std::vector<bool> NetworkGraph::drivingEdges(std::span<const float> activations) const
{
    const auto signalOf = [&](const Edge& edge) {
        return std::abs(edge.weight * activations[edge.from] *
                        (edge.gater ? activations[*edge.gater] : 1));
    };
    std::vector<float> strongest(nodes.size());
    for (const Edge& edge : edges) {
        strongest[edge.to] = std::max(strongest[edge.to], signalOf(edge));
    }
    std::vector<size_t> outputs;
    for (size_t node = 0; node < nodes.size(); ++node) {
        if (nodes[node].role == NodeType::Output) {
            outputs.push_back(node);
        }
    }
    std::vector<bool> lit(edges.size());
    follow(
        *this, outputs, &Edge::to, &Edge::from,
        [&](size_t edge) {
            return signalOf(edges[edge]) > std::max(0.02F, strongest[edges[edge].to] / 5);
        },
        lit);
    return lit;
}

double NetworkGraph::meanWeight() const
{
    double sum = 0;
    for (const Edge& edge : edges) {
        sum += std::abs(edge.weight);
    }
    return sum / std::max(double(edges.size()), 1.0);
}

double NetworkGraph::density() const
{
    const auto targets =
        double(nodes.size()) - double(std::ranges::count(nodes, NodeType::Input, &Node::role));
    return double(edges.size()) / std::max(double(nodes.size()) * targets, 1.0);
}

size_t NetworkGraph::feedbackLoops() const
{
    Digraph graph(nodes.size());
    for (const Edge& edge : edges) {
        add_edge(edge.from, edge.to, graph);
    }
    std::vector<size_t> component(nodes.size());
    const size_t components = strong_components(graph, component.data());
    // The cyclomatic number of each strongly connected part: its edges, less its nodes, plus one.
    const auto within = size_t(std::ranges::count_if(
        edges, [&](const Edge& edge) { return component[edge.from] == component[edge.to]; }));
    return within + components - nodes.size();
}

} // namespace biotope
