#pragma once

// The files that fields and links are loaded from. A bad one gives an InputError with its place.

#include "core/base/column.h"
#include "core/space/raster.h"

namespace biotope {

struct DataFile {
    std::string name; ///< Its ending tells its format.
    std::string_view bytes;
};

inline const Strings rasterEndings{"npy", "csv", "tsv", "txt", "png", "asc", "rle", "cells"};

Raster decodeRaster(const DataFile& file);
Raster readRaster(const std::string& path);

/// Links, by the ids of their ends.
struct EdgeList {
    struct Edge {
        Id source;
        Id target;
        double weight;
    };
    struct Form {
        bool isWithinKind;
        bool directed;
        Id mostAgents;
    };

    std::string name;
    std::vector<Edge> edges; ///< In order. One that is mutual is there both ways.
    Id lastSource = 0;       ///< Within one kind, both are the highest id of all.
    Id lastTarget = 0;
};

/// From a table of source, target and perhaps weight. The ends are ids, or numbers from 0, or
/// names.
EdgeList decodeEdges(const DataFile& file, EdgeList::Form form);

} // namespace biotope
