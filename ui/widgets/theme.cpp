#include "ui/widgets/theme.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/user_folder.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QSettings>
#include <QStyle>
#include <QToolTip>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace biotope {
namespace {

void drawSymbol(QPainter& painter, const QRect& rect, const QString& name, const QColor& colour)
{
#ifdef QT_SVG_LIB
    QSvgRenderer symbols(
        resource(":/icons/actions.svg").replace("#123456", colour.name().toLatin1()));
    const QTransform toRect = QTransform::fromTranslate(rect.x(), rect.y())
                                  .scale(rect.width() / symbols.viewBoxF().width(),
                                         rect.height() / symbols.viewBoxF().height());
    symbols.render(&painter, name, toRect.mapRect(symbols.boundsOnElement(name)));
#else
    // cmake/icons.cmake has drawn it.
    QImage symbol = QImage(":/icons/" + name + ".png")
                        .scaled(rect.size() * painter.device()->devicePixelRatio(),
                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter tint(&symbol);
    tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tint.fillRect(symbol.rect(), colour);
    tint.end();
    painter.drawImage(rect, symbol);
#endif
}

/// Draws at whatever size is asked for, so it is crisp at any scale and follows the theme.
class SymbolEngine : public QIconEngine {
public:
    explicit SymbolEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new SymbolEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        drawSymbol(*painter, rect, m_name, colour);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const auto key =
            std::tuple(size.width(), mode, QApplication::palette().buttonText().color().rgb());
        QPixmap& drawn = m_drawn[key];
        if (drawn.isNull() && !size.isEmpty()) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            paint(&painter, drawn.rect(), mode, state);
        }
        return drawn;
    }

private:
    QString m_name;
    std::map<std::tuple<int, QIcon::Mode, QRgb>, QPixmap> m_drawn;
};

} // namespace

QPalette paletteOf(Theme theme)
{
    const auto colour = [theme](QRgb dark, QRgb light) {
        return QColor(theme == Theme::Dark ? dark : light);
    };
    const QColor text = colour(0xd7dde5, 0x1c232c);
    const QColor faint = colour(0x8f9aa8, 0x5b6673);
    QPalette palette(colour(0x2c343f, 0xf3f5f8), colour(0x1d232b, 0xeceff3));
    palette.setColor(QPalette::Base, colour(0x13181e, 0xffffff));
    palette.setColor(QPalette::AlternateBase, colour(0x262e38, 0xe1e6ec));
    palette.setColor(QPalette::ToolTipBase, colour(0x2c343f, 0xffffff));
    palette.setColor(QPalette::Mid, colour(0x3b4553, 0xc3cad3));
    palette.setColor(QPalette::Midlight, faint);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, colour(0x2f8f9d, 0x1f8494));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colour(0x62b6ff, 0x0b5cad));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, colour(0x5a6471, 0xa0a8b2));
    }
    return palette;
}

Theme preferredTheme()
{
    return preferences().value("light_theme").toBool() ? Theme::Light : Theme::Dark;
}

void applyTheme(Theme theme)
{
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
    qApp->setStyleSheet(QString::fromUtf8(resource(":/themes/widgets.qss")));
}

QIcon icon(const QString& name)
{
    return QIcon(new SymbolEngine(name));
}

QIcon swatch(Colour colour)
{
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::gray, 1));
    painter.setBrush(toQColor(colour));
    painter.drawRoundedRect(QRectF(3, 3, 26, 26), 7, 7);
    return pixmap;
}

} // namespace biotope
