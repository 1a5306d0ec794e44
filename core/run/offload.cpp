#include "core/run/offload.h"

#include <bit>

namespace biotope {

namespace {

template <typename Work>
auto onAccelerator(const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw AcceleratorFailed("%1", error.message());
    }
}

} // namespace

void Offload::load(const Run& run)
{
    if (m_loaded) {
        return;
    }
    onAccelerator([&] { m_accelerator->load(run.world()); });
    m_loaded = true;
}

void Offload::step(const Run& run)
{
    load(run);
    onAccelerator([this] { m_accelerator->step(); });
    ++m_lead;
}

Image Offload::picture(const Run& run, const SceneRequest& request)
{
    load(run);
    return onAccelerator([&] { return m_accelerator->picture(request); });
}

bool Offload::catchUp(Run& run)
{
    const bool ahead = m_lead > 0;
    discard();
    if (ahead) {
        onAccelerator([&] { run.importState(m_accelerator->fetch()); });
    }
    return ahead;
}

bool Offload::catchUpIsDue(const Run& run, std::uint64_t rarity) const
{
    constexpr std::uint64_t fewestSteps = 30;
    constexpr size_t agentsForThose = 32768;
    const std::uint64_t interval =
        rarity * fewestSteps *
        std::bit_ceil(ThreadPool::stripCount(run.world().agentCount(), agentsForThose));
    return m_lead > 0 && (run.world().steps() + m_lead) % interval == 0;
}

} // namespace biotope
