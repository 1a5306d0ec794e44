// How a Simulation lets an Accelerator step its world, and takes the world back.

#include "core/run/marks.h"
#include "core/run/simulation.h"

namespace biotope {

bool Simulation::offloaded(const std::function<void()>& action)
{
    if (!m_offload) {
        return false;
    }
    try {
        action();
        return true;
    } catch (const Error& error) {
        m_offload.reset();
        worldChanged();
        Q_EMIT acceleratedChanged(false, error.message());
        return false;
    }
}

void Simulation::catchUp()
{
    offloaded([this] {
        if (m_offload->catchUp(*m_run)) {
            m_shared.history.reset();
            m_stale = true;
        }
    });
}

Run& Simulation::currentRun()
{
    catchUp();
    return *m_run;
}
std::uint64_t Simulation::currentStep() const
{
    return m_run->world().steps() + (m_offload ? m_offload->lead() : 0);
}

void Simulation::useAccelerator(const std::shared_ptr<Accelerator>& accelerator)
{
    attempt([&] { catchUp(); });
    m_offload.reset();
    if (accelerator) {
        m_offload.emplace(accelerator);
    }
    Q_EMIT acceleratedChanged(m_offload.has_value(), {});
    if (m_run) {
        attempt([&] { offloaded([this] { m_offload->load(*m_run); }); });
    }
    wake();
}

// The world here is some steps old, so nobody is found under the pointer.
bool Simulation::composeOffloaded(Frame& frame)
{
    return offloaded([&] {
        const World& world = m_run->world();
        m_offload->load(*m_run);
        m_selection.refresh(world, 0);
        frame.pinned = m_selection.inspection();
        frame.hovered.reset();
        if (const auto key = m_selection.living()) {
            frame.pinned->sprite.place =
                m_offload->accelerator().placeOf(*world.population(key->population).rowOf(key->id));
        }
        SceneRequest request = m_request.scene;
        request.camera = cameraFor(frame.pinned);
        frame.scene = Painter::backdrop(world, request);
        std::ranges::move(marksOf(frame, m_request, request.camera),
                          std::back_inserter(frame.scene.layers));
        frame.scene.texture = m_offload->accelerator().draw(request);
    });
}

} // namespace biotope
