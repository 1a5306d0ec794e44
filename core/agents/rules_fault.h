#pragma once

#include "core/agents/ids.h"
#include "core/trace/trace.h"

#include <functional>
#include <mutex>

namespace biotope {

/// Where users' rules could not go on, as Python could not have.
struct RulesFault {
    Serial population = noPopulation;
    std::optional<Id> agent;
    std::optional<std::uint64_t> step;
    std::string file;
    int line = 0;
    int column = 0;
    std::string lineText;
    std::string cause;
    Strings values;                     ///< Those of its line.
    std::shared_ptr<const Trace> trace; ///< Up to the fault; null if there is none.

    /// "fox.rules:8: step 12, fox 3: division by zero"
    std::string headline(const std::string& populationName) const;
};

/// The first agent that has reached a breakpoint in a step.
struct BreakpointHit {
    AgentKey agent;
    std::string file;
    int line = 0;
    Trace::Choice turns; ///< Those in which it did.
};

/// Its message has the headline, the line itself and the values.
class FaultError : public Error {
public:
    /// Until a World has caught it, the population has no name.
    explicit FaultError(RulesFault fault, const std::string& populationName = {});

    const RulesFault& fault() const { return m_fault; }

private:
    RulesFault m_fault;
};

/// New agents have turned out not to fit, when they were half made.
class StartRefused : public PlacedError {
public:
    using PlacedError::PlacedError;
};

/// The faults of what only looks at a population, and so cannot throw. Any thread may use it.
class FaultLog {
public:
    /// `make` is called only for the first from one source, such as a method.
    void noteInDrawing(const void* source, const std::function<RulesFault()>& make);
    std::vector<RulesFault> ofDrawing() const;

    void noteInStatistic(const std::function<RulesFault()>& make);
    std::optional<RulesFault> takeOfStatistic();

    void clear();

private:
    mutable std::mutex m_mutex;
    std::vector<std::pair<const void*, RulesFault>> m_ofDrawing;
    std::optional<RulesFault> m_ofStatistic;
};

} // namespace biotope
