#pragma once

#include "core/rules/kind/routine_run.h"
#include "core/rules/maths/distributions.h"
#include "core/scenario/society.h"

namespace biotope::rules {

/// Runs methods for one agent after another, each on the world as the last one has left it. It
/// lasts no longer than the rows stay in their order, and holds no state. It throws a FaultError.
class Stage final : public Changes {
public:
    /// Stages of one step differ in their salt, and so in their random numbers.
    explicit Stage(Society& society, size_t salt = 0);
    ~Stage() override;
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    size_t populationOf(const AgentStore& agents) const;

    /// Does nothing for one that has died.
    void run(const Script& script, const Script::Routine& routine, Who who, double meal = 0);
    /// The same for each of them, which is quicker.
    void runEach(const Script& script, const Script::Routine& routine,
                 std::span<const Who> members);
    /// In the order of their lots.
    void perform(std::vector<Deed> deeds);

    void add(Who who, const Attribute& state, Word amount) override;
    void relocate(Who who, Vec2 place) override;
    bool occupy(Who who, size_t field, std::optional<Row> cell, std::uint64_t key) override;
    void kill(Who who) override;
    double eat(Who eater, Who prey) override;
    void feed(Who who, double food) override;
    std::optional<Who> breed(Who parent, Row mate, std::span<const Provision> states,
                             SourcePos pos) override;
    std::optional<Who> spawn(size_t population, std::optional<Vec2> place,
                             std::span<const Provision> states, SourcePos pos) override;
    void connect(Who holder, Who other, const Attribute& links, bool isMutual,
                 std::optional<double> weight) override;

private:
    struct Cast {
        ActContext context;
        ViewContext view;
        Scripts scripts;
        size_t room; ///< Up to so many rows, its columns stay where they are in memory.
        std::optional<size_t> limit; ///< Its `max_count`, once it has made room.
    };
    class Runner;

    AgentStore& agentsOf(Who who) const { return m_casts[who.population].context.agents; }
    Runner& runnerOf(const Script& script, const Script::Routine& routine, size_t population);
    /// Runs a method of each of its classes that has it.
    void runAll(std::optional<Script::Routine> Script::* method, Who who, double meal = 0);
    /// Makes room for one more. False at a `max_count`.
    bool admit(size_t population, SourcePos pos);
    void provide(Who who, std::span<const Provision> states) const;

    Society& m_society;
    size_t m_salt;
    std::vector<Cast> m_casts;
    Census m_census;
    std::vector<std::unique_ptr<Runner>> m_runners;
    std::map<const AnyColumn*, size_t> m_linkEnds; ///< Of the links that have been changed.
    std::uint64_t m_turns = 0;
};

} // namespace biotope::rules
