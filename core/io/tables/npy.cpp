#include "core/io/tables/raster_formats.h"
#include "core/text/regex.h"

#include <cmath>
#include <map>

namespace biotope {

namespace {

using ItemBytes = std::array<char, 8>;

template <typename T>
double npyItem(const ItemBytes& bytes)
{
    T value{};
    std::memcpy(&value, bytes.data(), sizeof(T));
    return double(value);
}

double halfFloat(const ItemBytes& bytes)
{
    const auto bits = int(npyItem<std::uint16_t>(bytes));
    const int exponent = bits >> 10 & 31;
    const int fraction = bits & 1023;
    const double size = exponent == 31 ? (fraction == 0 ? HUGE_VAL : std::nan(""))
                                       : std::ldexp(fraction + (exponent > 0 ? 1024 : 0),
                                                    std::max(exponent, 1) - 25);
    return bits >> 15 != 0 ? -size : size;
}

} // namespace

Raster decodeNpy(const DataFile& file)
{
    static const std::map<std::string, double (*)(const ItemBytes&)> types{
        {"b1", npyItem<std::uint8_t>}, {"u1", npyItem<std::uint8_t>},
        {"i1", npyItem<std::int8_t>},  {"u2", npyItem<std::uint16_t>},
        {"i2", npyItem<std::int16_t>}, {"u4", npyItem<std::uint32_t>},
        {"i4", npyItem<std::int32_t>}, {"u8", npyItem<std::uint64_t>},
        {"i8", npyItem<std::int64_t>}, {"f2", halfFloat},
        {"f4", npyItem<float>},        {"f8", npyItem<double>}};
    static const Regex typeForm(R"('descr':\s*'([<>|=])(\w\d)')");
    static const Regex shapeForm(R"('shape':\s*\((\d{1,18})L?,\s*(\d{1,18})L?,?\s*\))");
    static const Regex byColumns(R"('fortran_order':\s*True)");

    ByteReader reader(std::as_bytes(std::span(file.bytes)));
    const auto take = [&](size_t count) {
        return asText(at(file.name, [&] { return reader.take(count); }));
    };
    if (file.bytes.size() < 12 || take(6) != "\x93NUMPY") {
        throw InputError(Text::tr("%1: this is not a file of NumPy"), file.name);
    }
    const bool isFirstVersion = take(2)[0] == 1;
    const std::string_view header =
        take(isFirstVersion ? reader.get<std::uint16_t>() : reader.get<std::uint32_t>());
    const Strings type = typeForm.find(header);
    const Strings shape = shapeForm.find(header);
    if (type.empty() || !types.contains(type[2]) || shape.empty()) {
        throw InputError(Text::tr("%1: the array must have rows and columns of plain numbers"),
                         file.name);
    }
    Raster raster = blankRaster(file.name, std::stoull(shape[1]), std::stoull(shape[2]));
    const auto size = size_t(type[2][1] - '0');
    const std::string_view items = take(raster.values.size() * size);
    const auto valueOf = types.at(type[2]);
    const bool isTransposed = byColumns.occursIn(header);
    for (size_t index = 0; index < raster.values.size(); ++index) {
        ItemBytes bytes{};
        items.copy(bytes.data(), size, index * size);
        std::reverse(bytes.begin(), bytes.begin() + (type[1] == ">" ? size : 0));
        raster.values[isTransposed ? index % raster.rows * raster.columns + index / raster.rows
                                   : index] = valueOf(bytes);
    }
    return raster;
}

} // namespace biotope
