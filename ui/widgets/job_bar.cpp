#include "ui/widgets/job_bar.h"
#include "core/text/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace biotope {

namespace {

/// A double click would stop a job and start it afresh, which loses what it has found.
class SingleClickButton : public QPushButton {
public:
    using QPushButton::QPushButton;

private:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
};

} // namespace

JobBar::JobBar(BackgroundJob& job, const QString& startText) : m_progress(new QProgressBar)
{
    auto* button = new SingleClickButton(startText);
    button->setObjectName("start");
    m_progress->setAccessibleName(tr("Progress"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(button);
    layout->addWidget(m_progress, 1);
    connect(button, &QPushButton::clicked, this, [this, &job] {
        if (job.running()) {
            job.stop();
        } else {
            Q_EMIT startWanted();
        }
    });
    connect(&job, &BackgroundJob::failed, this,
            [this](const QString& message) { showProblem(this, message); });
    connect(&job, &BackgroundJob::runningChanged, this, [this, button, startText](bool running) {
        button->setText(running ? tr("Stop") : startText);
        m_progress->setFormat("%v / %m");
        if (running) {
            m_clock.start();
            m_progress->reset();
        }
    });
}

void JobBar::showProgress(size_t done, size_t total)
{
    const auto left = std::llround(double(m_clock.elapsed()) / 1000 /
                                   double(std::max<size_t>(done, 1)) * double(total - done));
    m_progress->setRange(0, int(total));
    m_progress->setValue(int(done));
    m_progress->setFormat(
        done == 0 || done == total ? "%v / %m" : "%v / %m · " + filled(tr("%1 s left"), left));
}

} // namespace biotope
