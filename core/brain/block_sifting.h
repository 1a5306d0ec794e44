#pragma once

namespace biotope {

struct LayeredGraph;

/// Global sifting, after Bachmaier, Brandenburg, Brunner and Hübner: a long edge moves through all
/// its layers at once, which reaches orders that moving one vertex at a time cannot. Starts from
/// the graph's order, and reorders its layers.
void siftBlocks(LayeredGraph& graph, int passes);

} // namespace biotope
