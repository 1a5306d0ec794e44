#include "core/brain/network_layout.h"
#include "core/brain/layered_graph.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/topological_sort.hpp>

namespace biotope {
namespace {

using Role = NetworkGraph::NodeType;

/// Cycles are broken by turning round each edge that runs against the order of evaluation, so an
/// edge that points left is one that is late. A node's layer is then its longest path.
std::vector<int> assignLayers(const NetworkGraph& network, const std::vector<size_t>& shownEdges)
{
    const auto isOutput = [&](size_t node) { return network.nodes[node].role == Role::Output; };
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS> acyclic(network.nodes.size());
    for (const size_t index : shownEdges) {
        const NetworkGraph::Edge& edge = network.edges[index];
        if (!edge.self() && !isOutput(edge.from) && !isOutput(edge.to)) {
            add_edge(std::min(edge.from, edge.to), std::max(edge.from, edge.to), acyclic);
        }
    }
    std::vector<size_t> lastFirst;
    topological_sort(acyclic, std::back_inserter(lastFirst));
    std::vector<int> layers(network.nodes.size());
    int deepest = 0;
    for (auto node = lastFirst.rbegin(); node != lastFirst.rend(); ++node) {
        if (network.nodes[*node].role != Role::Input && !isOutput(*node)) {
            layers[*node] = std::max(layers[*node], 1);
        }
        deepest = std::max(deepest, layers[*node]);
        for (const size_t next : boost::make_iterator_range(adjacent_vertices(*node, acyclic))) {
            layers[next] = std::max(layers[next], layers[*node] + 1);
        }
    }
    for (size_t node = 0; node < layers.size(); ++node) {
        if (isOutput(node)) {
            layers[node] = deepest + 1;
        }
    }
    return layers;
}

/// The heights nearest to `wanted` that never decrease: pooling adjacent violators.
void makeAscending(std::vector<float>& wanted)
{
    std::vector<std::pair<float, size_t>> pools;
    for (const float height : wanted) {
        pools.emplace_back(height, 1);
        while (pools.size() > 1 && pools[pools.size() - 2].first > pools.back().first) {
            const auto [mean, count] = pools.back();
            pools.pop_back();
            pools.back().second += count;
            pools.back().first +=
                (mean - pools.back().first) * float(count) / float(pools.back().second);
        }
    }
    auto next = wanted.begin();
    for (const auto& [mean, count] : pools) {
        next = std::fill_n(next, count, mean);
    }
}

/// Draws each vertex level with its neighbours, as far as the room between vertices allows.
std::vector<float> straighten(const LayeredGraph& graph, size_t realVertices,
                              const std::vector<bool>& beginsGroup)
{
    // A node after the inputs has its label below it.
    const auto room = [&](int vertex) {
        return size_t(vertex) >= realVertices
                   ? 3.F
                   : NetworkLayout::nodeRadius +
                         (graph.vertices[size_t(vertex)].layer > 0 ? 14.F : 1.5F);
    };
    std::vector<float> heights(graph.vertices.size());
    constexpr int sweeps = 40;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (size_t step = 0; step < graph.layers.size(); ++step) {
            const std::vector<int>& layer =
                graph.layers[sweep % 2 == 0 ? step : graph.layers.size() - 1 - step];
            std::vector<float> offsets(layer.size());
            std::vector<float> wanted(layer.size());
            for (size_t place = 0; place < layer.size(); ++place) {
                const LayeredGraph::Vertex& vertex = graph.vertices[size_t(layer[place])];
                offsets[place] = place > 0 ? offsets[place - 1] + room(layer[place - 1]) +
                                                 room(layer[place]) +
                                                 (beginsGroup[size_t(layer[place])] ? 16.F : 0.F)
                                           : 0;
                float sum = 0.01F * heights[size_t(layer[place])];
                for (const auto* side : {&vertex.before, &vertex.after}) {
                    for (const int neighbour : *side) {
                        sum += heights[size_t(neighbour)];
                    }
                }
                wanted[place] = sum / (float(vertex.before.size() + vertex.after.size()) + 0.01F) -
                                offsets[place];
            }
            makeAscending(wanted);
            for (size_t place = 0; place < layer.size(); ++place) {
                heights[size_t(layer[place])] = wanted[place] + offsets[place];
            }
        }
    }
    const float top = heights.empty() ? 0 : std::ranges::min(heights);
    for (float& height : heights) {
        height -= top;
    }
    return heights;
}

} // namespace

NetworkLayout::NetworkLayout(const NetworkGraph& network, bool onlyWhatMatters,
                             std::span<const InputGroup> groups)
{
    const auto shown = [&](size_t node) { return !onlyWhatMatters || network.nodes[node].matters; };
    std::vector<size_t> shownEdges;
    for (size_t index = 0; index < network.edges.size(); ++index) {
        if (shown(network.edges[index].to)) {
            shownEdges.push_back(index);
        }
    }
    const std::vector<int> layers = assignLayers(network, shownEdges);

    LayeredGraph graph;
    std::vector<int> vertexOf(network.nodes.size());
    for (size_t node = 0; node < network.nodes.size(); ++node) {
        if (shown(node)) {
            vertexOf[node] = graph.add(layers[node]);
            nodes.push_back({node, size_t(layers[node])});
        }
    }
    std::vector<std::vector<int>> routes;
    for (const size_t index : shownEdges) {
        const NetworkGraph::Edge& edge = network.edges[index];
        const int direction = layers[edge.to] > layers[edge.from] ? 1 : -1;
        std::vector<int>& route = routes.emplace_back(1, vertexOf[edge.from]);
        for (int layer = layers[edge.from]; layer != layers[edge.to];) {
            layer += direction;
            const int next = layer == layers[edge.to] ? vertexOf[edge.to] : graph.add(layer);
            graph.join(direction > 0 ? route.back() : next, direction > 0 ? next : route.back());
            route.push_back(next);
        }
        if (route.size() == 1) {
            route.push_back(vertexOf[edge.to]);
        }
        if (constexpr size_t maxBends = 500000; graph.vertices.size() > maxBends) {
            throw InputError(
                Text::tr("this network is too large to draw: its edges would have over %1 bends"),
                maxBends);
        }
    }
    std::vector<int> inputs;
    std::vector<bool> beginsGroup(graph.vertices.size());
    for (const InputGroup& group : groups) {
        const size_t first = inputs.size();
        for (const size_t input : group.inputs) {
            if (shown(input)) {
                inputs.push_back(vertexOf[input]);
            }
        }
        if (inputs.size() > first) {
            beginsGroup[size_t(inputs[first])] = true;
        }
    }
    inputs.empty() ? graph.untangle() : graph.untangleAfter(inputs);
    crossings = graph.crossings();

    const std::vector<float> heights = straighten(graph, nodes.size(), beginsGroup);
    size.y = heights.empty() ? 0 : std::ranges::max(heights);
    // Many inputs and few layers would make a needle.
    const auto gaps = float(std::max<size_t>(graph.layers.size(), 2) - 1);
    size.x = std::max(90 * gaps, 0.45F * size.y);
    const auto placeOf = [&](int vertex) {
        return Vec2{size.x * float(graph.vertices[size_t(vertex)].layer) / gaps,
                    heights[size_t(vertex)]};
    };
    for (Node& node : nodes) {
        node.place = placeOf(vertexOf[node.index]);
    }
    for (size_t index = 0; index < routes.size(); ++index) {
        edges.push_back({shownEdges[index]});
        std::ranges::transform(routes[index], std::back_inserter(edges.back().points), placeOf);
    }
}

std::vector<size_t> NetworkLayout::nodesInLayers() const
{
    std::vector<size_t> counts;
    for (const Node& node : nodes) {
        counts.resize(std::max(counts.size(), node.layer + 1));
        ++counts[node.layer];
    }
    return counts;
}

} // namespace biotope
