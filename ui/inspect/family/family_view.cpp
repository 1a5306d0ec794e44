#include "ui/inspect/family/family_view.h"
#include "core/agents/inspection.h"
#include "core/io/codecs/csv.h"
#include "core/io/export/lineage_file.h"
#include "core/scenario/scenario.h"
#include "ui/widgets/body_view.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace biotope {

FamilyView::FamilyView()
{
    setAccessibleName(tr("Family tree"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(180, 90);
}

void FamilyView::show(Content content)
{
    m_content = std::move(content);
    update();
}

std::unique_ptr<Figure> FamilyView::forPaper() const
{
    auto copy = std::make_unique<FamilyView>();
    copy->putOnPaper();
    copy->show(m_content);
    return copy;
}

double FamilyView::portraitHeight() const
{
    const auto& members = m_content.tree.members;
    return members.empty() || members.front().life.body.empty()
               ? 0
               : std::clamp(height() / 3.0, 30.0, 64.0);
}

// One for each stretch of the time axis: the ancestor who was born last before its middle.
void FamilyView::paintPortraits(QPainter& painter) const
{
    const double high = portraitHeight();
    const int count = high > 0 ? std::max(int(width() / (1.5 * high)), 2) : 0;
    for (int index = 0; index < count; ++index) {
        const QRectF box(width() * double(index) / count, 0, double(width()) / count - 1, high);
        const double until = index == 0 ? 0 : (index == count - 1 ? width() : box.center().x());
        const Member* shown = &m_content.tree.members.front();
        for (const Member& member : m_content.tree.members) {
            shown = member.direct && xOf(member.life.born) <= until ? &member : shown;
        }
        painter.fillRect(box, toQColor(groundColour));
        if (!shown->life.body.empty()) {
            paintBody(painter, box.adjusted(2, 2, -2, -2), shown->life.body,
                      m_content.palette.distinct(shown->life.hue), high / 50);
        }
    }
}

QRectF FamilyView::plotArea() const
{
    return QRectF(rect()).adjusted(10, 8 + portraitHeight(),
                                   -fontMetrics().horizontalAdvance('0') * 10,
                                   -fontMetrics().height() * (isOnPaper() ? 3 : 1) - 8);
}

// Relatives mostly parted lately, so the recent past gets more room than the distant.
double FamilyView::xOf(std::uint64_t step) const
{
    const auto ago = [this](std::uint64_t then) {
        return std::sqrt(double(m_content.step - std::min(then, m_content.step)));
    };
    return plotArea().right() - plotArea().width() * ago(step) /
                                    std::max(ago(m_content.tree.members.front().life.born), 1.0);
}

QPointF FamilyView::tipOf(size_t row) const
{
    const QRectF area = plotArea();
    return {area.right(),
            area.top() + area.height() * (double(row) + 0.5) / double(m_content.tree.rows.size())};
}

QString FamilyView::labelOf(const Member& member) const
{
    const QString name = toQt(m_content.names[Names::ofCreature(m_content.population, member.id)]);
    return name.isEmpty() ? toQt('#' + toText(member.id)) : name;
}

void FamilyView::paintEvent(QPaintEvent* /*event*/)
{
    const FamilyTree& tree = m_content.tree;
    if (tree.members.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colours().base());
    const QRectF area = plotArea();
    const double rowHeight = area.height() / double(tree.rows.size());
    const auto birthOf = [this](const Member& member) {
        return QPointF(xOf(member.life.born), tipOf(member.row).y());
    };
    const auto colourOf = [this](const Member& member) {
        return toQColor(m_content.palette.distinct(member.life.hue));
    };

    for (const Member& member : tree.members) {
        const QPointF birth = birthOf(member);
        painter.setPen(QPen(member.direct ? colours().text().color() : colourOf(member),
                            member.direct ? 2.2 : 1.2));
        if (member.parent) {
            const QPointF from = birthOf(tree.members[*member.parent]);
            painter.drawPolyline(QPolygonF{from, QPointF(birth.x(), from.y()), birth});
        }
        if (member.life.alive()) {
            painter.drawLine(birth, tipOf(member.row));
        }
    }
    painter.setPen(Qt::NoPen);
    for (const Member& member : tree.members) {
        painter.setBrush(colourOf(member));
        painter.drawEllipse(birthOf(member), 2, 2);
    }

    paintPortraits(painter);
    // Where the rows are too close for text, only the creature itself has a label.
    for (size_t row = 0; row < tree.rows.size(); ++row) {
        const Member& member = tree.members[tree.rows[row]];
        const bool itself = member.id == m_content.creature;
        const double radius = itself ? 5 : std::clamp(rowHeight / 2 - 0.5, 2.0, 4.0);
        painter.setPen(itself ? QPen(colours().text(), 2) : Qt::NoPen);
        painter.setBrush(colourOf(member));
        painter.drawEllipse(tipOf(row), radius, radius);
        if (itself || rowHeight >= fontMetrics().ascent()) {
            const QRectF box(area.right() + 9, tipOf(row).y() - 12, width() - area.right() - 10,
                             24);
            painter.setPen((itself ? colours().text() : colours().placeholderText()).color());
            painter.drawText(
                box, Qt::AlignVCenter,
                fontMetrics().elidedText(labelOf(member), Qt::ElideRight, int(box.width())));
        }
    }

    const std::uint64_t first = std::min(tree.members.front().life.born, m_content.step);
    const QRectF scale(area.left(), area.bottom() + 4, area.width(), fontMetrics().height());
    painter.setPen(colours().placeholderText().color());
    painter.drawText(scale, Qt::AlignLeft, tr("step %1").arg(first));
    painter.drawText(scale, Qt::AlignRight, toQt(toText(m_content.step)));
    const std::uint64_t parts = isOnPaper() ? 6 : (scale.width() > 300 ? 2 : 1);
    for (std::uint64_t part = 1; part < parts; ++part) {
        const std::uint64_t step =
            m_content.step - (m_content.step - first) * part * part / (parts * parts);
        painter.drawText(scale.translated(xOf(step) - scale.center().x(), 0), Qt::AlignHCenter,
                         toQt(toText(step)));
    }
    if (isOnPaper()) {
        painter.drawText(scale.translated(0, 1.3 * scale.height()), Qt::AlignHCenter,
                         tr("Step of birth, with the recent past drawn wider"));
    }
}

const FamilyView::Member* FamilyView::memberAt(QPointF point) const
{
    const Member* found = nullptr;
    if (const size_t rows = m_content.tree.rows.size(); rows > 0) {
        const auto row =
            size_t(std::clamp((point.y() - plotArea().top()) / plotArea().height() * double(rows),
                              0.0, double(rows - 1)));
        for (const Member& member : m_content.tree.members) {
            if (member.row == row && (found == nullptr || xOf(member.life.born) <= point.x() + 3)) {
                found = &member;
            }
        }
    }
    return found;
}

bool FamilyView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return Figure::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const Member* member = memberAt(help->pos())) {
        const Lineage::Life& life = member->life;
        QStringList sentences{life.alive() ? filled(tr("%1, born at step %2. Click to pin."),
                                                    labelOf(*member), life.born)
                                           : filled(tr("%1 lived from step %2 to %3."),
                                                    labelOf(*member), life.born, life.died)};
        if (life.mate) {
            sentences << filled(tr("Its second parent is #%1."), *life.mate);
        }
        if (const auto& [place, zone] = life.birthplace; place) {
            const std::string where = roughly(place->x) + " / " + roughly(place->y);
            sentences << (zone.empty()
                              ? filled(tr("It was born at %1."), where)
                              : filled(tr("It was born at %1, in %2."), where, shownName(zone)));
        }
        QToolTip::showText(help->globalPos(), plainTip(sentences.join(' ')), this);
    }
    return true;
}

void FamilyView::choose(size_t row)
{
    if (row < m_content.tree.rows.size()) {
        Q_EMIT chosen(m_content.population, m_content.tree.members[m_content.tree.rows[row]].id);
    }
}

void FamilyView::mousePressEvent(QMouseEvent* event)
{
    if (const Member* member = memberAt(event->position())) {
        choose(member->row);
    }
}

void FamilyView::keyPressEvent(QKeyEvent* event)
{
    const auto itself = std::ranges::find(m_content.tree.members, m_content.creature, &Member::id);
    if (itself != m_content.tree.members.end() &&
        (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        choose(event->key() == Qt::Key_Up ? itself->row - 1 : itself->row + 1);
    } else {
        Figure::keyPressEvent(event);
    }
}

QString FamilyView::table() const
{
    QString text = "id,parent,born,died,group,name,second_parent,birth_x,birth_y,birth_zone\n";
    for (const auto& [id, life, parent, row, direct] : m_content.tree.members) {
        text += toQt(filled("%1,%2,%3,%4,%5,%6,%7,%8\n", id, life.parent.value_or(0), life.born,
                            toStd(life.alive() ? QString() : toQt(toText(life.died))), life.group,
                            csvText(m_content.names[Names::ofCreature(m_content.population, id)]),
                            life.mate ? toText(*life.mate) : std::string(),
                            birthplaceCells(life.birthplace)));
    }
    return text;
}

} // namespace biotope
