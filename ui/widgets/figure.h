#pragma once

#include <QWidget>

class QCustomPlot;
class QToolButton;

namespace biotope {

/// A chart that can be exported as PNG, SVG and CSV.
class Figure : public QWidget {
    Q_OBJECT

public:
    /// For the owner to put into a layout.
    QToolButton* makeExportButton();

protected:
    /// At the widget's size. By default, as it is on the screen.
    virtual void paintOn(QPaintDevice& device);
    /// The numbers behind it, as CSV.
    virtual QString table() const = 0;
    /// Whenever the theme changes.
    virtual void adoptPalette() {}

    void changeEvent(QEvent* event) override;

    /// For figures that hold a plot, which would otherwise be exported as a bitmap.
    void paintWithPlot(QPaintDevice& device, QCustomPlot& plot);
    static void colourLikeTheTheme(QCustomPlot& plot);

private:
    void exportToFile();
};

} // namespace biotope
