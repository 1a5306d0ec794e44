#pragma once

#include "core/base/bytes.h"
#include "core/base/maths.h"

namespace biotope {

/// Where a life began.
struct Birthplace {
    std::optional<Vec2> place; ///< Unknown for lives from a snapshot of format 2 or before.
    std::string zone;          ///< The topmost one there, at that time.

    void write(ByteWriter& writer) const
    {
        writer.put(std::uint8_t(place ? 1 : 0));
        writer.put(place.value_or(Vec2()));
        writeText(writer, zone);
    }

    static Birthplace read(ByteReader& reader)
    {
        const bool known = reader.get<std::uint8_t>() != 0;
        const auto place = reader.get<Vec2>();
        return {known ? std::optional(place) : std::nullopt, readText(reader)};
    }

    bool operator==(const Birthplace&) const = default;
};

} // namespace biotope
