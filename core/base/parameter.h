#pragma once

#include "core/text/strings.h"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace biotope {

struct Range {
    double low = 0;
    double high = 1;

    constexpr bool contains(double value) const { return value >= low && value <= high; }
};

enum class ValueType : std::uint8_t { Real, Whole, Switch, Choice };
enum class Effect : std::uint8_t { Live, OnRestart };

/// The one declaration from which sliders, --set, scenario checks and the reference are made.
struct Parameter {
    std::string key;
    std::string label;
    std::string help;
    std::string unit;
    ValueType type = ValueType::Real;
    double initial = 0;
    Range slider;
    Range allowed;
    Strings choices; ///< A Choice's value is an index into these.
    Effect effect = Effect::Live;
    double bytesEach = 0; ///< For messages about a number of agents. The registry fills it in.
    bool byPlace = false; ///< Whether a zone may give it another value.
    std::string group;    ///< Those that have none are the few that matter most.
    /// It came after its kind was released. At its default it is not hashed, so saved runs still
    /// check.
    bool added = false;

    Range limits() const;
    std::string text(double value) const;
    /// "true" and "false", or the choices; none for a number.
    Strings words() const;
    /// "0 to 100 s", or the words.
    std::string allowedText() const;
    /// Both throw an InputError that calls the parameter `fullKey`.
    double parse(const std::string& fullKey, const std::string& written) const;
    void check(const std::string& fullKey, double value) const;
};

/// A preset may lie at or beyond an end of the usual slider, and still needs room on that side.
Range sliderAround(const Parameter& parameter, double value);
/// A value for a sentence, in the user's language.
std::string shownValue(const Parameter& parameter, double value);

/// Stands for one parameter of a ParameterList, and finds its value in Settings.
struct ParameterHandle {
    size_t index = 0;
};

/// The parameters of a kind or of the world, in the order that users see.
class ParameterList {
public:
    struct Values {
        double initial = 0;
        Range slider;
        Range allowed;
        std::string unit;
        Effect effect = Effect::Live;
    };

    ParameterHandle add(Parameter parameter);
    ParameterHandle real(const std::string& key, const std::string& label, const std::string& help,
                         const Values& values);
    ParameterHandle whole(const std::string& key, const std::string& label, const std::string& help,
                          const Values& values);
    ParameterHandle toggle(const std::string& key, const std::string& label,
                           const std::string& help, bool initial, Effect effect = Effect::Live);
    /// The first of the choices is the default.
    ParameterHandle choice(const std::string& key, const std::string& label,
                           const std::string& help, const Strings& choices,
                           Effect effect = Effect::Live);

    void group(const std::string& label, std::initializer_list<ParameterHandle> members);
    /// The kind's rules must read these with Context::local().
    void varyByPlace(std::initializer_list<ParameterHandle> members);

    void markAdded(std::initializer_list<ParameterHandle> members);

    std::span<const Parameter> all() const { return m_parameters; }
    Parameter& operator[](ParameterHandle handle) { return m_parameters.at(handle.index); }

private:
    std::vector<Parameter> m_parameters;
};

/// A value for each parameter of a list, which must outlive it.
class Settings {
public:
    explicit Settings(const ParameterList& declared);

    std::span<const Parameter> parameters() const { return m_parameters; }
    /// For one of parameters().
    ParameterHandle handleOf(const Parameter& parameter) const
    {
        return {size_t(&parameter - m_parameters.data())};
    }

    double value(ParameterHandle parameter) const { return m_values[parameter.index]; }
    float operator[](ParameterHandle parameter) const { return float(value(parameter)); }
    size_t whole(ParameterHandle parameter) const { return size_t(value(parameter)); }
    bool on(ParameterHandle parameter) const { return value(parameter) != 0; }

    template <typename Enum>
    Enum choice(ParameterHandle parameter) const
    {
        return Enum(whole(parameter));
    }

    /// The value must have passed Parameter::check.
    void set(ParameterHandle parameter, double value) { m_values[parameter.index] = value; }

    bool operator==(const Settings& other) const { return m_values == other.m_values; }

private:
    std::span<const Parameter> m_parameters;
    std::vector<double> m_values;
};

} // namespace biotope
