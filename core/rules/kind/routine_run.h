// Runs a class's methods, and turns a stop into a fault that people can read.

#pragma once

#include "core/rules/kind/parallel_run.h"
#include "core/rules/kind/script.h"

namespace biotope::rules {

/// One method of one class, about to run.
struct RoutineRun {
    const Script& script;
    const Script::Routine& routine;
    Situation situation;

    /// For one that changes things. It throws a FaultError.
    Effects change(const Subjects& subjects, PendingColumns& pending) const;
    /// A statistic's value; of vectors, the length of their sum or mean. After a fault, which goes
    /// into the population's log, it has no value.
    double measure(Method::Summary summary, const std::vector<bool>* among = nullptr) const;
    /// One for each row, which has no value where it is None. It throws a FaultError.
    std::vector<double> valueOfEach() const;

    /// Of those that count. Nothing after a fault, which goes into the log.
    std::vector<double> values() const;
    /// Adds what it would do for one agent, and changes nothing. It ends at any of the stops.
    void trace(const Subjects& subject, Trace& into,
               std::vector<Instrumentation::Stop> stops = {}) const;
    /// Makes the trace one of this agent, unless it is already.
    void beginTrace(Row row, Trace& trace) const;

    /// It throws a FaultError if the program reads a `count` that is not the number of the living.
    void checkCounts(const Binding& binding) const;

    /// `program` is the routine's, or the same with instruments.
    RulesFault faultAt(const Stop& stop, const Program& program) const;
    RulesFault faultAt(const Stop& stop) const { return faultAt(stop, routine.program); }
};

std::string countIsNotTheLiving(const std::string& className);
/// With the values of the trace's last line.
RulesFault withTrace(RulesFault fault, Trace upToIt);

/// One that is no single agent's.
RulesFault faultOf(const Module& module, const AgentStore& agents, SourcePos pos,
                   std::string cause);

} // namespace biotope::rules
