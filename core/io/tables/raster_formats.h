#pragma once

#include "core/io/tables/table_file.h"

namespace biotope {

/// NumPy's.
Raster decodeNpy(const DataFile& file);

// The text of these has been through plainText().
Raster decodeMatrix(const DataFile& file);
/// ESRI's ASCII grid.
Raster decodeAsciiGrid(const DataFile& file);
/// The two forms of a pattern for the Game of Life.
Raster decodeRunLengths(const DataFile& file);
Raster decodeCells(const DataFile& file);

/// Full of zeros. An InputError if it has no cells, or more than any field.
Raster blankRaster(const std::string& source, size_t rows, size_t columns);

} // namespace biotope
