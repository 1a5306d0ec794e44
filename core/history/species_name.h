#pragma once

#include "core/history/names.h"

namespace biotope {

/// A made-up binomial, such as "Velora minax", for the number that also gives a species its colour.
/// No two of any 500,000 consecutive numbers share one.
std::string speciesName(Serial population, Id hue);

/// What the user has called a group, or else its made-up name if it is a species.
std::string nameOfGroup(const Names& names, Serial population, Id group, Id hue, bool isSpecies);

} // namespace biotope
