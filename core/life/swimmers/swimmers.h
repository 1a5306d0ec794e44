#pragma once

#include "core/behaviour/behaviour.h"
#include "core/body/stroke.h"
#include "core/brain/brain.h"
#include "core/life/swimmers/parameters.h"

namespace biotope::swimmers {

struct Columns : MovingSchema {
    static constexpr Range unitRange{-1, 1};
    static constexpr Range distances{-1e9, 1e9};

    ColumnHandle<float> heading = addHeading();
    ColumnHandle<float> energy = add<float>({"energy", Text::mark("Energy")});
    ColumnHandle<float> age = addAge();
    ColumnHandle<std::int32_t> generation = addGeneration();
    ColumnHandle<Id> parent = addParent();
    ColumnHandle<std::int32_t> children = addChildren();
    ColumnHandle<Id> species = addSpecies();
    ColumnHandle<float> frequency =
        add<float>({"frequency", Text::mark("Frequency"), ColumnRole::Gene, {0.2, 2}, 1});
    /// The net distance of its latest whole five seconds, or of its life so far, a second.
    ColumnHandle<float> pace =
        add<float>({"pace", Text::mark("Net speed"), ColumnRole::Trait, {0, 1e9}});
    // These three only repeat what the body says, for tables and the inspector.
    ColumnHandle<std::int32_t> segments = add<std::int32_t>({"segments", Text::mark("Segments")});
    ColumnHandle<std::int32_t> pairs = add<std::int32_t>({"pairs", Text::mark("Pairs")});
    ColumnHandle<float> length = add<float>({"length", Text::mark("Length")});
    ColumnHandle<float> clock = addInternal<float>("clock", {-4, 4});
    ColumnHandle<float> steer = addInternal<float>("steer", unitRange);
    ColumnHandle<float> effort = addInternal<float>("effort", {0, 1});
    /// Its speed along its heading, smoothed over a second or two.
    ColumnHandle<float> headway = addInternal<float>("headway", distances);
    /// How far it has swum in the five seconds that are under way.
    ColumnHandle<float> swumX = addInternal<float>("swum_x", distances);
    ColumnHandle<float> swumY = addInternal<float>("swum_y", distances);
    ColumnHandle<float> swumSeconds = addInternal<float>("swum_seconds", {0, 6});
    ColumnHandle<std::uint8_t> blind = addBlindness();
    ColumnHandle<Body> body = addInternal<Body>("body");
    ColumnHandle<Brain> brain = addInternal<Brain>("brain");

    ColumnHandle<Body> founderBody = addInternal<Body>("founder_body", anyValue, Per::Group);
    ColumnHandle<Id> restarts = add<Id>({"restarts"}, Per::Population);
};
inline const Columns column;

/// What a swimmer senses, with x ahead and y to its right.
struct Percept {
    static constexpr std::uint32_t inputCount = 8;

    float reach = 0;
    std::optional<Vec2> food; ///< The nearest, which may be prey.
    std::optional<Vec2> threat;
    std::array<float, 2> walls{}; ///< How near they are, ahead on the left and on the right.

    void encode(std::span<float> inputs) const;
};

/// What a brain's two outputs ask for.
struct Intent {
    explicit Intent(const std::array<float, 2>& outputs)
        : steer(std::clamp(outputs[0], -1.F, 1.F)),
          effort(0.6F + 0.4F * std::clamp(outputs[1], -1.F, 1.F))
    {
    }

    float steer;
    float effort;
};

/// Jointed creatures that move only by pushing on the water. docs/models.md gives their rules.
class Swimmers final : public Behaviour {
public:
    std::vector<Claim> claim(const SenseContext& context) override;
    void digest(const ActContext& context, const Claim& meal) override;
    void sense(const SenseContext& context) override;
    void act(const ActContext& context) override;
    void whenEmpty(const ActContext& context) override;

private:
    std::vector<std::array<float, 2>> m_outputs;
    PerWorker<std::vector<float>> m_nodes;
};

Percept perceive(const ViewContext& context, size_t row, Nearby& near);
Probe probe(const Settings& settings, const Heredity& heredity);
void reproduce(const ActContext& context);
/// Fills in what follows from the body of each, and puts it into a species near its `relative`'s.
void takeShape(const ActContext& context, Rows rows, const std::function<Id(size_t)>& relative);
Appearance appearance();

} // namespace biotope::swimmers
