#pragma once

#include "core/brain/genome.h"

namespace biotope {

/// A genome's nodes and connections by their places in the order, for drawing and measuring.
struct NetworkGraph {
    enum class Role : std::uint8_t { Input, Hidden, Output, Constant };

    struct Node {
        Role role = Role::Input;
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

    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

} // namespace biotope
