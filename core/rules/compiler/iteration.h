// Going through groups: classes, what searches find, links, lists, ranges and generators.
#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

using Visit = std::function<void(const Value&)>;

/// Makes a loop. `burnsFuel` is for one whose length the world does not limit.
void repeat(Translation& method, Register count, bool burnsFuel, SourcePos pos,
            const std::function<void(Register round)>& body);

/// Runs `visit` for each of a group. In a turn it passes over those that have died.
void iterate(Translation& method, const Value& group, SourcePos pos, const Visit& visit);

/// A group as it is written: a generator, whose values are made as they are needed, or any other.
class Source {
public:
    Source(Translation& method, const Syntax& syntax);
    Source(Translation& method, Value group, SourcePos pos);

    /// Null for a generator.
    const Value* plain() const { return m_generator == nullptr ? &m_first : nullptr; }
    /// What it runs over first.
    const Value& first() const { return m_first; }
    SourcePos pos() const { return m_pos; }

    /// It ends early where `isDone` gives a truth that holds.
    void forEach(const Visit& visit, const std::function<Register()>& isDone = {}) const;

    /// As a group that sizeOf() and memberOf() take.
    Value indexable() const;
    /// As a new list, which nothing else has.
    Value listed() const;

private:
    void generate(size_t clause, const Visit& visit,
                  const std::function<void()>& leaveIfDone) const;

    Translation& m_method;
    const Syntax* m_generator = nullptr;
    Value m_first;
    SourcePos m_pos;
};

/// Of a comprehension, or of list(): a List if its length is known, and otherwise a Crowd.
Value listOf(Translation& method, const Syntax& group);

/// These two are for a sequence, a Crowd, a Range or a class. The index is under the size.
Register sizeOf(Translation& method, const Value& group, SourcePos pos);
Value memberOf(Translation& method, const Value& group, Register index, SourcePos pos);

/// The list that an operation has filled with agents or cells. `reals` more parts follow each
/// reference: 2 for an offset, or 1 for a weight.
Value crowdOf(Translation& method, Register length, int populationRef, size_t reals = 0);

/// Runs `work` with these locals put aside, and then brings them back.
void hiding(Translation& method, const Strings& names, const std::function<void()>& work);

} // namespace biotope::rules
