#include "ui/shell/status_line.h"
#include "core/base/version.h"
#include "ui/arena/arena_view.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QLabel>
#include <QLocale>
#include <QTimer>
#include <numeric>

namespace biotope {

StatusLine::StatusLine(Session& session, ArenaView& view)
{
    setSizeGripEnabled(false);
    QLabel* figures = plainLabel();
    figures->setObjectName("figures");
    QLabel* version = hintLabel(tr("Biotope %1").arg(buildVersion()));
    version->setWordWrap(false);
    addPermanentWidget(figures);
    addPermanentWidget(version);
    onFrames(session, this, 250, [&session, &view, figures, this] {
        const Frame& frame = *session.frame();
        const auto number = [this](auto value) { return locale().toString(qulonglong(value)); };
        QStringList parts{
            tr("%1 alive")
                .arg(number(std::accumulate(frame.counts.begin(), frame.counts.end(), size_t(0)))),
            tr("time %1").arg(clockText(frame.time)), tr("step %1").arg(number(frame.step))};
        if (session.tempo().running) {
            parts << tr("%1 steps/s").arg(number(std::round(frame.stepsPerSecond)))
                  << tr("%1 frames/s").arg(number(std::round(view.framesPerSecond())));
        } else {
            parts << tr("paused");
        }
        parts << tr("seed %1").arg(frame.scenario->seed);
        const auto& plans = frame.scenario->populations;
        const bool onlyFields = !plans.empty() && std::ranges::all_of(plans, [](const auto& plan) {
            return plan.kind->isField();
        });
        figures->setText(parts.mid(onlyFields ? 1 : 0).join("  ·  "));
    });
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, [&session, this] {
        const auto slow = session.slowStep();
        if (slow && session.frame() &&
            slow->population < session.frame()->scenario->populations.size()) {
            showMessage(
                filled(tr("This step has taken %1 s so far, and is busy with “%2”. Crowds "
                          "and wide views are slow. Space abandons it."),
                       int(slow->seconds),
                       shownName(session.frame()->scenario->populations[slow->population].name)),
                1000);
        }
    });
    watch->start(500);
    connect(&session, &Session::halted, this,
            [this](const QString& reason) { showMessage(reason, 15000); });
    connect(&session, &Session::notice, this,
            [this](const QString& text) { showMessage(text, 15000); });
    connect(&session, &Session::saved, this, [this](const QString& path, SaveAs form) {
        if (form != SaveAs::Recovery) {
            showMessage(tr("Saved %1").arg(path), 5000);
        }
    });
}

} // namespace biotope
