#include "ui/widgets/figure.h"
#include "core/platform/files.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/images.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QBuffer>
#include <QMenu>
#include <QPdfWriter>
#include <QPointer>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>
#include <qcustomplot.h>

#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

namespace biotope {

QWidget* Figure::makeButtons(int iconSide)
{
    QToolButton* more = iconButton("fit", tr("Enlarge the chart"));
    more->setObjectName("enlarge");
    connect(more, &QToolButton::clicked, this, [this] { isWindow() ? void(close()) : enlarge(); });
    QToolButton* options = iconButton("menu", tr("Title, zoom and curves"));
    options->setObjectName("chartMenu");
    options->setMenu(new QMenu(options));
    options->setPopupMode(QToolButton::InstantPopup);
    options->setStyleSheet("QToolButton::menu-indicator { image: none }");
    connect(options->menu(), &QMenu::aboutToShow, this,
            [this, menu = options->menu()] { fillMenu(*menu); });
    QToolButton* save = iconButton("save", tr("Export the chart…"));
    save->setObjectName("export");
    connect(save, &QToolButton::clicked, this, &Figure::exportToFile, Qt::QueuedConnection);

    auto* buttons = new QWidget;
    auto* layout = new QHBoxLayout(buttons);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    for (QToolButton* button : {more, options, save}) {
        button->setIconSize({iconSide, iconSide});
        layout->addWidget(button);
    }
    return buttons;
}

void Figure::fillMenu(QMenu& menu)
{
    menu.clear();
    const auto add = [&](const char* name, const QString& text, const auto& slot) {
        QAction* action = menu.addAction(text);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, slot, Qt::QueuedConnection);
        return action;
    };
    if (!isWindow()) {
        add("enlargeChart", tr("&Enlarge"), &Figure::enlarge);
    }
    add("titleChart", tr("Give It a &Title…"), &Figure::askForTitle);
    add("exportChart", tr("E&xport…"), &Figure::exportToFile);
    if (wholeTime()) {
        menu.addSeparator();
        add("zoomToStart", tr("Zoom to the &First Half"), [this] { zoomBy(0.5, 0); });
        add("zoomToEnd", tr("Zoom to the &Second Half"), [this] { zoomBy(0.5, 1); });
        add("wholeRun", tr("Show the &Whole Run"), [this] {
            zoomTo(std::nullopt);
        })->setEnabled(isZoomed());
    }
    addToMenu(menu);
}

void Figure::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu);
    menu->popup(event->globalPos());
}

// It keeps its parent and its place in the layout, which passes over windows.
void Figure::enlarge()
{
    if (isWindow()) {
        return;
    }
    const QRect around = window()->geometry();
    setWindowFlags(Qt::Dialog);
    setAutoFillBackground(true);
    setWindowTitle(m_title.isEmpty() ? accessibleName() : m_title);
    QRect place({}, around.size() * 0.8);
    place.moveCenter(around.center());
    setGeometry(place);
    QWidget::show();
    activateWindow();
    (new QShortcut(Qt::Key_Escape, this, this, [this] { close(); }))->setObjectName("shrink");
}

void Figure::closeEvent(QCloseEvent* event)
{
    if (m_onPaper || parentWidget() == nullptr) {
        return;
    }
    event->ignore();
    QMetaObject::invokeMethod(
        this,
        [this] {
            delete findChild<QShortcut*>("shrink");
            setWindowFlags(Qt::Widget);
            QWidget::show();
            window()->activateWindow();
        },
        Qt::QueuedConnection);
}

void Figure::askForTitle()
{
    const QPointer alive(this);
    const auto title = askForText(parentWidget()->window(), tr("Title of the Chart"), tr("Title:"),
                                  m_title.isEmpty() ? accessibleName() : m_title);
    if (title && alive) {
        setTitle(*title);
    }
}

void Figure::setTitle(const QString& title)
{
    m_title = title;
    setWindowTitle(title.isEmpty() ? accessibleName() : title);
    redraw();
}

void Figure::zoomTo(std::optional<Range> time)
{
    m_zoom = time;
    redraw();
}

Range Figure::shownTime() const
{
    const Range whole = wholeTime().value_or(Range());
    // What was zoomed into may have gone with a restart.
    return m_zoom && m_zoom->low < whole.high && m_zoom->high > whole.low ? *m_zoom : whole;
}

void Figure::zoomBy(double factor, double share)
{
    const Range whole = wholeTime().value_or(Range());
    const Range shown = shownTime();
    const double length =
        std::max((shown.high - shown.low) * factor, 1e-4 * (whole.high - whole.low));
    if (length >= whole.high - whole.low) {
        zoomTo(std::nullopt);
        return;
    }
    const double low = std::clamp(std::lerp(shown.low, shown.high, share) - share * length,
                                  whole.low, whole.high - length);
    zoomTo(Range{low, low + length});
}

// In a panel the wheel alone scrolls.
void Figure::wheelEvent(QWheelEvent* event)
{
    if (wholeTime() && (isWindow() || event->modifiers().testFlag(Qt::ControlModifier))) {
        zoomBy(std::pow(0.8, event->angleDelta().y() / 120.0), event->position().x() / width());
    } else {
        event->ignore();
    }
}

void Figure::viewLike(const Figure& original)
{
    m_zoom = original.m_zoom;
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
    if (!m_title.isEmpty()) {
        constexpr int headingHeight = 36;
        painter.setFont(boldOf(font()));
        painter.setPen(colours().text().color());
        painter.drawText(QRect(0, 6, width(), headingHeight - 6), Qt::AlignCenter, m_title);
        const double scale = 1 - double(headingHeight) / height();
        painter.translate((1 - scale) * width() / 2, headingHeight);
        painter.scale(scale, scale);
    }
    render(&painter, {}, {}, DrawChildren);
}

// As a widget, it would be exported as a bitmap.
void Figure::paintPlot(QPaintDevice& device, QCustomPlot& plot)
{
    if (m_heading != nullptr && !m_title.isEmpty()) {
        m_heading->setText(m_title);
    }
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
    m_heading = new QCPTextElement(&plot, title, boldOf(font()));
    m_heading->setMargins({8, 12, 8, 4});
    plot.plotLayout()->addElement(0, 0, m_heading);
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
    paper->m_title = m_title;
    QImage image(paperSize * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    paper->paintOn(image);
    std::map<QString, QByteArray> forms{{"png", pngOf(image)}, {"csv", table().toUtf8()}};
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setResolution(logicalDpiY());
    writer.setPageSize(QPageSize(QSizeF(paperSize) / logicalDpiY(), QPageSize::Inch));
    writer.setPageMargins({});
    paper->paintOn(writer);
    forms["pdf"] = pdf.data();
    QString filters = "PNG (*.png);;PDF (*.pdf);;CSV (*.csv)";
#ifdef QT_SVG_LIB
    QBuffer svg;
    QSvgGenerator generator;
    generator.setOutputDevice(&svg);
    generator.setSize(paperSize);
    generator.setViewBox(paper->rect());
    generator.setResolution(logicalDpiY());
    generator.setDescription({});
    generator.setTitle("Biotope");
    paper->paintOn(generator);
    forms["svg"] = svg.data();
    filters += ";;SVG (*.svg)";
#endif
    paper->hide();

    QWidget* parent = parentWidget() != nullptr ? parentWidget()->window() : this;
    if (const QString path = askForSavePath(parent, tr("Export the Chart"), filters);
        !path.isEmpty()) {
        if (const auto form = forms.find(QFileInfo(path).suffix().toLower()); form != forms.end()) {
            reporting(parent, [&] { writeFile(toStd(path), toStd(form->second)); });
        } else {
            showProblem(parent, tr("%1: the name must end in one of %2")
                                    .arg(path, '.' + QMap(forms).keys().join(", .")));
        }
    }
}

} // namespace biotope
