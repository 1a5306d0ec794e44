#include "ui/inspect/brain/network_panel.h"
#include "core/io/genome/network_file.h"
#include "core/platform/files.h"
#include "ui/inspect/brain/network_view.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/images.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace biotope {
namespace {

QString metricsOf(const NetworkDrawing& drawing)
{
    QStringList layers;
    for (const size_t count : drawing.layout.nodesInLayers()) {
        layers << toQt(toText(count));
    }
    return filled(NetworkPanel::tr(
                      "Nodes in each layer: %1. Mean weight %2, density %3, feedback loops: %4."),
                  layers.join(", "), roughly(drawing.graph.meanWeight()),
                  roughly(drawing.graph.density()), drawing.graph.feedbackLoops());
}

QString legendOf(const NetworkDrawing& drawing)
{
    QStringList keys;
    for (const NetworkDrawing::Key& key : drawing.legend()) {
        keys << toQt(filled("<span style='color:%1'>%2</span>&nbsp;%3",
                            toStd(toQColor(key.colour).name()), key.ring ? "○" : "●",
                            toStd(toQt(key.label).toHtmlEscaped())));
    }
    return keys.join(" &nbsp;") + "<br>" +
           toQt(Text::tr("blue: positive · red: negative · dashed: recurrent · dotted: gated"))
               .toHtmlEscaped();
}

QString legendTipOf(const NetworkDrawing& drawing)
{
    QStringList lines;
    for (const NetworkDrawing::Key& key : drawing.legend()) {
        if (!key.meaning.empty()) {
            lines << toQt(key.label + ": " + key.meaning);
        }
    }
    lines
        << NetworkPanel::tr(
               "recurrent: It carries a value into the next step, which gives the brain a memory.")
        << NetworkPanel::tr("gated: Another neuron turns this connection up or down.");
    return plainTip(lines.join('\n'));
}

} // namespace

NetworkPanel::NetworkPanel(Session& session)
    : m_session(session), m_view(new NetworkView),
      m_onlyWhatMatters(new QCheckBox(tr("Hide dead ends"))),
      m_export(iconButton("save", tr("Export…"))), m_legend(hintLabel()), m_note(hintLabel())
{
    m_onlyWhatMatters->setToolTip(plainTip(tr("Hide the nodes that cannot reach an output.")));
    m_export->setObjectName("exportNetwork");
    m_legend->setTextFormat(Qt::RichText);
    QToolButton* fit = iconButton("fit", tr("Fit the network"));
    auto* controls = new QHBoxLayout;
    controls->addWidget(m_onlyWhatMatters, 1);
    controls->addWidget(fit);
    controls->addWidget(m_export);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 4, 4);
    layout->setSpacing(3);
    layout->addLayout(controls);
    auto* driving = new QCheckBox(tr("Only what drives it now"));
    driving->setObjectName("onlyDriving");
    driving->setToolTip(plainTip(tr("Show only the connections that carry a good part of what "
                                    "reaches the outputs in this step.")));
    connect(driving, &QCheckBox::toggled, m_view, &NetworkView::showOnlyDriving);
    driving->setChecked(true);
    layout->addWidget(driving);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_legend);
    layout->addWidget(m_note);
    present(nullptr, {});

    connect(fit, &QToolButton::clicked, m_view, &NetworkView::fit);
    connect(m_export, &QToolButton::clicked, this, &NetworkPanel::exportDrawing);
    connect(m_onlyWhatMatters, &QCheckBox::toggled, this, [this] {
        m_genome.reset();
        refresh();
    });
    connect(&m_job, &BackgroundJob::runningChanged, this, &NetworkPanel::refresh);
    onFrames(session, this, 80, [this] { refresh(); });
}

void NetworkPanel::refresh()
{
    const FramePointer frame = m_session.frame();
    if (!frame || m_job.running()) {
        return;
    }
    const std::optional<Inspection>& agent = frame->pinned ? frame->pinned : frame->hovered;
    if (!agent || !agent->heredity.brain) {
        if (std::exchange(m_genome, nullptr) || m_view->drawing() != nullptr) {
            present(nullptr, {});
        }
    } else if (std::exchange(m_genome, agent->heredity.brain) == agent->heredity.brain) {
        m_view->setActivations(agent->activations);
    } else {
        m_job.start([this, shown = *agent, pruned = m_onlyWhatMatters->isChecked()] {
            std::shared_ptr<const NetworkDrawing> drawing;
            QString note;
            try {
                drawing = std::make_shared<NetworkDrawing>(*shown.heredity.brain, pruned,
                                                           shown.inputNames, shown.outputNames,
                                                           shown.inputGroups);
                note = withLocalDecimals(metricsOf(*drawing));
            } catch (const std::exception& error) {
                note = QString::fromUtf8(error.what());
            }
            m_job.post([this, drawing, note] { present(drawing, note); });
        });
    }
}

void NetworkPanel::present(const std::shared_ptr<const NetworkDrawing>& drawing,
                           const QString& note)
{
    m_view->setDrawing(drawing);
    m_export->setEnabled(drawing != nullptr);
    m_legend->setText(drawing ? legendOf(*drawing) : QString());
    m_legend->setToolTip(drawing ? legendTipOf(*drawing) : QString());
    m_note->setText(note.isEmpty() ? tr("Click a creature that has a brain to see it.") : note);
}

void NetworkPanel::exportDrawing()
{
    // The creature may be gone by the time that the dialog closes.
    const NetworkDrawing drawing = *m_view->drawing();
    const QImage picture = m_view->picture();
    const QString path = askForSavePath(this, tr("Export the Network"),
                                        "PNG (*.png);;SVG (*.svg);;DOT (*.dot);;JSON (*.json)");
    if (!path.isEmpty()) {
        reporting(this, [&] {
            if (path.endsWith(".png", Qt::CaseInsensitive)) {
                writeFile(toStd(path), toStd(pngOf(picture)));
            } else {
                writeNetwork(drawing, toStd(path));
            }
        });
    }
}

} // namespace biotope
