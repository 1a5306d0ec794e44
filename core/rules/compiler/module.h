#pragma once

#include "core/base/parameter.h"
#include "core/rules/syntax/syntax.h"
#include "core/rules/values/value.h"

#include <deque>
#include <functional>
#include <map>

namespace biotope::rules {

inline constexpr size_t maxAgents = 4'000'000;

/// A value that is known before any step.
struct Constant {
    Type type = Type::None;
    std::vector<Word> parts;
    std::string text;
    SourcePos pos;

    double number(size_t part = 0) const;
};

/// What param(), state() or gene() declares.
struct Member {
    enum Form : std::uint8_t { Param, State, Gene };

    Form form = Param;
    std::string name;
    SourcePos pos;
    Type type = Type::Real;
    double initial = 0;
    std::optional<Range> range;
    std::string help;
    bool declared = true; ///< Otherwise it is a parameter that every such class has.
};

struct Method {
    enum Summary : std::uint8_t { Plain, Mean, Total };

    const Syntax* syntax = nullptr;
    Summary summary = Plain;

    const std::string& name() const { return (*syntax)[0].text; }
    SourcePos pos() const { return (*syntax)[0].pos; }
    size_t parameters() const { return syntax->size() - 2; }
};

struct Class {
    enum Base : std::uint8_t { Agent, Field, Trait };

    Base base = Agent;
    std::string name;
    SourcePos pos;
    std::vector<Member> members;
    std::vector<Method> methods;
    std::map<std::string, Constant> constants;

    /// As scenarios call it.
    std::string key() const { return lowerCase(name); }
    /// The parameter that says how much its genes change.
    std::string mutationKey() const { return base == Trait ? key() + "_mutation" : "mutation"; }
    /// These give null if there is none.
    const Member* member(const std::string& wanted) const;
    const Method* method(const std::string& wanted) const;
    /// Of members, methods and constants.
    Strings names() const;
};

/// All that a world's files declare. They share their names.
struct Module {
    static constexpr size_t maxClasses = 32;
    static constexpr size_t maxNames = 100; ///< In a class.

    std::vector<RulesFile> files;
    std::deque<Syntax> trees;
    std::vector<Class> classes;
    std::map<std::string, const Syntax*> functions;
    std::map<std::string, Constant> constants;

    /// The first that was not so grave that nothing could be declared. Stored worlds open with it.
    std::optional<CompileError> mistake;

    const Class* find(const std::string& name) const;
    Strings names() const;
    /// Runs `work`, and keeps its CompileError as the mistake. False if there was one.
    bool attempt(const std::function<void()>& work);
};

} // namespace biotope::rules
