#pragma once

#include "core/run/live/frame.h"

#include <mutex>

namespace biotope {

/// Frames come back here when the window lets go of them, so their buffers are used again.
class FramePool : public std::enable_shared_from_this<FramePool> {
public:
    std::shared_ptr<Frame> take()
    {
        const std::lock_guard lock(m_mutex);
        return {m_spare ? m_spare.release() : new Frame, [pool = shared_from_this()](Frame* frame) {
                    const std::lock_guard returning(pool->m_mutex);
                    pool->m_spare.reset(frame);
                }};
    }

private:
    std::mutex m_mutex;
    std::unique_ptr<Frame> m_spare;
};

} // namespace biotope
