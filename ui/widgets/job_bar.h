#pragma once

#include "ui/widgets/background_job.h"

#include <QElapsedTimer>
#include <QWidget>

class QProgressBar;

namespace biotope {

/// A button that starts or stops a job, and how far that has come.
class JobBar : public QWidget {
    Q_OBJECT

public:
    JobBar(BackgroundJob& job, const QString& startText);

    void showProgress(size_t done, size_t total);

Q_SIGNALS:
    void startWanted();

private:
    QProgressBar* m_progress;
    QElapsedTimer m_clock;
};

} // namespace biotope
