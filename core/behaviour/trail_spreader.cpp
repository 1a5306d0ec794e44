#include "core/behaviour/trail_spreader.h"

namespace biotope {

void TrailSpreader::spread(const ActContext& context, ParameterHandle diffusion,
                           ParameterHandle decay)
{
    TrailField& trail = *context.agents.trail();
    if (context.local(diffusion).zoned == nullptr && context.local(decay).zoned == nullptr) {
        trail.spreadAndFade(context[diffusion] * context.dt, context[decay] * context.dt,
                            context.pool, context.simd);
        return;
    }
    const Cells& cells = trail.cells();
    for (const bool fading : {false, true}) {
        const ParameterHandle parameter = fading ? decay : diffusion;
        const ZonedParameter rate = context.local(parameter);
        Shares& shares = m_shares[fading ? 1 : 0];
        if (shares.usual == rate.usual && shares.zoned.get() == rate.zoned) {
            continue;
        }
        shares.ofCell.resize(cells.count() + vectorPadding);
        context.pool.forStrips(size_t(cells.rows), 16, [&](Strip strip) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                for (int column = 0; column < cells.columns; ++column) {
                    const float share = rate(cells.centreOf(column, int(row))) * context.dt;
                    const auto [given, faded] = TrailField::spreadShares(share, share);
                    shares.ofCell[row * size_t(cells.columns) + size_t(column)] =
                        fading ? faded : given;
                }
            }
        });
        shares.usual = rate.usual;
        shares.zoned = context.agents.zoneValues().values[parameter.index];
    }
    trail.spreadAndFade(m_shares[0].ofCell.data(), m_shares[1].ofCell.data(), context.pool,
                        context.simd);
}

} // namespace biotope
