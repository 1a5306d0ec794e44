#pragma once

#include "core/brain/activation.h"
#include "core/text/text.h"

namespace biotope {

/// What a neuron does with the sum of its inputs, in plain words of the user's language.
inline std::string meaningOf(Activation activation)
{
    constexpr std::array<const char*, activationNames.size()> meanings{
        Text::mark("Squeezes its input into the range from 0 to 1."),
        Text::mark("Squeezes its input into the range from −1 to 1."),
        Text::mark("Passes its input on as it is."),
        Text::mark("Gives 1 for an input above 0, and otherwise 0."),
        Text::mark("Passes on an input above 0, and is otherwise silent."),
        Text::mark("Squeezes its input into the range from −1 to 1."),
        Text::mark("Swings up and down as its input grows."),
        Text::mark("Is strongest for an input of 0, and fades to both sides."),
        Text::mark("Passes its input on, and favours what is above 0."),
        Text::mark("Gives 1 for an input above 0, and otherwise −1."),
        Text::mark("Squeezes its input into the range from −1 to 1."),
        Text::mark("Passes its input on, but cuts it off at −1 and 1."),
        Text::mark("Gives the size of its input, without the sign."),
        Text::mark("Gives 1 less its input, so that more becomes less."),
        Text::mark("Passes on an input above 0, and damps one below.")};
    return translated(meanings[size_t(activation)]);
}

} // namespace biotope
