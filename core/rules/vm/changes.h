#pragma once

#include "core/rules/census/link_set.h"
#include "core/rules/ir/program.h"

namespace biotope::rules {

/// The value that a call gives to a newcomer's state.
struct Provision {
    const Attribute* attribute;
    Word value;
};

/// What rules can do to the world at once: in a turn, or when all have stepped together.
class Changes {
public:
    Changes() = default;
    virtual ~Changes() = default;
    Changes(const Changes&) = delete;
    Changes& operator=(const Changes&) = delete;

    virtual void add(Who who, const Attribute& state, Word amount) = 0;
    virtual void relocate(Who who, Vec2 place) = 0;
    /// Moves it to a cell of a field if that is empty, or else, without one, to any by the key.
    virtual bool occupy(Who who, size_t field, std::optional<Row> cell, std::uint64_t key) = 0;
    virtual void kill(Who who) = 0;
    /// Gives the food.
    virtual double eat(Who eater, Who prey) = 0;
    virtual void feed(Who who, double food) = 0;
    /// These two give nothing at a `max_count`. `pos` is that of the call.
    virtual std::optional<Who> breed(Who parent, Row mate, std::span<const Provision> states,
                                     SourcePos pos) = 0;
    virtual std::optional<Who> spawn(size_t population, std::optional<Vec2> place,
                                     std::span<const Provision> states, SourcePos pos) = 0;
    /// Without a weight, it removes the link.
    virtual void connect(Who holder, Who other, const Attribute& links, bool isMutual,
                         std::optional<double> weight) = 0;

    /// `start` is being run again for the sake of new columns, and must change nothing else.
    bool isRehearsal = false;
};

/// A change that has been put off until all have stepped.
struct Deed {
    std::function<void(Changes&)> perform;
    std::uint64_t lot = 0; ///< Those that have none come first, in their order.
    Row parent = noRow;    ///< Of a birth.
};

} // namespace biotope::rules
