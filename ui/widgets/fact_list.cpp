#include "ui/widgets/fact_list.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QPainter>
#include <QToolButton>

namespace biotope {

class FactList::LineView : public QWidget {
public:
    LineView() : m_copy(iconButton("copy", FactList::tr("Copy")))
    {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(m_copy, 0, Qt::AlignRight);
        connect(m_copy, &QToolButton::clicked, this,
                [this] { QApplication::clipboard()->setText(toQt(m_line.fact.text)); });
    }

    void set(const Line& line)
    {
        m_line = line;
        setFixedHeight(fontMetrics().height() + (line.heading || line.fact.copyable ? 9 : 3));
        m_copy->setVisible(line.fact.copyable);
        setAccessibleName(toQt(line.fact.label));
        setAccessibleDescription(toQt(line.fact.text));
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Inspection::Fact& fact = m_line.fact;
        if (m_line.heading) {
            painter.setFont(boldOf(font()));
            painter.drawText(rect().adjusted(0, 0, 0, -1), Qt::AlignBottom, toQt(fact.label));
            return;
        }
        if (fact.share) {
            QRectF bar = QRectF(rect()).adjusted(0, 1, 0, -1);
            QColor fill = m_line.bar.isValid() ? m_line.bar : palette().highlight().color();
            fill.setAlphaF(m_line.bar.isValid() ? 0.42F : 0.7F);
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().base());
            painter.drawRoundedRect(bar, 3, 3);
            bar.setWidth(bar.width() * std::clamp(*fact.share, 0.F, 1.F));
            painter.setBrush(m_line.greyed ? palette().alternateBase() : fill);
            painter.drawRoundedRect(bar, 3, 3);
        }
        const QRect text = rect().adjusted(5, 0, fact.copyable ? -m_copy->width() - 3 : -5, 0);
        painter.setPen(m_line.greyed ? palette().placeholderText().color()
                                     : palette().text().color());
        if (!fact.strip.empty()) {
            painter.drawText(text, Qt::AlignVCenter, toQt(fact.label));
            paintStrip(painter, text.adjusted(fontMetrics().horizontalAdvance(toQt(fact.label)) + 8,
                                              4, 0, -4));
            return;
        }
        painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, toQt(fact.text));
        const int room = text.width() - fontMetrics().horizontalAdvance(toQt(fact.text)) - 6;
        painter.drawText(text, Qt::AlignVCenter,
                         fontMetrics().elidedText(toQt(fact.label), Qt::ElideRight, room));
    }

    void paintStrip(QPainter& painter, const QRectF& area) const
    {
        const std::vector<float>& shares = m_line.fact.strip;
        const double width = area.width() / double(shares.size());
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (size_t index = 0; index < shares.size(); ++index) {
            const QRectF mark(area.left() + width * double(index), area.top(),
                              width > 4 ? width - 1 : width, area.height());
            QColor fill = palette().highlight().color().lighter(130);
            fill.setAlphaF(shares[index]);
            painter.fillRect(mark, palette().base());
            painter.fillRect(mark, fill);
        }
    }

    Line m_line;
    QToolButton* m_copy;
};

FactList::FactList() : m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins(0, 0, 4, 0);
    m_layout->setSpacing(0);
    m_layout->addStretch();
}

void FactList::setLines(const std::vector<Line>& lines)
{
    while (m_views.size() < lines.size()) {
        m_views.push_back(new LineView);
        m_layout->insertWidget(m_layout->count() - 1, m_views.back());
    }
    for (size_t index = 0; index < m_views.size(); ++index) {
        if (index < lines.size()) {
            m_views[index]->set(lines[index]);
        }
        m_views[index]->setVisible(index < lines.size());
    }
}

} // namespace biotope
