#include "ui/arena/controls/diagnostics.h"
#include "ui/arena/arena_view.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QFontDatabase>

namespace biotope {

Diagnostics::Diagnostics(Session& session, const ArenaView& view) : m_session(session), m_view(view)
{
    setObjectName("overlay");
    setAccessibleName(tr("Diagnostics"));
    setTextFormat(Qt::PlainText);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    hide();
    onFrames(session, this, 250, [this] { refresh(); });
}

void Diagnostics::setShown(bool shown)
{
    setVisible(shown);
    m_session.changeRequest([shown](FrameRequest& request) { request.wantsDiagnostics = shown; });
}

void Diagnostics::refresh()
{
    const Frame& frame = *m_session.frame();
    std::vector<std::pair<QString, QString>> rows;
    const auto addTime = [&](const QString& label, double seconds) {
        rows.emplace_back(
            label, tr("%1 ms").arg(withLocalDecimals(QString::number(seconds * 1000, 'f', 2))));
    };
    addTime(tr("Step"), frame.stepSeconds);
    if (frame.gpuSeconds) {
        addTime(tr("Step on the graphics card"), *frame.gpuSeconds);
    }
    addTime(tr("Composing a frame"), frame.composeSeconds);
    addTime(tr("Drawing a frame"), m_view.frameSeconds());
    for (size_t index = 0; index < frame.statistics.size(); ++index) {
        const StatisticName& name = (*frame.statisticNames)[index];
        if (name.gene.empty() && name.zone.empty() && name.name != "births" &&
            name.name != "deaths") {
            rows.emplace_back(toQt(name.key()), toQt(roughly(frame.statistics[index])));
        }
    }
    qsizetype widest = 0;
    for (const auto& [label, value] : rows) {
        widest = std::max(widest, label.size());
    }
    QStringList lines;
    for (const auto& [label, value] : rows) {
        lines << label.leftJustified(widest) + value.rightJustified(11);
    }
    setText((lines << m_view.driver().left(widest + 11)).join('\n'));
}

} // namespace biotope
