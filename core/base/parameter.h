#pragma once

#include <QStringList>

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
    const char* key;
    const char* label;
    const char* help;
    const char* unit = "";
    ValueType type = ValueType::Real;
    double initial = 0;
    Range slider;
    Range allowed;
    std::span<const char* const> choices; ///< A Choice's value is an index into these.
    Effect effect = Effect::Live;
    double bytesEach = 0; ///< For a number of agents: the memory that one of them takes.

    Range limits() const;
    QString text(double value) const;
    /// "true" and "false", or the choices; none for a number.
    QStringList words() const;
    /// "0 to 100 s", or the words.
    QString allowedText() const;
    /// Both throw an InputError that calls the parameter `fullKey`.
    double parse(const QString& fullKey, const QString& written) const;
    void check(const QString& fullKey, double value) const;
};

using Parameters = std::span<const Parameter* const>;

/// A value for each of a list of parameters.
class Settings {
public:
    Settings() = default;
    explicit Settings(Parameters declared);

    Parameters parameters() const { return m_parameters; }
    /// Null if there is none. Letter case does not matter.
    const Parameter* find(const QString& key) const;

    double value(const Parameter& parameter) const { return m_values[indexOf(parameter)]; }
    float operator[](const Parameter& parameter) const { return float(value(parameter)); }
    size_t whole(const Parameter& parameter) const { return size_t(value(parameter)); }
    bool on(const Parameter& parameter) const { return value(parameter) != 0; }
    template <typename Enum>
    Enum choice(const Parameter& parameter) const
    {
        return Enum(whole(parameter));
    }

    /// The value must have passed Parameter::check.
    void set(const Parameter& parameter, double value) { m_values[indexOf(parameter)] = value; }

    bool operator==(const Settings& other) const { return m_values == other.m_values; }

private:
    size_t indexOf(const Parameter& parameter) const;

    Parameters m_parameters;
    std::vector<double> m_values;
};

} // namespace biotope
