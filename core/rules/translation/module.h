#pragma once

#include "core/base/parameter.h"
#include "core/rules/ir/program.h"
#include "core/rules/syntax/syntax.h"
#include "core/rules/values/value.h"

#include <deque>
#include <functional>
#include <map>
#include <memory>

namespace biotope {
struct EdgeList;
struct Raster;
} // namespace biotope

namespace biotope::rules {

inline constexpr size_t maxAgents = 4'000'000;

/// A value that is known before any step.
struct Constant {
    Type type = Type::None;
    std::vector<Word> parts;
    std::string text;
    SourcePos pos;
    std::vector<Constant> items;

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
    bool declared = true; ///< Otherwise every such class has it.
    std::string referent; ///< For a state that holds an agent, by its id: the name of its class.
    std::shared_ptr<const Raster> raster; ///< What a Field's state begins with.
};

/// What links() declares.
struct Network {
    enum Pattern : std::uint8_t { Empty, RandomGraph, Ring, SmallWorld, Preferential };

    std::string name;
    SourcePos pos;
    std::string referent; ///< The class at the other end.
    bool directed = false;
    Pattern pattern = Empty;
    std::vector<Setting> arguments;
    std::shared_ptr<const EdgeList> edges; ///< Of a file, in place of a pattern.
};

/// What loci() declares.
struct Loci {
    std::string name;
    SourcePos pos;
    size_t sites = 0;
    Setting frequency{0.5};
    Setting mutation;
    Setting recombination{0.5};
};

/// What brain() declares.
struct Mind {
    /// The first words of its inputs, each once. A contest can blind it to those of one.
    Strings senses() const;

    std::string name;
    SourcePos pos;
    Strings inputs;
    Strings outputs;
};

/// One that every class with a brain has.
struct BrainParameter {
    const char* key;
    Type type;
    double initial;
    double most;
};
inline constexpr std::array<BrainParameter, 6> brainParameters{
    {{"weight_mutation", Type::Real, 0.1, 1},
     {"weight_step", Type::Real, 0.4, 1000},
     {"structure_mutation", Type::Real, 0.2, 1},
     {"max_hidden", Type::Whole, 16, 1000},
     {"species_distance", Type::Real, 1, 1e6},
     {"crossing", Type::Bool, 1, 1}}};

/// The column that overrules an output of a brain, unless it is under -1.
inline std::string controlName(const std::string& output)
{
    return "steer_" + keyForm(output);
}

struct Method {
    enum Summary : std::uint8_t { Plain, Mean, Total, Deviation, Gini, Histogram };

    const Syntax* syntax = nullptr;
    Summary summary = Plain;
    bool isButton = false;
    std::array<Setting, 2> bounds; ///< Of a histogram.
    std::optional<Setting> reach;  ///< Of a kernel.

    const std::string& name() const { return (*syntax)[0].text; }
    SourcePos pos() const { return (*syntax)[0].pos; }
    size_t parameters() const { return syntax->size() - 2; }
};

struct Class {
    enum Base : std::uint8_t { Agent, Field, Trait, World };
    enum class Order : std::uint8_t { Together, Shuffled, Random, Id };

    Base base = Agent;
    std::string name;
    SourcePos pos;
    std::vector<Member> members;
    std::vector<Method> methods;
    std::map<std::string, Constant> constants;
    std::map<std::string, size_t> lists; ///< The lengths of states whose items are members.
    std::vector<Network> networks;
    Order order = Order::Together;
    Strings phases{"step"};
    std::string grid; ///< The name of the Field that it lives on, if there is one.

    std::vector<Loci> chromosomes;
    std::optional<Mind> mind;

    bool takesTurns() const { return order != Order::Together; }
    /// Its rows are cells, or the World itself, and never come, go or move.
    bool isFixed() const { return base == Field || base == World; }
    /// As scenarios call it.
    std::string key() const { return lowerCase(name); }
    /// The parameter that says how much its genes change.
    std::string mutationKey() const { return base == Trait ? key() + "_mutation" : "mutation"; }
    /// These give null if there is none.
    const Member* member(const std::string& wanted) const;
    const Method* method(const std::string& wanted) const;
    const Network* network(const std::string& wanted) const;
    const Loci* loci(const std::string& wanted) const;
    /// Of all that it declares.
    Strings names() const;
};

/// The member that holds an item of a list.
inline std::string itemName(const std::string& list, size_t index)
{
    return list + '_' + toText(index);
}

/// All that a world's files declare. They share their names.
struct Module {
    static constexpr size_t maxClasses = 32;
    static constexpr size_t maxPhases = 32;
    static constexpr size_t maxNames = 100;   ///< In a class.
    static constexpr size_t maxColumns = 500; ///< In a class, with each item of its lists.
    static constexpr size_t maxItems = 1000;  ///< In a list, with those of the lists in it.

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
