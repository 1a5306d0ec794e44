// Every operation of the intermediate form, with its types and its properties.

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace biotope::rules {

/// What may be done with an operation.
enum class Purity : std::uint8_t {
    Cheap,   ///< It follows from its inputs, and is worth doing for those who need it not.
    Costly,  ///< It follows from its inputs, and runs in vectors.
    Slow,    ///< It follows from its inputs, and runs lane by lane.
    Uniform, ///< It is the same for all agents.
    Reading, ///< It reads the world, and any inputs are safe.
    Guarded, ///< It reads the world, and only for those who reach it.
    Effect,
    Control,
};

// Each row has the name, the purity, and the types of the inputs and then of the outputs: T is a
// truth, I a whole number or a truth, R a float, and A any of them. `a` and `b` are the
// instruction's own two numbers. No arithmetic fails: a Require goes before or after it.
// clang-format off
#define BIOTOPE_ARITHMETIC(OP) \
    OP(Select, Cheap, "TAA>A") \
    OP(Add, Cheap, "RR>R") \
    OP(Subtract, Cheap, "RR>R") \
    OP(Multiply, Cheap, "RR>R") \
    OP(Divide, Costly, "RR>R") \
    OP(FloorDivide, Slow, "RR>R") \
    OP(Modulo, Slow, "RR>R") \
    OP(Power, Slow, "RR>R") \
    OP(Cube, Costly, "R>R") \
    OP(FourthPower, Costly, "R>R") \
    OP(Negate, Cheap, "R>R") \
    OP(Absolute, Cheap, "R>R") \
    OP(Floor, Cheap, "R>R") \
    OP(Round, Cheap, "R>R")            /* Halves go to the even. */ \
    OP(Root, Costly, "R>R") \
    OP(Exponential, Costly, "R>R") \
    OP(Logarithm, Costly, "R>R") \
    OP(Sine, Costly, "R>R") \
    OP(Cosine, Costly, "R>R") \
    OP(Tangent, Slow, "R>R") \
    OP(ArcSine, Slow, "R>R") \
    OP(ArcCosine, Slow, "R>R") \
    OP(ArcTangent, Costly, "RR>R")     /* y, x */ \
    OP(Tanh, Slow, "R>R") \
    OP(Less, Cheap, "RR>T") \
    OP(LessOrEqual, Cheap, "RR>T") \
    OP(Equal, Cheap, "RR>T") \
    OP(Unequal, Cheap, "RR>T") \
    OP(IsFinite, Cheap, "R>T") \
    OP(AddWhole, Cheap, "II>I")        /* These three wrap around. */ \
    OP(SubtractWhole, Cheap, "II>I") \
    OP(MultiplyWhole, Cheap, "II>I") \
    OP(DivideWhole, Slow, "II>R") \
    OP(FloorDivideWhole, Slow, "II>I") \
    OP(ModuloWhole, Slow, "II>I") \
    OP(PowerWhole, Slow, "II>I") \
    OP(SumFits, Cheap, "II>T")         /* Whether the result has at most 64 bits. */ \
    OP(DifferenceFits, Cheap, "II>T") \
    OP(ProductFits, Slow, "II>T") \
    OP(PowerFits, Slow, "II>T") \
    OP(FitsReal, Cheap, "I>T")         /* Whether it is within 2^53. */ \
    OP(LessWhole, Cheap, "II>T") \
    OP(EqualWhole, Cheap, "II>T") \
    OP(RangeLength, Slow, "III>I")     /* start, stop, stride */ \
    OP(And, Cheap, "TT>T") \
    OP(Or, Cheap, "TT>T") \
    OP(Not, Cheap, "T>T") \
    OP(AndBits, Cheap, "II>I") \
    OP(OrBits, Cheap, "II>I") \
    OP(XorBits, Cheap, "II>I") \
    OP(ShiftRight, Slow, "II>I") \
    OP(Poisson, Slow, "IR>I")          /* A key and a mean. */ \
    OP(Binomial, Slow, "IIR>I")        /* A key, the trials and a chance. */ \
    OP(ToReal, Cheap, "I>R") \
    OP(ToWhole, Cheap, "R>I")          /* Towards 0. */ \
    OP(ToSingle, Cheap, "R>R")         /* Rounds to 32 bits. */ \
    OP(ToComparable, Slow, "IR>R")     /* Compares with the second just as the first does. */ \
    OP(Scramble, Costly, "II>I")       /* A key and a number give a random word. */ \
    OP(ToShare, Cheap, "I>R")          /* A random word's top 53 bits, from 0 to under 1. */ \
    OP(Between, Cheap, "RRR>R")        /* low, high, share. It never gives high. */

// Only the scalar interpreter has these. An identity is as Op::Identity gives it. Those that fill
// list b give its length. Under "together", those that change others take effect at the end.
#define BIOTOPE_SCALAR_OPERATIONS(OP) \
    OP(NewList, Effect, ">I")          /* Empties list b. */ \
    OP(Seek, Guarded, "RRRI>I")        /* As Search, of cells too, and without an identity. */ \
    OP(Gather, Guarded, ">I")          /* Fills list b with all of a. */ \
    OP(Around, Guarded, "ITI>I")       /* The cells of a: around a cell, a square?, a radius. */ \
    OP(Beside, Guarded, "ITII>I")      /* Those of a on such cells, and the field's populations. */ \
    OP(Linked, Guarded, "I>I")         /* The references and weights of an identity's links a. */ \
    OP(Part, Guarded, "II>A")          /* Part a of an item of list b, and that list's length. */ \
    OP(Push, Effect, "AAAA>")          /* Adds an item to list b. */ \
    OP(Shuffle, Effect, "II>")         /* List b by a key, and that list's length. */ \
    OP(Bisect, Guarded, "RI>I")        /* The first of rising list b that is above a number. */ \
    OP(Recall, Effect, ">A")           /* What an earlier agent has left in place a, or 0. */ \
    OP(Remember, Effect, "A>") \
    OP(SeekNearest, Guarded, "RRRI>IRR") \
    OP(SeekAlong, Guarded, "RRRR>IRR") /* As Look. */ \
    OP(Count, Guarded, ">I")           /* The living of a. */ \
    OP(Member, Guarded, "I>I")         /* One of those by its number, or -1. */ \
    OP(Find, Guarded, "II>I")          /* The one of a with an id, as an identity knows it, or -1. */ \
    OP(Refer, Reading, "I>I")          /* An identity as a reference among a, or -1. */ \
    OP(IsAlive, Guarded, "I>T")        /* An identity. */ \
    OP(IsEmpty, Guarded, "I>T")        /* A cell of a. */ \
    OP(IsOpen, Guarded, "RR>T")        /* A place. */ \
    OP(Offset, Guarded, "RRRR>RR")     /* From one place to another. */ \
    OP(HasLink, Guarded, "II>T")       /* Two identities, by links a. */ \
    OP(ComponentSize, Guarded, "I>I")  /* Of an identity, by links a. */ \
    OP(Assign, Effect, "IA>")          /* To attribute a of a reference. */ \
    OP(Gift, Effect, "IA>")            /* Adds to attribute a of an identity. b is a fault site. */ \
    OP(Relocate, Effect, "IRR>")       /* An identity. */ \
    OP(Kill, Effect, "I>") \
    OP(Devour, Effect, "II>R")         /* The eater and its prey give the food. */ \
    OP(Feed, Effect, "IR>")            /* Runs `fed`. */ \
    OP(Provide, Effect, "A>")          /* A value of attribute a for the next newcomer. */ \
    OP(Bear, Effect, "II>I")           /* A parent and a mate give the child, or -1. b is a site. */ \
    OP(Spawn, Effect, "RRT>I")         /* One of a, at a place or, if so, anywhere. */ \
    OP(Settle, Effect, "III>T")        /* An identity, a cell of a or -1 for any, and a key. */ \
    OP(Connect, Effect, "IIR>")        /* Two identities and a weight, by links a. */ \
    OP(Disconnect, Effect, "II>")

#define BIOTOPE_OPERATIONS(OP) \
    BIOTOPE_ARITHMETIC(OP) \
    OP(Constant, Uniform, ">A")        /* a is its bits. */ \
    OP(Input, Uniform, ">A")           /* a is an Input. */ \
    OP(Setting, Uniform, ">A")         /* Attribute a, a parameter of another class. */ \
    OP(GeneBounds, Uniform, ">RR")     /* Of attribute a; infinite if it is no gene. */ \
    OP(Load, Reading, ">A")            /* One's own attribute a. */ \
    OP(Fetch, Reading, "I>A")          /* Attribute a of a reference. */ \
    OP(OwnReference, Reading, ">I")    /* Among populations a. */ \
    OP(Identity, Reading, "I>I")       /* A reference among a, as a number unique in the world. */ \
    OP(CellAt, Reading, "RR>I")        /* Of the field that is populations a. */ \
    OP(Adjacent, Reading, "III>I")     /* column, row, index: that one of a neighbours, or -1. */ \
    OP(SumAdjacent, Reading, ">A")     /* Attribute a of the b cells around. */ \
    OP(Dosage, Reading, "II>I")        /* Of chromosome a: a reference, and a site. */ \
    OP(SumDosages, Reading, "I>I") \
    OP(Search, Guarded, "RRR>I")       /* x, y, radius: fills list b from a, gives its length. */ \
    OP(Item, Guarded, "I>IRR")         /* Of list b: a reference and its offset. */ \
    OP(Nearest, Guarded, "RRR>IRR")    /* x, y, radius: one of a, or -1, and its offset. */ \
    OP(Look, Guarded, "RRRR>IRR")      /* x, y, angle, reach: the first of a on the ray, or -1. */ \
    OP(Move, Guarded, "RRRR>RRRR")     /* A place and an offset, before and after the walls. */ \
    OP(Put, Guarded, "RR>RR")          /* The nearest open place. */ \
    OP(Require, Effect, "TAA>")        /* Otherwise fault site a stops it, and shows the two. */ \
    OP(Store, Effect, "A>")            /* Into attribute a. */ \
    OP(Result, Effect, "R>")           /* Its part a. */ \
    OP(Sense, Effect, "R>")            /* Input a of the next thought. */ \
    OP(Think, Effect, ">")             /* With the brain that is attribute a. */ \
    OP(Decision, Effect, ">R")         /* Output a of the last thought. */ \
    OP(Eat, Effect, "I>")              /* One of populations a. */ \
    OP(Take, Effect, "IRT>")           /* From attribute a: cell, amount, whether after occupy. */ \
    OP(Give, Effect, "IRT>") \
    OP(Occupy, Effect, "RR>")          /* With a of 1, any free cell instead. */ \
    OP(Die, Effect, ">") \
    OP(Breed, Effect, "I>")            /* The identity of a mate, or -1. */ \
    OP(Note, Effect, "AAAA>")       /* Tells a debugger of note site a. */ \
    BIOTOPE_SCALAR_OPERATIONS(OP) \
    OP(Set, Control, "A>A")            /* The only way to change a register. */ \
    OP(If, Control, "T>")              /* Runs the next a instructions, or the b after them. */ \
    OP(Scope, Control, ">")            /* The next a instructions, with the label b. */ \
    OP(Leave, Control, ">")            /* Goes to the end of the scope with the label b. */ \
    OP(Loop, Control, "I>I")           /* Repeats the next a so often, and counts the rounds. */
                                       /* Unless b is -1, it is the fault site for lack of fuel. */

enum class Op : std::uint8_t {
#define BIOTOPE_OP(name, purity, types) name,
    BIOTOPE_OPERATIONS(BIOTOPE_OP)
#undef BIOTOPE_OP
};
// clang-format on

struct Operation {
    std::string_view name;
    Purity purity;
    std::string_view types;

    constexpr std::string_view inputs() const { return types.substr(0, types.find('>')); }
    constexpr std::string_view outputs() const { return types.substr(types.find('>') + 1); }
    constexpr bool isArithmetic() const
    {
        return purity == Purity::Cheap || purity == Purity::Costly || purity == Purity::Slow;
    }
};

inline constexpr std::array operations{
#define BIOTOPE_OP(name, purity, types) Operation{#name, Purity::purity, types},
    BIOTOPE_OPERATIONS(BIOTOPE_OP)
#undef BIOTOPE_OP
};

constexpr const Operation& operationOf(Op op)
{
    return operations[size_t(op)];
}

constexpr bool isScalarOnly(Op op)
{
    return op >= Op::NewList && op < Op::Set;
}

/// It may make an index of the census, or pass something on from one agent to the next.
constexpr bool needsOneThread(Op op)
{
    return op == Op::Seek || op == Op::Gather || op == Op::Beside || op == Op::Linked ||
           (op >= Op::Recall && op <= Op::Find) || op == Op::IsEmpty ||
           (op >= Op::HasLink && op <= Op::Assign);
}

constexpr bool fillsList(Op op)
{
    return op == Op::Search || (op >= Op::NewList && op <= Op::Linked);
}

constexpr bool usesList(Op op)
{
    return op == Op::Item || (op >= Op::Part && op <= Op::Bisect);
}

} // namespace biotope::rules
