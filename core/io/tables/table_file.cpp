#include "core/io/tables/table_file.h"
#include "core/agents/agent_store.h"
#include "core/io/codecs/png_file.h"
#include "core/io/tables/raster_formats.h"
#include "core/platform/files.h"
#include "core/platform/paths.h"
#include "core/space/zones/area.h"
#include "core/text/encoding.h"

namespace biotope {

Raster blankRaster(const std::string& source, size_t rows, size_t columns)
{
    if (rows == 0 || columns == 0) {
        throw InputError(Text::tr("%1: it has no values"), source);
    }
    if (rows > AgentStore::maxCells / columns) {
        throw InputError(
            Text::tr("%1: it has %2 rows and %3 columns, but a field has at most %4 cells"), source,
            rows, columns, AgentStore::maxCells);
    }
    return {source, columns, rows, std::vector<double>(rows * columns)};
}

Raster decodeRaster(const DataFile& file)
{
    const std::string ending = extensionOf(file.name);
    if (!contains(rasterEndings, ending)) {
        throw InputError(Text::tr("%1: a field is read from a file that ends in one of: %2"),
                         file.name, '.' + joined(rasterEndings, ", ."));
    }
    if (ending == "npy") {
        return decodeNpy(file);
    }
    if (ending == "png") {
        const auto picture = at(file.name, [&] { return decodePicture(std::string(file.bytes)); });
        return {file.name,
                size_t(picture->width),
                size_t(picture->height),
                {picture->levels.begin(), picture->levels.end()},
                true};
    }
    const std::string text = plainText(file.bytes);
    const auto decode = ending == "asc"     ? decodeAsciiGrid
                        : ending == "rle"   ? decodeRunLengths
                        : ending == "cells" ? decodeCells
                                            : decodeMatrix;
    return decode({file.name, text});
}

Raster readRaster(const std::string& path)
{
    constexpr size_t maxBytes = 256 << 20;
    return decodeRaster({path, readFile(path, maxBytes)});
}

} // namespace biotope
