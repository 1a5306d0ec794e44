#pragma once

#include "core/agents/context.h"

namespace biotope {

/// Spreads and fades a population's trail, at rates that zones may make different in each cell.
class TrailSpreader {
public:
    void spread(const ActContext& context, ParameterHandle diffusion, ParameterHandle decay);

private:
    /// The shares for each cell, and what they were worked out from.
    struct Shares {
        float usual = -1;
        std::shared_ptr<const ZonedValue> zoned;
        std::vector<float> ofCell;
    };

    std::array<Shares, 2> m_shares;
};

} // namespace biotope
