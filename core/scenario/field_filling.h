#pragma once

// Gives a field's state the values of a table or a picture.

#include "core/base/column.h"
#include "core/space/cells.h"
#include "core/space/raster.h"

namespace biotope {

/// One for each cell. A table is centred, and where it has no value the state's first one stands.
/// An InputError if it is too large, or has a value that the state cannot hold.
std::vector<double> valuesForCells(const Raster& raster, const Cells& cells,
                                   const AnyColumn& state);

/// For one value of each cell.
void fillState(AnyColumn& state, std::span<const double> values);

} // namespace biotope
