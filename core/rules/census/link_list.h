#pragma once

#include "core/base/column.h"

namespace biotope::rules {

/// The links of one agent. Those to the dead stay until room is needed, and count for nothing.
struct LinkList {
    struct End {
        Id other;
        double weight;
    };

    static constexpr bool isPersonal = true;

    std::vector<End> ends;

    void write(ByteWriter& writer) const
    {
        writer.put(std::uint32_t(ends.size()));
        writer.putAll(std::span(ends));
    }

    static LinkList read(ByteReader& reader)
    {
        ByteReader part(reader.take(reader.get<std::uint32_t>() * sizeof(End)));
        LinkList list{std::vector<End>(part.remaining() / sizeof(End))};
        part.getAll(std::span(list.ends));
        if (!std::ranges::all_of(list.ends,
                                 [](const End& end) { return std::isfinite(end.weight); })) {
            throw InputError(Text::tr("the weight of a link is not finite"));
        }
        return list;
    }
};

using LinkColumn = Column<LinkList>;

} // namespace biotope::rules
