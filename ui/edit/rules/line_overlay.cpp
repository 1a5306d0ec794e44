#include "ui/edit/rules/line_overlay.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QTimer>
#include <Qsci/qsciscintilla.h>

namespace biotope {
namespace {

constexpr int labelPadding = 4;
constexpr int labelGap = 4;

QColor colourOfLabel(LineOverlay::Label::Tone tone, bool dark)
{
    constexpr std::array<QRgb, 4> onDark{0x8fc7e8, 0x8fe0a0, 0xf0b36b, 0xff8078};
    constexpr std::array<QRgb, 4> onLight{0x0b5a84, 0x1b6a1f, 0x8a4600, 0xb01810};
    return (dark ? onDark : onLight)[tone];
}

} // namespace

LineOverlay::LineOverlay(QsciScintilla& editor) : QWidget(editor.viewport()), m_editor(editor)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QFont small = QApplication::font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setFont(small);
    resize(editor.viewport()->size());
    editor.viewport()->installEventFilter(this);
    editor.setAnnotationDisplay(QsciScintilla::AnnotationStandard);
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, this,
            qOverload<>(&QWidget::update));
    // The editor's own annotations move with their lines.
    connect(&editor, &QsciScintilla::linesChanged, this, [this] { setLines({}, false); });
}

void LineOverlay::setLines(std::map<int, Line> lines, bool dims)
{
    if (lines == m_lines && dims == m_dims) {
        return;
    }
    m_lines = std::move(lines);
    // Within one trace the room only grows, so that the text does not jump as values change.
    if (std::exchange(m_dims, dims) != dims || !dims) {
        m_rowsBeneath.clear();
        m_editor.clearAnnotations();
    }
    makeRoom();
    point(m_editor.viewport()->underMouse() ? std::optional(mapFromGlobal(QCursor::pos()))
                                            : std::nullopt);
    update();
}

QPoint LineOverlay::pointOf(long position) const
{
    return {int(m_editor.SendScintilla(QsciScintilla::SCI_POINTXFROMPOSITION, 0, position)),
            int(m_editor.SendScintilla(QsciScintilla::SCI_POINTYFROMPOSITION, 0, position))};
}

int LineOverlay::rowHeight() const
{
    return m_editor.textHeight(0);
}

std::vector<QRect> LineOverlay::layOut(int line) const
{
    const int right = width() - labelGap;
    const int left = std::min(
        pointOf(m_editor.SendScintilla(QsciScintilla::SCI_GETLINEINDENTPOSITION, line - 1)).x() +
            4 * labelGap,
        right / 2);
    QPoint next(
        pointOf(m_editor.SendScintilla(QsciScintilla::SCI_GETLINEENDPOSITION, line - 1)).x() +
            3 * labelGap,
        0);
    std::vector<QRect> rects;
    for (const Label& label : m_lines.at(line).labels) {
        const int wanted = fontMetrics().horizontalAdvance(label.text) + 2 * labelPadding;
        if (next.x() + wanted > right && (next.y() == 0 || next.x() > left)) {
            next = {left, next.y() + rowHeight()};
        }
        rects.emplace_back(next, QSize(std::min(wanted, right - next.x()), rowHeight()));
        next.rx() += wanted + labelGap;
    }
    return rects;
}

QRect LineOverlay::rectOf(int line, size_t label) const
{
    return layOut(line)[label].translated(
        0, pointOf(m_editor.SendScintilla(QsciScintilla::SCI_GETLINEENDPOSITION, line - 1)).y());
}

void LineOverlay::makeRoom()
{
    for (const auto& [line, shown] : m_lines) {
        const int rows = shown.labels.empty() || line > m_editor.lines()
                             ? 0
                             : layOut(line).back().top() / rowHeight();
        if (rows > m_rowsBeneath[line]) {
            m_rowsBeneath[line] = rows;
            m_editor.annotate(line - 1, QString(" \n").repeated(rows).chopped(1), 0);
        }
    }
}

void LineOverlay::point(std::optional<QPoint> at)
{
    std::optional<size_t> number;

    for (const auto& [line, shown] : m_lines) {
        for (size_t index = 0; at && index < shown.labels.size(); ++index) {
            number = rectOf(line, index).contains(*at) ? shown.labels[index].number : number;
        }
    }
    if (std::exchange(m_pointedAt, number) != number) {
        update();
        Q_EMIT pointedAt(number);
    }
}

bool LineOverlay::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        resize(m_editor.viewport()->size());
        // The editor has yet to wrap its lines anew.
        QTimer::singleShot(0, this, &LineOverlay::makeRoom);
    } else if (event->type() == QEvent::MouseMove) {
        point(static_cast<QMouseEvent*>(event)->position().toPoint());
    } else if (event->type() == QEvent::Leave) {
        point(std::nullopt);
    }
    return false;
}

void LineOverlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor veil = QApplication::palette().base().color();
    const bool dark = veil.lightness() < 128;
    veil.setAlphaF(0.68F);
    const auto topOf = [this](int line) {
        return line > m_editor.lines()
                   ? height()
                   : pointOf(m_editor.SendScintilla(QsciScintilla::SCI_POSITIONFROMLINE, line - 1))
                         .y();
    };
    const int margin = pointOf(0).x();
    const int first = int(m_editor.SendScintilla(QsciScintilla::SCI_DOCLINEFROMVISIBLE,
                                                 m_editor.firstVisibleLine())) +
                      1;
    for (int line = first; (m_dims || !m_lines.empty()) && topOf(line) < height(); ++line) {
        const auto found = m_lines.find(line);
        const Line shown = found != m_lines.end() ? found->second : Line();
        const QRect whole(margin, topOf(line), width(), topOf(line + 1) - topOf(line));
        if (shown.isMarked) {
            painter.fillRect(whole, QColor(255, 90, 82, 40));
        } else if (m_dims && !shown.ran) {
            painter.fillRect(whole, veil);
        }
        for (size_t index = 0; index < shown.labels.size(); ++index) {
            const Label& label = shown.labels[index];
            const QRect rect = rectOf(line, index).adjusted(0, 1, 0, -1);
            QColor colour = colourOfLabel(label.tone, dark);
            painter.setPen(colour);
            colour.setAlpha(label.number && label.number == m_pointedAt ? 90 : 30);
            QPainterPath outline;
            outline.addRoundedRect(rect, 3, 3);
            painter.fillPath(outline, colour);
            painter.drawText(
                rect, Qt::AlignCenter,
                fontMetrics().elidedText(label.text, Qt::ElideRight, rect.width() - labelPadding));
        }
    }
}

} // namespace biotope
