#pragma once

#include "core/text/text.h"

#include <stdexcept>

namespace biotope {

/// A failure whose message is written for the user.
class Error : public std::runtime_error {
public:
    template <typename... Values>
    explicit Error(const std::string& pattern, const Values&... values)
        : std::runtime_error(filled(pattern, values...))
    {
    }

    std::string message() const { return what(); }
};

/// A failure that the user can mend: a bad value, file or path.
class InputError : public Error {
public:
    using Error::Error;
};

/// An InputError whose message begins with its own file and line.
class PlacedError : public InputError {
public:
    using InputError::InputError;
};

/// An InputError if a file's format is later than the `newest` that this version reads.
inline void refuseNewerFormat(double format, int newest)
{
    if (format > newest) {
        throw InputError(
            Text::tr("format %1 is from a newer Biotope; this one reads up to format %2"), format,
            newest);
    }
}

/// Runs `action`, and puts `place` ("pond.toml:14") before the message of an InputError that
/// has no place yet.
template <typename Action>
decltype(auto) at(const std::string& place, Action&& action)
{
    try {
        return action();
    } catch (const PlacedError&) {
        throw;
    } catch (const InputError& error) {
        throw InputError("%1: %2", place, error.message());
    }
}

} // namespace biotope
