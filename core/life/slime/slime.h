#pragma once

#include "core/agents/context.h"
#include "core/life/slime/parameters.h"
#include "core/life/slime/slime_kernel.h"

namespace biotope::slime {

struct Columns : Schema {
    ColumnHandle<float> heading = addHeading();
    ColumnHandle<std::uint8_t> species =
        add<std::uint8_t>({.name = "species", .label = Text::mark("Species"), .allowed = {0, 3}});
    ColumnHandle<std::uint8_t> moving = add<std::uint8_t>(
        {.name = "moving", .role = ColumnRole::Internal, .allowed = {0, 1}, .initial = 1});
};
inline const Columns column;

inline constexpr Purpose crawlPurpose{"crawl"};

// Particles are faint, or they would hide their trail.
inline constexpr std::uint8_t plainOpacity = 34;
inline constexpr std::uint8_t speciesOpacity = 160;

/// The terms of a step, for the processor's kernel and for the graphics card's.
Crawling crawling(const Context& context, const std::uint8_t* occupancy);

} // namespace biotope::slime
