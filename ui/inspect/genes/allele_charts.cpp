#include "ui/inspect/genes/allele_charts.h"
#include "core/guide/chart_offers.h"
#include "core/heredity/allele_counts.h"
#include "core/run/run.h"
#include "ui/session/session.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

namespace biotope {

namespace {

/// Empty if the world has lost it since the last frame.
Histogram frequenciesOf(const AgentStore* agents, size_t chromosome)
{
    if (agents == nullptr || agents->size() == 0 ||
        chromosome >= agents->kind().genetics.chromosomes.size()) {
        return {};
    }
    const ChromosomeSpec& spec = agents->kind().genetics.chromosomes[chromosome];
    const AlleleCounts counts((*agents)[spec.column].values(), spec.sites);
    Histogram bars{{-0.5, double(spec.sites) - 0.5}};
    for (size_t site = 0; site < spec.sites; ++site) {
        bars.counts.push_back(counts.frequency(site));
    }
    return bars;
}

} // namespace

AlleleCharts::AlleleCharts(Session& session) : m_session(session), m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void AlleleCharts::resizeEvent(QResizeEvent* /*event*/)
{
    m_layout->setDirection(width() > 1.3 * height() && width() > 380 ? QBoxLayout::LeftToRight
                                                                     : QBoxLayout::TopToBottom);
}

void AlleleCharts::plot(Serial population, size_t chromosome)
{
    const Frame& frame = *m_session.frame();
    const PopulationPlan* plan = frame.scenario->find(population);
    if (plan == nullptr || chromosome >= plan->kind->genetics.chromosomes.size()) {
        return;
    }
    const SceneRequest& view = m_session.request().scene;
    const ChromosomeSpec& spec = plan->kind->genetics.chromosomes[chromosome];
    if (const ChartPlan chart = sitesChart(*plan, spec, view.palette);
        std::exchange(m_plan, chart) != chart) {
        delete m_along;
        delete m_overTime;
        m_along =
            new BarChart({toQt(spec.label), tr("Site"), toQt(chart.axis)},
                         toQColor(view.colourOf({population}, plan->kind->appearance.colour)));
        m_along->setObjectName("alleles");
        m_overTime = new TimeChart(chart);
        m_layout->addWidget(m_along, 1);
        m_layout->addWidget(m_overTime, 1);
    }
    m_overTime->plot(frame);
    m_session.ask(
        m_along,
        [=](const Run& run) { return frequenciesOf(run.world().find(population), chromosome); },
        [along = m_along](const Histogram& bars) { along->plot(bars, 1); });
}

} // namespace biotope
