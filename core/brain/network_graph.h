#pragma once

#include "core/brain/genome.h"

namespace biotope {

/// A genome's nodes and connections by their places in the order, for drawing and measuring.
struct NetworkGraph {
    enum class NodeType : std::uint8_t { Input, Hidden, Output, Constant };

    struct Node {
        NodeType role = NodeType::Input;
        Activation activation = Activation::Identity;
        float bias = 0;
        bool gates = false;
        bool matters = false; ///< Whether it can reach an output.
    };

    struct Edge {
        size_t from;
        size_t to;
        float weight;
        std::optional<size_t> gater;

        bool self() const { return from == to; }
        /// Whether it carries a value from the activation before.
        bool recurrent() const { return from > to; }
    };

    explicit NetworkGraph(const Genome& genome);

    double meanWeight() const;
    /// The share of the possible connections that exist.
    double density() const;
    /// How many independent cycles there are, self connections among them.
    size_t feedbackLoops() const;

    /// For each edge: whether it lies on a path that leads to a node or away from it.
    std::vector<bool> edgesThrough(size_t node) const;
    /// For each edge: whether, at these activations of all the nodes, it carries a good part of
    /// what reaches an output or a node that drives one.
    std::vector<bool> drivingEdges(std::span<const float> activations) const;

    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

} // namespace biotope
