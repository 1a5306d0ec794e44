#include "ui/inspect/genes/genes_panel.h"
#include "core/run/run.h"
#include "ui/inspect/genes/allele_charts.h"
#include "ui/inspect/genes/gene_charts.h"
#include "ui/session/population_box.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace biotope {

GenesPanel::GenesPanel(Session& session)
    : m_session(session),
      m_population(new PopulationBox(session,
                                     [](const KindSpec& kind) {
                                         return !kind.genetics.genes.empty() ||
                                                !kind.genetics.chromosomes.empty();
                                     })),
      m_first(narrowComboBox(tr("Gene"))), m_second(narrowComboBox(tr("Second gene"))),
      m_histogram(new GeneHistogram), m_scatter(new GeneScatter),
      m_alleles(new AlleleCharts(session)), m_charts(new QWidget),
      m_chartsLayout(new QVBoxLayout(m_charts)), m_note(hintLabel(tr("Nothing here has genes.")))
{
    m_chartsLayout->setContentsMargins(0, 0, 0, 0);
    for (const auto& [box, chart] :
         {std::pair<QComboBox*, Figure*>{m_first, m_histogram}, {m_second, m_scatter}}) {
        auto* top = new QHBoxLayout;
        if (box == m_first) {
            top->addWidget(m_population);
        }
        top->addWidget(box, 1);
        QWidget* button = chart->makeButtons(12);
        top->addWidget(button);
        auto* half = new QWidget;
        auto* column = new QVBoxLayout(half);
        column->setContentsMargins(0, 0, 0, 0);
        column->addLayout(top);
        column->addWidget(chart, 1);
        if (box == m_first) {
            column->addWidget(m_alleles, 1);
            m_ofGenes << button << chart;
        } else {
            m_ofGenes << half;
        }
        m_chartsLayout->addWidget(half, 1);
        connect(box, &QComboBox::activated, this, &GenesPanel::refresh);
    }
    auto* layout = panelLayout(this);
    layout->addWidget(m_note, 0, Qt::AlignTop);
    layout->addWidget(m_charts, 1);
    // The charts lie side by side in a wide dock, so neither way's least size may hold the dock.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(220, 160);
    connect(m_population, &QComboBox::activated, this, &GenesPanel::refresh);
    connect(m_scatter, &GeneScatter::chosen, this,
            [this](Id creature) { m_session.pin(AgentKey{m_population->chosen(), creature}); });
    onFrames(session, this, 800, [this] { refresh(); });
}

void GenesPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_chartsLayout->setDirection(width() > 1.3 * height() && width() > 380
                                     ? QBoxLayout::LeftToRight
                                     : QBoxLayout::TopToBottom);
}

void GenesPanel::refresh()
{
    if (m_population->count() == 0) {
        present({});
        return;
    }
    m_session.ask(
        this,
        [serial = m_population->chosen()](const Run& run) {
            const AgentStore* population = run.world().find(serial);
            return population != nullptr ? GenePool(*population) : GenePool();
        },
        [this](const GenePool& pool) { present(pool); });
}

void GenesPanel::present(const GenePool& pool)
{
    QStringList labels;
    for (const GeneSpec& gene : pool.genes) {
        labels << toQt(gene.label);
    }
    const QStringList ofGenes = labels;
    labels << toQt(pool.chromosomes);
    if (std::exchange(m_labels, labels) != labels) {
        m_first->clear();
        m_first->addItems(labels);
        m_second->clear();
        m_second->addItems(ofGenes);
        m_second->setCurrentIndex(std::min(1, m_second->count() - 1));
    }
    m_note->setVisible(labels.isEmpty());
    m_charts->setVisible(!labels.isEmpty());
    const qsizetype chromosome = m_first->currentIndex() - ofGenes.size();
    for (QWidget* part : m_ofGenes) {
        part->setVisible(chromosome < 0);
    }
    m_alleles->setVisible(chromosome >= 0);
    if (chromosome >= 0) {
        m_alleles->plot(m_population->chosen(), size_t(chromosome));
    } else if (!labels.isEmpty()) {
        m_histogram->plot(pool, size_t(m_first->currentIndex()));
        m_scatter->plot(pool, size_t(m_first->currentIndex()), size_t(m_second->currentIndex()));
    }
}

} // namespace biotope
