#pragma once

#include <cstddef>
#include <vector>

namespace biotope {

/// A graph whose edges all join neighbouring layers.
struct LayeredGraph {
    struct Vertex {
        std::vector<int> before; ///< Its neighbours in the layer before.
        std::vector<int> after;
        int layer = 0;
        int place = 0; ///< Within its layer.
    };

    int add(int layer);
    void join(int earlier, int later);

    /// After a layer has been reordered.
    void renumber(const std::vector<int>& layer);

    size_t crossings() const;
    /// Reorders the layers: barycentre sweeps and then sifting, from several starts. The work is
    /// bounded, so a huge graph gets fewer starts.
    void untangle();
    /// Gives the first layer this order, and fits the others to it.
    void untangleAfter(std::vector<int> firstLayer);

    std::vector<Vertex> vertices;
    std::vector<std::vector<int>> layers;
};

} // namespace biotope
