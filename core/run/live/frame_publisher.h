#pragma once

#include "core/picture/afterglow.h"
#include "core/picture/painter.h"
#include "core/run/live/frame_pool.h"
#include "core/run/live/observer.h"

namespace biotope {

class Accelerator;
class Debugger;
class Pacer;
class Selection;
class Stepper;

/// Makes the frames that a window asks for. Parts that have not changed are shared with the frame
/// before, so that a panel can tell by comparing pointers.
class FramePublisher final : public Observer {
public:
    FramePublisher(Stepper& stepper, Selection& selection, Debugger& debugger, Pacer& pacer)
        : m_stepper(stepper), m_selection(selection), m_debugger(debugger), m_pacer(pacer)
    {
    }

    const FrameRequest& request() const { return m_request; }
    void setRequest(const FrameRequest& request);
    /// The requested scene, with its camera fitted to the arena or following the pinned agent. In
    /// another size than the view's, it shows all that the view does.
    SceneRequest viewOf(const World& world, int width = 0, int height = 0);
    Afterglow& afterglow() { return m_afterglow; }

    /// Tells the pacer that the frame is on its way.
    FramePointer publish();

    void stepped(const Run& run, StepReport report) override;
    void changed(const Run& /*run*/) override { m_shared = {}; }
    void jumped(const Run& run) override;

private:
    SceneRequest viewAround(const World& world, const std::optional<Inspection>& pinned) const;
    void paint(Frame& frame);
    void paintAccelerated(Frame& frame, Accelerator& accelerator);
    void summarise(Frame& frame);

    Stepper& m_stepper;
    Selection& m_selection;
    Debugger& m_debugger;
    Pacer& m_pacer;
    FrameRequest m_request;
    Afterglow m_afterglow;
    Painter m_painter{&m_afterglow};
    std::shared_ptr<FramePool> m_frames = std::make_shared<FramePool>();
    Summary m_shared; ///< Null where a part must be made anew.
    double m_lastSummary = 0;
};

} // namespace biotope
