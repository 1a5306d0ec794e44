#pragma once

#include "core/brain/network_graph.h"

namespace biotope {

/// A Sugiyama drawing of a network: the inputs in the first layer, the outputs in the last, and
/// every edge with a place of its own in each layer that it passes.
struct NetworkLayout {
    static constexpr float nodeRadius = 11;

    struct Node {
        size_t index; ///< In the NetworkGraph.
        size_t layer;
        Vec2 place;
    };

    struct Edge {
        size_t index;
        std::vector<Vec2> points; ///< From centre to centre.
    };

    /// With groups, which must hold every input, those keep their order and stand a little apart.
    /// An InputError if the edges would have millions of bends.
    NetworkLayout(const NetworkGraph& network, bool onlyWhatMatters,
                  std::span<const InputGroup> groups = {});

    std::vector<size_t> nodesInLayers() const;

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    Vec2 size; ///< Every place is between the origin and this.
    size_t crossings = 0;
};

} // namespace biotope
