#include "core/rules/vm/thinking.h"

namespace biotope::rules {

void Thoughts::operator+=(const Thoughts& later)
{
    rows.insert(rows.end(), later.rows.begin(), later.rows.end());
    values.insert(values.end(), later.values.begin(), later.values.end());
}

void Thinker::sense(size_t input, std::span<const Word> values)
{
    constexpr float strongest = 1e9;
    m_senses.resize(std::max(m_senses.size(), input + 1));
    std::ranges::transform(values, m_senses[input].begin(), [&](Word value) {
        return std::clamp(float(realOf(value)), -strongest, strongest);
    });
}

void Thinker::think(const Binding::Link& brains, const Subjects& batch, const Mask& mask,
                    Thoughts& thoughts)
{
    const auto& column = static_cast<const Column<Brain>&>(*brains.own.column);
    size_t values = 0;
    m_room = 0;
    mask.forLanes([&](size_t lane) {
        const Brain& brain = column[batch.row(lane)];
        brain.prefetch();
        m_room = std::max(m_room, brain.inputCount() + brain.neuronCount());
        values += brain.inputCount() + brain.memorySize();
    });
    m_nodes.resize(std::max(m_nodes.size(), Brain::maxThoughts * m_room));
    m_outputs.resize(std::max(m_outputs.size(), batch.count * m_room));

    // In a loop only the last thought is kept.
    if (batch.count == 1 && !thoughts.rows.empty() && thoughts.rows.back() == batch.row(0)) {
        thoughts.rows.pop_back();
    } else {
        thoughts.values.resize(thoughts.values.size() + values);
    }
    float* next = std::span(thoughts.values).last(values).data();
    std::array<Brain::Thought, Brain::maxThoughts> few{};
    size_t count = 0;
    const auto finish = [&] {
        Brain::thinkTogether(std::span(few).first(std::exchange(count, 0)), false);
    };
    mask.forLanes([&](size_t lane) {
        const Brain& brain = column[thoughts.rows.emplace_back(batch.row(lane))];
        float* nodes = &m_nodes[count * m_room];
        for (size_t input = 0; input < brain.inputCount(); ++input) {
            *next++ = nodes[input] = m_senses[input][lane];
        }
        few[count++] = brain.pondering(nodes, &m_outputs[lane * m_room], next);
        next += brain.memorySize();
        if (count == few.size()) {
            finish();
        }
    });
    finish();
}

} // namespace biotope::rules
