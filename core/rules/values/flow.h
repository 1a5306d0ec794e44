#pragma once

#include "core/rules/values/joining.h"

namespace biotope::rules {

/// Follows the ways through branches, loops and calls, and what each name stands for on them. Where
/// ways meet, a name that differs between them gets a variable, which each way sets.
class Flow {
public:
    using Slots = std::map<std::string, Value>;
    using Body = std::function<void()>;
    enum class Exit : std::uint8_t { Break, Continue, Return };

    Flow(Builder& code, const Joining& joining) : m_code(code), m_joining(joining) {}

    /// False after an exit, until ways meet again. The accessors then have nothing to give.
    bool live() const { return m_live; }
    Slots& locals() { return m_path.locals; }
    /// Something that outlasts a call, such as a column. It is `initial` until it is set.
    Value own(const std::string& name, const Value& initial);
    void setOwn(const std::string& name, const Value& value) { m_path.own[name] = value; }
    /// Those that may have been set.
    const Slots& changed() const { return m_path.own; }
    /// A name for a local that no rules can spell.
    std::string hiddenName() { return '#' + toText(m_hidden++); }
    int loopDepth() const { return m_loops; }
    /// Whether a loop within so many others is being translated for the first time, as its first
    /// round. What is made then is dropped, and may have narrower types than in the end.
    bool isRehearsing(int outerLoops) const { return m_rehearsed > outerLoops; }

    void branch(Register truth, const Body& ifTrue, const Body& ifFalse);
    Value choose(Register truth, const std::function<Value()>& ifTrue,
                 const std::function<Value()>& ifFalse);
    /// `body` is given the number of the round, and may be translated several times. `fuelSite` is
    /// as for Op::Loop.
    void loop(Register count, int fuelSite, const std::function<void(Register)>& body);
    /// Writes the body out for each round instead, so that constants stay constants.
    void unroll(Word count, const std::function<void(Register)>& body);
    /// Runs a function's body with locals of its own, and gives what it returns.
    Value call(Slots arguments, const Body& body);
    void leave(Exit exit);
    void leaveWith(const Value& result);

private:
    using Block = Builder::Block;

    struct Path {
        Slots locals;
        Slots own;
        Block* block = nullptr; ///< Where it has ended.
    };

    using Paths = std::vector<Path>;
    static constexpr std::array<Slots Path::*, 2> groups{&Path::locals, &Path::own};

    /// Adds the present way to `paths`, if there is one.
    void endInto(Paths& paths);
    /// What a name stands for on a way that may never have set it.
    const Value& valueOn(const Path& path, Slots Path::* group, const std::string& name) const;
    /// A new variable for each part of a shape that varies.
    Value withVariables(Value shape);
    void join(const Paths& paths);
    void joinBySelecting(Register truth, const Path& first, const Path& second);
    /// Everything in `body` that takes this exit goes on after it.
    void scope(Exit exit, const Body& body);
    void endScope(Exit exit, Block& block, Paths outer);
    /// Widens the shapes to hold the present values. Says whether any has changed.
    bool widen(Path& shapes);
    /// Sets, all at once, the variables of `start` where the shapes vary.
    void setVariables(const Path& shapes, const Path& start, const Path& values);

    Builder& m_code;
    const Joining& m_joining;
    Path m_path;
    bool m_live = true;
    std::array<Paths, 3> m_exits;
    Slots m_initial;
    int m_hidden = 0;
    int m_loops = 0;
    int m_rehearsed = 0; ///< The depth of the innermost such loop.
};

/// A local that no rules can name, such as the sum so far.
class HiddenLocal {
public:
    HiddenLocal(Flow& flow, const Value& initial) : m_flow(flow), m_name(flow.hiddenName())
    {
        set(initial);
    }

    Value get() const { return m_flow.locals().at(m_name); }
    void set(const Value& value) const { m_flow.locals()[m_name] = value; }
    /// Its last use.
    Value take() const { return m_flow.locals().extract(m_name).mapped(); }

private:
    Flow& m_flow;
    std::string m_name;
};

} // namespace biotope::rules
