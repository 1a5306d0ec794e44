#include "core/run/offload.h"

namespace biotope {

void Offload::load(const Run& run)
{
    if (m_loaded) {
        return;
    }
    m_sinceLoad.start();
    m_accelerator->load(run.world());
    m_loaded = true;
    m_costMilliseconds = std::max(m_costMilliseconds, m_sinceLoad.restart());
}

void Offload::step(const Run& run)
{
    load(run);
    m_accelerator->step();
    ++m_lead;
}

bool Offload::catchUp(Run& run)
{
    const bool ahead = m_lead > 0;
    discard();
    if (ahead) {
        m_sinceLoad.start();
        run.importState(m_accelerator->fetch());
        m_costMilliseconds = m_sinceLoad.elapsed();
    }
    return ahead;
}

bool Offload::catchUpIsDue() const
{
    constexpr qint64 minMilliseconds = 250;
    constexpr qint64 steppingOverCopying = 40;
    return m_lead > 0 && m_sinceLoad.elapsed() >
                             std::max(minMilliseconds, steppingOverCopying * m_costMilliseconds);
}

} // namespace biotope
