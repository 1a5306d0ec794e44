#include "core/brain/layered_graph.h"

#include "core/base/random.h"
#include "core/brain/block_sifting.h"

#include <numeric>

namespace biotope {
namespace {

using Side = std::vector<int> LayeredGraph::Vertex::*;

void sortByBarycentre(LayeredGraph& graph, std::vector<int>& layer, Side side)
{
    // A vertex with no neighbour on that side keeps its place.
    std::vector<std::pair<float, int>> movable;
    for (const int vertex : layer) {
        const std::vector<int>& neighbours = graph.vertices[size_t(vertex)].*side;
        float sum = 0;
        for (const int neighbour : neighbours) {
            sum += float(graph.vertices[size_t(neighbour)].place);
        }
        if (!neighbours.empty()) {
            movable.emplace_back(sum / float(neighbours.size()), vertex);
        }
    }
    std::ranges::stable_sort(movable, {}, &std::pair<float, int>::first);
    auto next = movable.begin();
    for (int& vertex : layer) {
        if (!(graph.vertices[size_t(vertex)].*side).empty()) {
            vertex = (next++)->second;
        }
    }
    graph.renumber(layer);
}

} // namespace

void LayeredGraph::renumber(const std::vector<int>& layer)
{
    for (size_t place = 0; place < layer.size(); ++place) {
        vertices[size_t(layer[place])].place = int(place);
    }
}

int LayeredGraph::add(int layer)
{
    layers.resize(std::max(layers.size(), size_t(layer) + 1));
    vertices.push_back({.layer = layer, .place = int(layers[size_t(layer)].size())});
    layers[size_t(layer)].push_back(int(vertices.size()) - 1);
    return int(vertices.size()) - 1;
}

void LayeredGraph::join(int earlier, int later)
{
    vertices[size_t(earlier)].after.push_back(later);
    vertices[size_t(later)].before.push_back(earlier);
}

size_t LayeredGraph::crossings() const
{
    size_t total = 0;
    for (size_t index = 0; index + 1 < layers.size(); ++index) {
        // A Fenwick tree counts the edges so far that end further down.
        const int width = int(layers[index + 1].size());
        std::vector<size_t> tree(size_t(width) + 1);
        for (const int vertex : layers[index]) {
            for (const int end : vertices[size_t(vertex)].after) {
                for (int at = width - 1 - vertices[size_t(end)].place; at > 0; at -= at & -at) {
                    total += tree[size_t(at)];
                }
            }
            for (const int end : vertices[size_t(vertex)].after) {
                for (int at = width - vertices[size_t(end)].place; at <= width; at += at & -at) {
                    ++tree[size_t(at)];
                }
            }
        }
    }
    return total;
}

void LayeredGraph::untangle()
{
    // A pass of sifting compares every edge with every other.
    double edges = 1;
    for (const Vertex& vertex : vertices) {
        edges += vertex.before.size() == 1 && vertex.after.size() == 1
                     ? 0
                     : 1 + double(vertex.after.size());
    }
    const int passes = int(std::min(4e6 / (edges * edges), 60.0));
    const int starts = std::clamp(passes / 10, 1, 6);
    auto best = std::pair(crossings(), layers);
    const auto keepIfBest = [&] {
        if (const size_t count = crossings(); count < best.first) {
            best = {count, layers};
        }
    };
    Random random(0, 0, 0, "layout");
    for (int start = 0; start < starts && best.first > 0; ++start) {
        for (auto& layer : layers) {
            for (size_t left = layer.size(); start > 0 && left > 1; --left) {
                std::swap(layer[left - 1], layer[random.below(left)]);
            }
            renumber(layer);
        }
        for (int sweep = 0; sweep < 8; ++sweep) {
            const bool forward = (sweep + start) % 2 == 0;
            for (size_t step = 1; step < layers.size(); ++step) {
                sortByBarycentre(*this, layers[forward ? step : layers.size() - 1 - step],
                                 forward ? &Vertex::before : &Vertex::after);
            }
            keepIfBest();
        }
        siftBlocks(*this, passes / starts);
        keepIfBest();
    }
    layers = best.second;
    for (const auto& layer : layers) {
        renumber(layer);
    }
}

void LayeredGraph::untangleAfter(std::vector<int> firstLayer)
{
    layers.front() = std::move(firstLayer);
    renumber(layers.front());
    for (int sweep = 0; sweep < 5; ++sweep) {
        const bool forward = sweep % 2 == 0;
        for (size_t step = 1; step < layers.size() - (forward ? 0 : 1); ++step) {
            sortByBarycentre(*this, layers[forward ? step : layers.size() - 1 - step],
                             forward ? &Vertex::before : &Vertex::after);
        }
    }
}

} // namespace biotope
