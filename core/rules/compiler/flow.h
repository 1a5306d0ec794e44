#pragma once

#include "core/rules/compiler/value.h"

namespace biotope::rules {

/// Turns branches, loops and calls into straight code. All the agents of a batch run both sides of
/// an `if`, each side under a mask, and afterwards each agent keeps the values of its own side.
class Flow {
public:
    using Slots = std::map<std::string, Value>;
    using Body = std::function<void()>;
    enum class Exit : std::uint8_t { Break, Continue, Return };

    explicit Flow(const Arithmetic& arithmetic);

    /// False after an exit that everybody has taken. The accessors then have nothing to give.
    bool live() const { return m_path.has_value(); }
    /// Those who are running this line.
    Register mask() const { return m_path->mask; }
    Slots& locals() { return m_path->locals; }
    /// Something that outlasts a call, such as a column. It is `initial` until it is set.
    Value own(const std::string& name, const Value& initial);
    void setOwn(const std::string& name, const Value& value) { m_path->own[name] = value; }
    /// Those that anybody may have set.
    const Slots& changed() const { return m_path->own; }
    /// A name for a local that no rules can spell.
    std::string hiddenName() { return '#' + toText(m_hidden++); }

    void branch(Register truth, const Body& ifTrue, const Body& ifFalse);
    Value choose(Register truth, const std::function<Value()>& ifTrue,
                 const std::function<Value()>& ifFalse);
    /// Writes the body out once for each round.
    void repeat(size_t rounds, const std::function<void(size_t round)>& body);
    /// Runs the body for each of a Crowd, which it is given as an Other.
    void forEach(const Value& crowd, const std::function<void(const Value&)>& body);
    /// Runs a function's body with locals of its own, and gives what it returns.
    Value call(Slots arguments, const Body& body);
    void leave(Exit exit);
    void leaveWith(const Value& result);

private:
    struct Path {
        Register mask;
        Slots locals;
        Slots own;
    };
    using MaybePath = std::optional<Path>;

    MaybePath join(MaybePath first, MaybePath second) const;
    MaybePath& exits(Exit exit) { return m_exits[size_t(exit)]; }
    /// A round of forEach(), after which those who left have their two flags set.
    Path runRound(Path start, const std::string& stopped, const std::string& returned,
                  const Body& body);
    /// Adds to `changing` the slots that a round has changed or widened. Says whether there were
    /// any.
    bool noteChanges(const Slots& before, const Slots& after, Slots& changing) const;

    const Arithmetic& m_arithmetic;
    Builder& m_code;
    MaybePath m_path;
    std::array<MaybePath, 3> m_exits;
    Slots m_initial;
    int m_hidden = 0;
    size_t m_departures = 0;
};

} // namespace biotope::rules
