#include "core/rules/vm/thinking.h"

namespace biotope::rules {

void Thoughts::operator+=(const Thoughts& later)
{
    rows.insert(rows.end(), later.rows.begin(), later.rows.end());
    values.insert(values.end(), later.values.begin(), later.values.end());
}

void Thinker::sense(size_t lane, size_t input, double value)
{
    constexpr double strongest = 1e9;
    m_lanes.resize(std::max(m_lanes.size(), lane + 1));
    std::vector<float>& nodes = m_lanes[lane].nodes;
    nodes.resize(std::max(nodes.size(), input + 1));
    nodes[input] = float(std::clamp(value, -strongest, strongest));
}

void Thinker::think(const Binding::Link& brains, size_t lane, Row row, Thoughts& thoughts)
{
    const Brain& brain = static_cast<const Column<Brain>&>(*brains.own.column)[row];
    const size_t inputs = brain.inputCount();
    auto& [nodes, outputs] = m_lanes[lane];
    nodes.resize(inputs + brain.neuronCount());
    outputs.resize(brain.neuronCount());
    // In a loop only the last thought is kept.
    const bool again = !thoughts.rows.empty() && thoughts.rows.back() == row;
    thoughts.values.resize(thoughts.values.size() + (again ? 0 : inputs + brain.memorySize()));
    thoughts.rows.resize(thoughts.rows.size() + (again ? 0 : 1), row);
    const auto own = std::span(thoughts.values).last(inputs + brain.memorySize());
    std::copy_n(nodes.begin(), inputs, own.begin());
    brain.ponder(nodes, outputs, own.subspan(inputs));
}

} // namespace biotope::rules
