#pragma once

#include <QThreadPool>

#include <atomic>
#include <functional>

namespace biotope {

/// Long work off the window's thread. It is stopped and awaited when its owner goes.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// With `threads` pieces of work under way, the next ones wait their turn.
    explicit BackgroundJob(int threads = 1) { m_pool.setMaxThreadCount(threads); }
    ~BackgroundJob() override;

    bool running() const { return m_unfinished > 0; }
    /// An exception that `work` throws becomes failed().
    void start(std::function<void()> work);
    void stop() { m_stopping = true; }

    // For the work itself.
    bool stopping() const { return m_stopping; }
    void post(std::function<void()> onWindowsThread);

Q_SIGNALS:
    void runningChanged(bool running);
    void failed(const QString& message);

private:
    QThreadPool m_pool;
    int m_unfinished = 0;
    std::atomic<bool> m_stopping = false;
};

} // namespace biotope
