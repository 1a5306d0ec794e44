#pragma once

#include "core/agents/heredity.h"
#include "core/agents/schema.h"
#include "core/base/thread_pool.h"
#include "core/brain/genome.h"
#include "core/space/neighbours/nearby.h"

#include <functional>
#include <variant>

namespace biotope {

class AgentStore;
class Brain;
struct ActContext;
struct KindSpec;

/// The rows of a child and of its parents.
struct Kin {
    Row child;
    Row parent;
    Row mate = noRow;
};

/// Something that an agent inherits, and where it is kept.
struct Gene {
    /// One decimal digit of a column.
    struct Digit {
        ColumnHandle<std::int32_t> column;
        std::int32_t place; ///< 1, 10, 100...
    };

    std::string key;
    std::string label;
    Range range;
    std::variant<ColumnHandle<float>, Digit, ColumnHandle<std::int64_t>> home;
    std::optional<ParameterHandle> enabledBy;
    std::string qualifier; ///< Goes round the label, as in "%1, own".

    /// The gene that is a whole column, with its name, label and range.
    static Gene in(const Schema& schema, ColumnHandle<float> column,
                   std::optional<ParameterHandle> enabledBy = {});

    bool whole() const { return !std::holds_alternative<ColumnHandle<float>>(home); }
    bool isDigit() const { return std::holds_alternative<Digit>(home); }
    bool enabled(const Settings& settings) const { return !enabledBy || settings.on(*enabledBy); }
    std::string translatedLabel() const;
    double get(const AgentStore& agents, size_t row) const;
    void set(AgentStore& agents, size_t row, double value) const;
};

/// A column that is inherited, and holds more than a number: a jointed body, for one.
struct InheritedPart {
    std::string name;
    size_t column;
    std::any (*get)(const AnyColumn&, size_t row);
    void (*set)(AnyColumn&, size_t row, const std::any&);

    template <typename T>
    static InheritedPart in(const std::string& name, ColumnHandle<T> column)
    {
        return {name, column.index,
                [](const AnyColumn& from, size_t row) {
                    return std::any(static_cast<const Column<T>&>(from)[row]);
                },
                [](AnyColumn& to, size_t row, const std::any& value) {
                    static_cast<Column<T>&>(to)[row] = std::any_cast<T>(value);
                }};
    }
};

struct ChromosomeSpec {
    std::string key;
    std::string label;
    size_t sites;
    ColumnHandle<Chromosome> column;

    /// The sites whose frequencies are statistics: all of a short one, or else evenly spaced ones.
    std::vector<size_t> followedSites() const;
    std::string siteKey(size_t site) const { return key + "_site_" + toText(site); }
};

/// What a kind's agents inherit.
struct Genetics {
    std::vector<Gene> genes;
    std::optional<ColumnHandle<Brain>> brain;
    std::vector<InheritedPart> parts;
    std::optional<ColumnHandle<std::uint8_t>> blind; ///< From Schema::addBlindness().
    /// Throws an InputError if the kind cannot use this brain. One that it can use only after a
    /// change of its inputs is returned so changed.
    std::function<std::optional<Genome>(const Settings&, const Genome&)> fitBrain;
    /// For the Behaviour view. The heredity is a member's, and has its brain.
    std::function<Probe(const Settings&, const Heredity&)> probe;
    /// Follows a user's change to an agent's genes or brain.
    std::function<void(const ActContext&, size_t row, const Heredity& former)> edited;
    /// With all of these at 0, a child is a copy of its one parent and nobody appears from nowhere.
    /// Only a kind that has them can hold a contest.
    std::vector<ParameterHandle> sourcesOfNovelty;

    std::vector<ChromosomeSpec> chromosomes;
    /// What a contest can blind it to. A Blindness counts them from 1.
    Strings senses;
    /// Whatever a child gets that does not follow from its rules, for a kind that users have
    /// written. Each child is a copy of its parent before. It throws nothing.
    std::function<void(const ActContext&, std::span<const Kin>)> conceive;
    /// Puts new agents without a parent into species.
    std::function<void(const ActContext&, Rows)> classify;

    bool inheritsAnything() const { return !genes.empty() || brain || !chromosomes.empty(); }
    /// Null if there is none.
    const InheritedPart* findPart(std::string_view name) const;
};

/// The genes that are enabled.
std::vector<GeneSpec> genesOf(const KindSpec& kind, const Settings& settings);
Heredity heredityOf(const AgentStore& agents, size_t row);
/// An InputError unless a member could be given these genes and this brain.
void checkHeredity(const KindSpec& kind, const Settings& settings, const Heredity& heredity);
/// Tells the user that its brain has to be adapted; nothing if it fits as it is.
Strings adaptationOf(const KindSpec& kind, const Settings& settings, const Heredity& heredity);
/// The heredity must have been checked.
void inherit(const ActContext& context, size_t row, const Heredity& heredity);

} // namespace biotope
