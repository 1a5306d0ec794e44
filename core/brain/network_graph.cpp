#include "core/brain/network_graph.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/strong_components.hpp>

#include <map>

namespace biotope {
namespace {

using Digraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS>;

void markWhatMatters(NetworkGraph& network)
{
    // Backwards, from one extra node that stands for all the outputs.
    const size_t result = network.nodes.size();
    Digraph influences(result + 1);
    for (size_t node = 0; node < result; ++node) {
        if (network.nodes[node].role == NetworkGraph::Role::Output) {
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
        constexpr std::array roles{Role::Hidden, Role::Output, Role::Constant};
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
        double(nodes.size()) - double(std::ranges::count(nodes, Role::Input, &Node::role));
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
