#include "ui/inspect/brain/network_view.h"
#include "core/brain/activation_words.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QTimer>
#include <QToolTip>

namespace biotope {
namespace {

QPointF toPoint(Vec2 place)
{
    return {place.x, place.y};
}

} // namespace

NetworkView::NetworkView()
{
    setAccessibleName(tr("Network"));
    setMinimumSize(160, 120);
    setMouseTracking(true);
}

void NetworkView::setDrawing(std::shared_ptr<const NetworkDrawing> drawing)
{
    m_drawing = std::move(drawing);
    m_activations.clear();
    m_pointed.reset();
    fit();
}

void NetworkView::showOnlyDriving(bool only)
{
    m_onlyDriving = only;
    update();
}

std::vector<bool> NetworkView::litEdges() const
{
    if (m_drawing && m_pointed) {
        return m_drawing->graph.edgesThrough(*m_pointed);
    }
    const bool isThinking = m_drawing && m_activations.size() == m_drawing->graph.nodes.size();
    return m_onlyDriving && isThinking ? m_drawing->graph.drivingEdges(m_activations)
                                       : std::vector<bool>();
}

void NetworkView::pointAt(const NetworkLayout::Node* node)
{
    const auto pointed = node != nullptr ? std::optional(node->index) : std::nullopt;
    if (std::exchange(m_pointed, pointed) != pointed) {
        update();
    }
}

void NetworkView::setActivations(std::vector<float> activations)
{
    m_activations = std::move(activations);
    update();
}

void NetworkView::fit()
{
    look(std::nullopt);
}

void NetworkView::look(const std::optional<QTransform>& transform)
{
    m_transform = transform;
    m_edges = {};
    update();
}

QRectF NetworkView::bounds() const
{
    // Labels are drawn larger here than in a file, and are longer in some languages.
    return {toPoint(-NetworkDrawing::margin) - QPointF(m_drawing->groups.empty() ? 45 : 120, 0),
            toPoint(m_drawing->layout.size + Vec2{50, NetworkDrawing::margin.y})};
}

QTransform NetworkView::transform() const
{
    if (m_transform || !m_drawing) {
        return m_transform.value_or(QTransform());
    }
    const double scale = std::min({width() / bounds().width(), height() / bounds().height(), 1.5});
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-bounds().center().x(), -bounds().center().y());
}

bool NetworkView::event(QEvent* event)
{
    const auto pointer = [event] { return static_cast<QSinglePointEvent*>(event)->position(); };
    switch (event->type()) {
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = description(help->pos());
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainTip(text), this);
        return true;
    }
    case QEvent::Wheel: {
        const double scale = transform().m11();
        const double factor =
            std::clamp(
                scale * std::pow(1.25, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0),
                0.01, 8.0) /
            scale;
        look(transform() * QTransform::fromTranslate(pointer().x(), pointer().y())
                               .scale(factor, factor)
                               .translate(-pointer().x(), -pointer().y()));
        return true;
    }
    case QEvent::MouseButtonPress:
        m_grip = pointer();
        return true;
    case QEvent::Leave:
        pointAt(nullptr);
        break;
    case QEvent::MouseMove: {
        if (static_cast<QSinglePointEvent*>(event)->buttons() == Qt::NoButton) {
            pointAt(nodeAt(pointer()));
            return true;
        }
        const QPointF moved = pointer() - std::exchange(m_grip, pointer());
        look(transform() * QTransform::fromTranslate(moved.x(), moved.y()));
        return true;
    }
    case QEvent::MouseButtonDblClick:
        fit();
        return true;
    case QEvent::Resize:
    case QEvent::PaletteChange:
        m_edges = {};
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

const NetworkLayout::Node* NetworkView::nodeAt(QPointF point) const
{
    if (!m_drawing) {
        return nullptr;
    }
    const double reach = std::max(NetworkLayout::nodeRadius * transform().m11(), 4.0);
    const auto& nodes = m_drawing->layout.nodes;
    const auto distance = [&](const NetworkLayout::Node& node) {
        return QLineF(pointOf(node.place), point).length();
    };
    const auto node = std::ranges::min_element(nodes, {}, distance);
    return node == nodes.end() || distance(*node) > reach ? nullptr : &*node;
}

QString NetworkView::description(QPointF point) const
{
    const NetworkLayout::Node* node = nodeAt(point);
    if (node == nullptr) {
        return {};
    }
    const NetworkGraph& graph = m_drawing->graph;
    const NetworkGraph::Node& neuron = graph.nodes[node->index];
    QStringList lines{filled(tr("Node %1: %2"), node->index, m_drawing->nameOf(node->index)),
                      tr("Layer %1").arg(node->layer)};
    if (neuron.role != NetworkGraph::NodeType::Input) {
        lines << toQt(meaningOf(neuron.activation))
              << tr("Its input starts from a bias of %1.").arg(neuron.bias, 0, 'g', 3);
    }
    if (node->index < m_activations.size()) {
        lines << tr("Activation %1").arg(m_activations[node->index], 0, 'g', 3);
    }
    lines << filled(
        tr("Connections: %1 in, %2 out, %3 gated"),
        std::ranges::count(graph.edges, node->index, &NetworkGraph::Edge::to),
        std::ranges::count(graph.edges, node->index, &NetworkGraph::Edge::from),
        std::ranges::count(graph.edges, std::optional(node->index), &NetworkGraph::Edge::gater));
    return lines.join('\n');
}

void NetworkView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_edges.isNull()) {
        m_edges = QPixmap(size() * devicePixelRatioF());
        m_edges.setDevicePixelRatio(devicePixelRatioF());
        m_edges.fill(palette().base().color());
        m_edgesPainted = 0;
    }
    // A large network's edges appear a share at a time, so that the window goes on answering.
    if (m_drawing && m_edgesPainted < m_drawing->layout.edges.size()) {
        QPainter painter(&m_edges);
        painter.setTransform(transform());
        m_edgesPainted =
            paintEdges(painter, m_edgesPainted, QDeadlineTimer(std::chrono::milliseconds(30)));
        if (m_edgesPainted < m_drawing->layout.edges.size()) {
            QTimer::singleShot(10, this, qOverload<>(&QWidget::update));
        }
    }
    QPainter painter(this);
    const std::vector<bool> lit = litEdges();
    painter.fillRect(rect(), palette().base());
    painter.setOpacity(lit.empty() ? 1 : (m_onlyDriving ? 0 : 0.12));
    painter.drawPixmap(0, 0, m_edges);
    painter.setOpacity(1);
    painter.setTransform(transform());
    painter.setRenderHint(QPainter::Antialiasing);
    // A huge network would stall the window.
    const QDeadlineTimer deadline(std::chrono::milliseconds(100));
    for (size_t index = 0;
         !lit.empty() && index < m_drawing->layout.edges.size() && !deadline.hasExpired();
         ++index) {
        if (const NetworkLayout::Edge& edge = m_drawing->layout.edges[index]; lit[edge.index]) {
            paintEdge(painter, edge);
        }
    }
    if (m_drawing) {
        paintNodes(painter);
    }
}

QImage NetworkView::picture() const
{
    const double scale = std::min(2.0, 8000 / std::max(bounds().width(), bounds().height()));
    QImage image((bounds().size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(palette().base().color());
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-bounds().topLeft());
    paintEdges(painter);
    paintNodes(painter);
    return image;
}

size_t NetworkView::paintEdges(QPainter& painter, size_t first, QDeadlineTimer deadline) const
{
    painter.setRenderHint(QPainter::Antialiasing);

    size_t next = first;
    while (next < m_drawing->layout.edges.size() && (next == first || !deadline.hasExpired())) {
        paintEdge(painter, m_drawing->layout.edges[next++]);
    }
    return next;
}

void NetworkView::paintEdge(QPainter& painter, const NetworkLayout::Edge& edge) const
{
    // Qt draws hairlines many times faster, and a large network would stall the window.
    const bool hairlines = m_drawing->layout.edges.size() > 400;
    const NetworkDrawing::Stroke stroke = m_drawing->strokeOf(edge);
    QPainterPath path(toPoint(stroke.curve.front()));
    for (size_t index = 1; index < stroke.curve.size(); index += 3) {
        path.cubicTo(toPoint(stroke.curve[index]), toPoint(stroke.curve[index + 1]),
                     toPoint(stroke.curve[index + 2]));
    }
    QPen pen(toQColor(stroke.colour), hairlines ? 0 : stroke.width, Qt::SolidLine, Qt::FlatCap);
    QList<qreal> dashes;
    for (const float dash : stroke.dashes) {
        dashes << dash / (hairlines ? 1 : stroke.width);
    }
    if (!dashes.isEmpty()) {
        pen.setDashPattern(dashes);
    }
    painter.strokePath(path, pen);
}

// Each has a band behind its inputs, and its title at the left.
void NetworkView::paintGroups(QPainter& painter) const
{
    QFont title = font();
    title.setBold(true);
    title.setPixelSize(int(std::clamp(11 / painter.transform().m11(), 11.0, 30.0)));
    painter.setFont(title);
    for (const InputGroup& group : m_drawing->groups) {
        QRectF band;
        for (const NetworkLayout::Node& node : m_drawing->layout.nodes) {
            if (std::ranges::count(group.inputs, node.index) > 0) {
                band |= QRectF(bounds().left() + 4, node.place.y - 14, 14 - bounds().left(), 28);
            }
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(128, 140, 160, 28));
        painter.drawRoundedRect(band, 8, 8);
        painter.setPen(palette().text().color());
        painter.drawText(band.adjusted(6, 0, -120, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                         toQt(group.title));
    }
}

void NetworkView::paintNodes(QPainter& painter) const
{
    constexpr double radius = NetworkLayout::nodeRadius;
    painter.setRenderHint(QPainter::Antialiasing);
    paintGroups(painter);
    QFont small = font();
    const double scale = painter.transform().m11();
    const QRectF inView = painter.transform()
                              .inverted()
                              .mapRect(QRectF(painter.window()))
                              .adjusted(-200, -50, 200, 50);
    for (const NetworkLayout::Node& node : m_drawing->layout.nodes) {
        const NetworkGraph::Node& neuron = m_drawing->graph.nodes[node.index];
        const QPointF centre = toPoint(node.place);
        if (!inView.contains(centre)) {
            continue;
        }
        const float lit = node.index < m_activations.size()
                              ? std::min(std::abs(m_activations[node.index]), 1.F)
                              : 1;
        const Colour colour = m_drawing->colourOf(node.index);
        if (scale * radius < 1) {
            painter.fillRect(QRectF(centre, QSizeF(2, 2) / scale), toQColor(colour));
            continue;
        }
        painter.setPen(neuron.gates ? QPen(toQColor(NetworkDrawing::gateColour), 3)
                                    : QPen(toQColor(colour), 1));
        painter.setBrush(toQColor(
            mixed(toColour(palette().base().color()), colour, 0.2F + 0.8F * std::sqrt(lit))));
        painter.drawEllipse(centre, radius, radius);

        small.setPixelSize(11);
        painter.setFont(small);
        painter.setPen(lit > 0.25F ? Qt::black : palette().text().color());
        if (scale > 0.55) {
            painter.drawText(QRectF(centre - QPointF(20, 10), QSizeF(40, 20)), Qt::AlignCenter,
                             toQt(toText(node.index)));
        }
        // Labels grow as the network shrinks, as far as their rows allow.
        small.setPixelSize(int(std::clamp(10 / scale, 11.0, 19.0)));
        painter.setFont(small);
        painter.setPen(lit > 0 ? palette().text().color() : palette().placeholderText().color());
        const bool isInput = neuron.role == NetworkGraph::NodeType::Input;
        if (scale > 0.25) {
            painter.drawText(
                QRectF(centre + (isInput ? QPointF(-radius - 4, 0) : QPointF(0, radius)), QSizeF()),
                Qt::TextDontClip |
                    (isInput ? Qt::AlignRight | Qt::AlignVCenter : Qt::AlignHCenter | Qt::AlignTop),
                toQt(m_drawing->nameOf(node.index)).section(": ", -1));
        }
    }
}

} // namespace biotope
