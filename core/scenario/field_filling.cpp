#include "core/scenario/field_filling.h"

#include <cmath>

namespace biotope {

namespace {

bool holdsTruths(const AnyColumn& state)
{
    return state.typeName() == std::string_view("u8");
}

/// The pixels under one of so many cells: at least one.
Rows pixelsUnder(size_t cell, size_t cells, size_t pixels)
{
    const size_t middle = (2 * cell + 1) * pixels / (2 * cells);
    return pixels <= cells ? Rows{middle, middle + 1}
                           : Rows{cell * pixels / cells, (cell + 1) * pixels / cells};
}

double brightnessAt(const Raster& picture, Rows across, Rows down, const AnyColumn& state)
{
    // Whole numbers may stand for sorts of ground, which have no mean.
    if (!state.isReal() && !holdsTruths(state)) {
        return picture.values[(down.begin + down.size() / 2) * picture.columns + across.begin +
                              across.size() / 2];
    }
    double sum = 0;
    for (size_t row = down.begin; row < down.end; ++row) {
        for (size_t column = across.begin; column < across.end; ++column) {
            sum += picture.values[row * picture.columns + column];
        }
    }
    const double share = sum / double(255 * across.size() * down.size());
    return state.isReal() ? share : std::round(share);
}

void checkValue(const Raster& raster, size_t index, const AnyColumn& state)
{
    const double value = raster.values[index];
    const Range allowed = state.isReal()       ? anyValue
                          : holdsTruths(state) ? Range{0, 1}
                                               : Range{-0x1p53, 0x1p53};
    if (!allowed.contains(value) || (!state.isReal() && value != std::floor(value))) {
        throw InputError(
            state.isReal()
                ? Text::tr("%1: row %2, column %3 has %4, but \"%5\" takes numbers from %6 to %7")
                : Text::tr(
                      "%1: row %2, column %3 has %4, but \"%5\" takes whole numbers from %6 to %7"),
            raster.source, index / raster.columns + 1, index % raster.columns + 1, value,
            state.spec().name, allowed.low, allowed.high);
    }
}

} // namespace

std::vector<double> valuesForCells(const Raster& raster, const Cells& cells, const AnyColumn& state)
{
    const auto columns = size_t(cells.columns);
    const auto rows = size_t(cells.rows);
    std::vector<double> values(cells.count(), state.spec().initial);
    if (raster.isPicture) {
        for (size_t cell = 0; cell < values.size(); ++cell) {
            values[cell] =
                brightnessAt(raster, pixelsUnder(cell % columns, columns, raster.columns),
                             pixelsUnder(cell / columns, rows, raster.rows), state);
        }
        return values;
    }
    if (raster.columns > columns || raster.rows > rows) {
        throw InputError(Text::tr("%1: it has %2 rows and %3 columns, and the field only %4 and "
                                  "%5; enlarge the world, or lower \"cell\""),
                         raster.source, raster.rows, raster.columns, rows, columns);
    }
    const size_t corner = (rows - raster.rows) / 2 * columns + (columns - raster.columns) / 2;
    for (size_t index = 0; index < raster.values.size(); ++index) {
        if (!std::isnan(raster.values[index])) {
            checkValue(raster, index, state);
            values[corner + index / raster.columns * columns + index % raster.columns] =
                raster.values[index];
        }
    }
    return values;
}

void fillState(AnyColumn& state, std::span<const double> values)
{
    for (size_t cell = 0; cell < values.size(); ++cell) {
        state.setNumber(cell, values[cell]);
    }
}

} // namespace biotope
