#pragma once

#include <QWidget>

#include <memory>

class QCustomPlot;
class QToolButton;

namespace biotope {

/// A chart that can be exported as PNG, SVG and CSV.
class Figure : public QWidget {
    Q_OBJECT

public:
    /// Of an exported figure, in points.
    static constexpr QSize paperSize{800, 500};

    /// For the owner to put into a layout.
    QToolButton* makeExportButton();

protected:
    /// A copy that is on paper, with the titles and the ticks that a figure on its own needs.
    virtual std::unique_ptr<Figure> forPaper() const = 0;
    /// By default, as it would be on the screen.
    virtual void paintOn(QPaintDevice& device);
    /// The numbers behind it, as CSV.
    virtual QString table() const = 0;
    /// Whenever the theme or the font changes.
    virtual void adoptPalette() {}

    void changeEvent(QEvent* event) override;

    /// Gives it the size and the colours of an exported figure.
    void putOnPaper();
    bool isOnPaper() const { return m_onPaper; }
    /// The theme's, or those of paper.
    QPalette colours() const;

    // For figures that hold a plot.
    void paintPlot(QPaintDevice& device, QCustomPlot& plot);
    void colourLikeTheTheme(QCustomPlot& plot);
    void dressPlotForPaper(QCustomPlot& plot, const QString& title, bool withLegend);

private:
    void exportToFile();

    bool m_onPaper = false;
};

} // namespace biotope
