#include "ui/widgets/background_job.h"

namespace biotope {

BackgroundJob::~BackgroundJob()
{
    stop();
    m_pool.clear();
    m_pool.waitForDone();
}

void BackgroundJob::start(std::function<void()> work)
{
    m_stopping = false;
    m_pool.start([this, work = std::move(work)] {
        try {
            work();
        } catch (const std::exception& error) {
            post([this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); });
        }
        post([this] {
            if (--m_unfinished == 0) {
                Q_EMIT runningChanged(false);
            }
        });
    });
    if (++m_unfinished == 1) {
        Q_EMIT runningChanged(true);
    }
}

void BackgroundJob::post(std::function<void()> onWindowsThread)
{
    QMetaObject::invokeMethod(this, std::move(onWindowsThread), Qt::QueuedConnection);
}

} // namespace biotope
