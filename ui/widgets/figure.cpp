#include "ui/widgets/figure.h"

#include "core/io/files.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/images.h"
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

void Figure::paintOn(QPaintDevice& device)
{
    QPainter painter(&device);
    painter.fillRect(rect(), palette().window());
    render(&painter, {}, {}, DrawChildren);
}

void Figure::paintWithPlot(QPaintDevice& device, QCustomPlot& plot)
{
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
    painter.fillRect(rect(), palette().window());
    for (QLabel* label : findChildren<QLabel*>()) {
        label->render(&painter, label->pos(), {}, DrawChildren);
    }
    painter.translate(plot.pos());
    plot.toPainter(&painter, plot.width(), plot.height());
}

void Figure::colourLikeTheTheme(QCustomPlot& plot)
{
    const QPalette colours = QApplication::palette();
    plot.setBackground(colours.window());
    plot.axisRect()->setBackground(colours.base());
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        axis->setBasePen(colours.mid().color());
        axis->setTickPen(colours.mid().color());
        axis->setSubTicks(false);
        axis->setTickLabelColor(colours.placeholderText().color());
        axis->setLabelColor(colours.text().color());
        axis->grid()->setPen(colours.alternateBase().color());
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    plot.replot(QCustomPlot::rpQueuedReplot);
}

void Figure::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        adoptPalette();
    }
}

void Figure::exportToFile()
{
    // All is drawn now, because the world goes on, and this may be gone when the dialog closes.
    constexpr int sharpness = 3;
    QImage image(size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    paintOn(image);
    QBuffer svg;
    QSvgGenerator generator;
    generator.setOutputDevice(&svg);
    generator.setSize(size());
    generator.setViewBox(rect());
    generator.setResolution(logicalDpiY());
    generator.setDescription({});
    generator.setTitle("Biotope");
    paintOn(generator);
    const std::map<QString, QByteArray> forms{
        {"png", pngOf(image)}, {"svg", svg.data()}, {"csv", table().toUtf8()}};

    QWidget* parent = window();
    if (const QString path =
            askForSavePath(parent, tr("Export the Chart"), "PNG (*.png);;SVG (*.svg);;CSV (*.csv)");
        !path.isEmpty()) {
        if (const auto form = forms.find(QFileInfo(path).suffix().toLower()); form != forms.end()) {
            reporting(parent, [&] { writeFile(path, form->second); });
        } else {
            showProblem(parent, tr("%1: the name must end in .png, .svg or .csv").arg(path));
        }
    }
}

} // namespace biotope
