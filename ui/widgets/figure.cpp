#include "ui/widgets/figure.h"
#include "core/platform/files.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/images.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QBuffer>
#include <QSvgGenerator>
#include <QToolButton>
#include <qcustomplot.h>

namespace biotope {

QToolButton* Figure::makeExportButton()
{
    QToolButton* button = iconButton("save", tr("Export the chart…"));
    button->setObjectName("export");
    connect(button, &QToolButton::clicked, this, &Figure::exportToFile, Qt::QueuedConnection);
    return button;
}

void Figure::putOnPaper()
{
    m_onPaper = true;
    QFont type = QApplication::font();
    type.setPointSizeF(11);
    setFont(type);
    setPalette(colours());
    adoptPalette();
    setAttribute(Qt::WA_DontShowOnScreen);
    setAttribute(Qt::WA_QuitOnClose, false);
    setFixedSize(paperSize);
    show();
}

QPalette Figure::colours() const
{
    if (!m_onPaper) {
        return QApplication::palette();
    }
    QPalette paper = paletteOf(Theme::Light);
    paper.setColor(QPalette::Window, Qt::white);
    paper.setColor(QPalette::PlaceholderText, paper.text().color());
    paper.setColor(QPalette::Mid, paper.midlight().color());
    return paper;
}

void Figure::paintOn(QPaintDevice& device)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QPainter painter(&device);
    painter.fillRect(rect(), colours().window());
    render(&painter, {}, {}, DrawChildren);
}

// As a widget, it would be exported as a bitmap.
void Figure::paintPlot(QPaintDevice& device, QCustomPlot& plot)
{
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
    plot.toPainter(&painter, width(), height());
}

void Figure::dressPlotForPaper(QCustomPlot& plot, const QString& title, bool withLegend)
{
    plot.axisRect()->setMinimumMargins({16, 8, 28, 12});
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        axis->ticker()->setTickCount(7);
        axis->setTickLength(0, 4);
        axis->setNumberPrecision(8);
    }
    plot.plotLayout()->insertRow(0);
    auto* heading = new QCPTextElement(&plot, title, boldOf(font()));
    heading->setMargins({8, 12, 8, 4});
    plot.plotLayout()->addElement(0, 0, heading);
    if (withLegend) {
        // Under the plot, where it hides no curve.
        const int row = plot.plotLayout()->rowCount();
        plot.plotLayout()->addElement(row, 0, plot.legend);
        plot.plotLayout()->setRowStretchFactor(row, 0.001);
        plot.legend->setVisible(true);
        plot.legend->setFont(font());
        plot.legend->setBorderPen(Qt::NoPen);
        plot.legend->setMargins({60, 0, 28, 8});
        plot.legend->setWrap(5);
        plot.legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    }
}

void Figure::colourLikeTheTheme(QCustomPlot& plot)
{
    const QPalette colours = this->colours();
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * (m_onPaper ? 1 : 0.85));
    plot.setBackground(colours.window());
    plot.axisRect()->setBackground(colours.base());
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        axis->setBasePen(colours.mid().color());
        axis->setTickPen(colours.mid().color());
        axis->setSubTicks(false);
        axis->setTickLabelFont(small);
        axis->setLabelFont(font());
        axis->setTickLabelColor(colours.placeholderText().color());
        axis->setLabelColor(colours.text().color());
        axis->grid()->setPen(colours.alternateBase().color());
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    plot.replot(QCustomPlot::rpQueuedReplot);
}

void Figure::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange ||
        event->type() == QEvent::FontChange) {
        adoptPalette();
    }
}

void Figure::exportToFile()
{
    // All is drawn now, because the world goes on, and this may be gone when the dialog closes.
    constexpr int sharpness = 3;
    const std::unique_ptr<Figure> paper = forPaper();
    QImage image(paperSize * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    paper->paintOn(image);
    QBuffer svg;
    QSvgGenerator generator;
    generator.setOutputDevice(&svg);
    generator.setSize(paperSize);
    generator.setViewBox(paper->rect());
    generator.setResolution(logicalDpiY());
    generator.setDescription({});
    generator.setTitle("Biotope");
    paper->paintOn(generator);
    paper->hide();
    const std::map<QString, QByteArray> forms{
        {"png", pngOf(image)}, {"svg", svg.data()}, {"csv", table().toUtf8()}};

    QWidget* parent = window();
    if (const QString path =
            askForSavePath(parent, tr("Export the Chart"), "PNG (*.png);;SVG (*.svg);;CSV (*.csv)");
        !path.isEmpty()) {
        if (const auto form = forms.find(QFileInfo(path).suffix().toLower()); form != forms.end()) {
            reporting(parent, [&] { writeFile(toStd(path), toStd(form->second)); });
        } else {
            showProblem(parent, tr("%1: the name must end in .png, .svg or .csv").arg(path));
        }
    }
}

} // namespace biotope
