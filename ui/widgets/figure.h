#pragma once

#include <QWidget>

#include "core/base/parameter.h"
#include <memory>

class QCustomPlot;
class QCPTextElement;
class QMenu;

namespace biotope {

/// A chart that can be enlarged, titled, zoomed in time, and exported as a picture or as CSV.
class Figure : public QWidget {
    Q_OBJECT

public:
    /// Of an exported figure, in points.
    static constexpr QSize paperSize{800, 500};
    /// Of a plot with its axes. Panels scroll before it gets any smaller.
    static constexpr QSize leastPlotSize{200, 130};

    /// Its menu and its export, for the owner to put into a layout.
    QWidget* makeButtons(int iconSide = 16);

    /// In a window of its own, where it goes on as before.
    void enlarge();
    /// The user's own. Empty for the usual one.
    const QString& title() const { return m_title; }
    void setTitle(const QString& title);
    /// In seconds. Nothing for the whole run.
    void zoomTo(std::optional<Range> time);

protected:
    /// A copy that is on paper, with the titles and the ticks that a figure on its own needs.
    virtual std::unique_ptr<Figure> forPaper() const = 0;
    /// By default, as it would be on the screen.
    virtual void paintOn(QPaintDevice& device);
    /// The numbers behind it, as CSV.
    virtual QString table() const = 0;
    /// Whenever the theme or the font changes.
    virtual void adoptPalette() {}

    /// For a figure against time: all that it could show, in seconds.
    virtual std::optional<Range> wholeTime() const { return std::nullopt; }
    /// The title or the time to show has changed.
    virtual void redraw() { update(); }
    virtual void addToMenu(QMenu& /*menu*/) {}

    bool isZoomed() const { return m_zoom.has_value(); }
    Range shownTime() const;
    /// For a copy on paper.
    void viewLike(const Figure& original);

    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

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
    void fillMenu(QMenu& menu);
    void askForTitle();
    /// Keeps what is at `share` of the width in its place.
    void zoomBy(double factor, double share);
    void exportToFile();

    bool m_onPaper = false;
    QString m_title;
    std::optional<Range> m_zoom;
    QCPTextElement* m_heading = nullptr; ///< Of a plot on paper.
};

} // namespace biotope
