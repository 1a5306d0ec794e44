#pragma once

#include "core/rules/syntax.h"
#include "core/rules/value.h"

#include <deque>

namespace biotope::rules {

inline constexpr size_t usualMaxCount = 100000;

/// A value that is known before any step.
struct Constant {
    Type type = Type::None;
    std::vector<Word> parts;
    QString text;

    double number(size_t part = 0) const;
};

/// What param(), state() or gene() declares.
struct Member {
    enum Form : std::uint8_t { Param, State, Gene };

    Form form = Param;
    QString name;
    Spot spot;
    Type type = Type::Real;
    double initial = 0;
    std::optional<Range> range;
    QString help;
};

struct Method {
    enum Summary : std::uint8_t { Plain, Mean, Total };

    const Syntax* syntax = nullptr;
    Summary summary = Plain;

    const QString& name() const { return (*syntax)[0].text; }
    Spot spot() const { return (*syntax)[0].spot; }
    size_t parameters() const { return syntax->size() - 2; }
};

struct Class {
    enum Base : std::uint8_t { Agent, Field, Trait };

    Base base = Agent;
    QString name;
    Spot spot;
    std::vector<Member> members;
    std::vector<Method> methods;
    std::map<QString, Constant> constants;

    /// As scenarios call it.
    QString key() const { return name.toLower(); }
    /// The parameter that says how much its genes change.
    QString mutationKey() const { return base == Trait ? key() + "_mutation" : "mutation"; }
    /// These give null if there is none.
    const Member* member(const QString& wanted) const;
    const Method* method(const QString& wanted) const;
    /// Of members, methods and constants.
    QStringList names() const;
};

/// All that a world's files declare. They share their names.
struct Module {
    static constexpr size_t maxClasses = 32;
    static constexpr qsizetype maxNames = 100; ///< In a class.

    std::deque<Syntax> trees;
    std::vector<Class> classes;
    std::map<QString, const Syntax*> functions;
    std::map<QString, Constant> constants;

    const Class* find(const QString& name) const;
    QStringList names() const;
};

} // namespace biotope::rules
