#include "core/history/packed_state.h"

#include <zstd.h>

namespace biotope {

namespace {

constexpr const char* plainType = "record";
constexpr const char* packedType = "packed record";

template <typename Convert>
WorldState converted(WorldState state, const char* from, const char* to, const Convert& convert)
{
    for (auto& tables : state.tables) {
        for (StoredTable& table : tables) {
            for (auto& column : table.columns) {
                if (column.type == from) {
                    column = {column.name, to, convert(column.bytes)};
                }
            }
        }
    }
    return state;
}

} // namespace

WorldState packed(WorldState state)
{
    return converted(std::move(state), plainType, packedType, [](const Bytes& plain) {
        Bytes room(ZSTD_compressBound(plain.size()));
        const size_t size = ZSTD_compress(room.data(), room.size(), plain.data(), plain.size(), 1);
        if (ZSTD_isError(size) != 0) {
            throw Error("zstd: %1", ZSTD_getErrorName(size));
        }
        return Bytes(room.begin(), room.begin() + std::ptrdiff_t(size));
    });
}

WorldState unpacked(WorldState state)
{
    return converted(std::move(state), packedType, plainType, [](const Bytes& frame) {
        const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
        Bytes plain(double(size) < memoryLimit() / 2 ? size : 0);
        if (plain.size() != size ||
            ZSTD_decompress(plain.data(), size, frame.data(), frame.size()) != size) {
            throw InputError(Text::tr("a block of data is damaged"));
        }
        return plain;
    });
}

} // namespace biotope
