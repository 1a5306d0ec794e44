#include "core/brain/block_sifting.h"
#include "core/brain/layered_graph.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace biotope {
namespace {

/// A vertex, or a chain of vertices without branches.
struct Block {
    int first = 0; ///< Its first and last layers.
    int last = 0;
    std::vector<int> before;
    std::vector<int> after;
    float height = 0;
};

class Sifter {
public:
    explicit Sifter(const LayeredGraph& graph) : m_blockOf(graph.vertices.size())
    {
        const auto isLink = [&](int vertex) {
            return graph.vertices[size_t(vertex)].before.size() == 1 &&
                   graph.vertices[size_t(vertex)].after.size() == 1;
        };
        for (const auto& layer : graph.layers) {
            for (const int index : layer) {
                const LayeredGraph::Vertex& vertex = graph.vertices[index];
                const bool continues = isLink(index) && isLink(vertex.before.front());
                const int block = m_blockOf[index] =
                    continues ? m_blockOf[size_t(vertex.before.front())] : int(m_blocks.size());
                if (!continues) {
                    m_blocks.push_back({.first = vertex.layer});
                }
                m_blocks[size_t(block)].last = vertex.layer;
                m_blocks[size_t(block)].height +=
                    (float(vertex.place) + 0.5F) / float(layer.size());
                for (const int neighbour : continues ? std::vector<int>() : vertex.before) {
                    m_blocks[size_t(block)].before.push_back(m_blockOf[size_t(neighbour)]);
                    m_blocks[size_t(m_blockOf[size_t(neighbour)])].after.push_back(block);
                }
            }
        }
        m_order.resize(m_blocks.size());
        m_rank.resize(m_blocks.size());
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::stable_sort(m_order, {}, [&](int index) {
            const Block& block = m_blocks[index];
            return block.height / float(block.last - block.first + 1);
        });
    }

    /// Returns whether anything improved.
    bool pass()
    {
        int gained = 0;
        for (const int block : std::vector(m_order)) {
            gained += sift(block);
        }
        return gained > 0;
    }

    void applyTo(LayeredGraph& graph)
    {
        rank();
        for (auto& layer : graph.layers) {
            std::ranges::sort(
                layer, {}, [&](int vertex) { return m_rank[size_t(m_blockOf[size_t(vertex)])]; });
            graph.renumber(layer);
        }
    }

private:
    /// Even, which leaves the odd ranks between them for the block that moves.
    void rank()
    {
        for (size_t place = 0; place < m_order.size(); ++place) {
            m_rank[size_t(m_order[place])] = 2 * int(place);
        }
    }

    int sift(int moving)
    {
        const auto home = std::ranges::find(m_order, moving) - m_order.begin();
        m_order.erase(m_order.begin() + home);
        rank();
        std::ptrdiff_t best = 0;
        int cost = 0;
        int least = 0;
        int atHome = 0;
        for (std::ptrdiff_t place = 0; place < std::ssize(m_order); ++place) {
            m_rank[size_t(moving)] = 2 * int(place) - 1;
            cost += costOfPassing(moving, m_order[size_t(place)]);
            if (cost <= least) {
                least = cost;
                best = place + 1;
            }
            atHome = place + 1 == home ? cost : atHome;
        }
        m_order.insert(m_order.begin() + best, moving);
        return atHome - least;
    }

    /// Two blocks run side by side except where the layers that they share begin and end.
    int costOfPassing(int moving, int other) const
    {
        const Block& a = m_blocks[size_t(moving)];
        const Block& b = m_blocks[size_t(other)];
        const int first = std::max(a.first, b.first);
        const int last = std::min(a.last, b.last);
        if (first > last) {
            return 0;
        }
        using Ends = std::span<const int>;
        const auto newlyCrossed = [&](Ends ours, Ends theirs) {
            int change = 0;
            for (const int our : ours) {
                for (const int their : theirs) {
                    change += std::clamp(m_rank[size_t(their)] - m_rank[size_t(our)], -1, 1);
                }
            }
            return change;
        };
        return newlyCrossed(a.first == first ? Ends(a.before) : Ends(&moving, 1),
                            b.first == first ? Ends(b.before) : Ends(&other, 1)) +
               newlyCrossed(a.last == last ? Ends(a.after) : Ends(&moving, 1),
                            b.last == last ? Ends(b.after) : Ends(&other, 1));
    }

    std::vector<int> m_blockOf;
    std::vector<Block> m_blocks;
    std::vector<int> m_order;
    std::vector<int> m_rank;
};

} // namespace

void siftBlocks(LayeredGraph& graph, int passes)
{
    Sifter sifter(graph);
    for (bool improving = true; improving && passes > 0; --passes) {
        improving = sifter.pass();
    }
    sifter.applyTo(graph);
}

} // namespace biotope
