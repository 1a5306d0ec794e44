#pragma once

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;

namespace biotope {

class AlleleCharts;
class GeneHistogram;
class GeneScatter;
class PopulationBox;
class Session;
struct GenePool;

/// How one gene is spread over the living, and how it goes with another; or a chromosome's
/// alleles.
class GenesPanel : public QWidget {
    Q_OBJECT

public:
    explicit GenesPanel(Session& session);

private:
    void resizeEvent(QResizeEvent* event) override;
    void refresh();
    void present(const GenePool& pool);

    Session& m_session;
    PopulationBox* m_population;
    QComboBox* m_first;
    QComboBox* m_second;
    GeneHistogram* m_histogram;
    GeneScatter* m_scatter;
    AlleleCharts* m_alleles;
    QList<QWidget*> m_ofGenes; ///< They make way for a chromosome.
    QWidget* m_charts;
    QBoxLayout* m_chartsLayout;
    QLabel* m_note;
    QStringList m_labels;
};

} // namespace biotope
