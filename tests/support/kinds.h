#pragma once

#include "core/behaviour/behaviour.h"

namespace biotope {

/// A kind made of plain values, as a file could describe one: still blobs whose `mass` grows at the
/// rate `growth`.
inline KindSpec growingKind(const std::string& name)
{
    struct Growing : Behaviour {
        Growing(ColumnHandle<float> column, ParameterHandle parameter)
            : mass(column), growth(parameter)
        {
        }
        void act(const ActContext& context) override
        {
            for (float& each : context[mass].values()) {
                each += context[growth] * context.dt;
            }
        }
        ColumnHandle<float> mass;
        ParameterHandle growth;
    };

    KindSpec kind{name, upperCase(name)};
    const auto count =
        kind.parameters.whole("count", "Count", "How many.", {40, {0, 100}, {0, 1000}});
    const auto growth =
        kind.parameters.real("growth", "Growth", "How fast.", {6, {0, 10}, {0, 100}});
    const auto mass = kind.columns.add<float>({.name = "mass", .label = "Mass", .initial = 1});
    kind.capacity = {1000, 40, {{count}}};
    kind.founding.count = count;
    kind.statistics = {{"mass_total", "Mass, total", "The mass of all.", true}};
    kind.measure = [mass](const Context& context) {
        double total = 0;
        for (const float each : context[mass].values()) {
            total += each;
        }
        return Measurements{{"mass_total", total}};
    };
    kind.makeBehaviour = [mass, growth] { return std::make_unique<Growing>(mass, growth); };
    kind.anatomy.body = [](const AgentStore&) { return BodyPlan{{9}, 9}; };
    kind.anatomy.grazed = true;
    kind.anatomy.food = [mass](const AgentStore& agents, size_t row) { return agents[mass][row]; };
    kind.appearance.colour = Colour::hex(0xff00ff);
    kind.appearance.draw = [](const AgentStore& agents, const Style& style, Rows rows,
                              Sprite* sprites) {
        for (size_t row = rows.begin; row < rows.end; ++row) {
            *sprites++ = {.place = agents.place(row), .radius = 9, .colour = style.colour};
        }
    };
    return kind;
}

} // namespace biotope
