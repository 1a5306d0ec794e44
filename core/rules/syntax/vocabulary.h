#pragma once

#include "core/text/strings.h"

#include <span>

namespace biotope::rules {

/// A name that the language gives a meaning, for messages, completion, help and the reference.
struct Term {
    enum Place : std::uint8_t { InClass, AfterDot, Anywhere };

    const char* name;
    Place place;
    const char* usage;
    const char* help; ///< For translated().
};

std::span<const Term> vocabulary();
/// Null if there is none.
const Term* termOf(const std::string& name);
Strings namesOf(Term::Place place);

} // namespace biotope::rules
