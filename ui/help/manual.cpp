#include "ui/help/manual.h"
#include "ui/widgets/resources.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

// The linker takes the pages from a static library only if something names them.
static void loadPages()
{
    Q_INIT_RESOURCE(manual);
}
Q_CONSTRUCTOR_FUNCTION(loadPages)

namespace biotope {

Manual::Manual(QWidget* parent) : QDialog(parent), m_browser(new QTextBrowser)
{
    setWindowTitle(tr("Manual"));
    m_browser->setAccessibleName(tr("Manual"));
    m_browser->setOpenLinks(false);
    auto* back = new QPushButton(tr("&Back"));
    auto* contents = new QPushButton(tr("&Contents"));
    auto* top = new QHBoxLayout;
    top->addWidget(back);
    top->addWidget(contents);
    top->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_browser);
    resize(QSize(900, 800).boundedTo(screen()->availableSize() * 0.9));

    connect(back, &QPushButton::clicked, m_browser, &QTextBrowser::backward);
    connect(contents, &QPushButton::clicked, this, [this] { showPage("README.md"); });
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_browser, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(m_browser, &QTextBrowser::sourceChanged, this, &Manual::dress);
}

void Manual::showPage(const QString& page)
{
    m_browser->setSource(QUrl("qrc:/manual/" + page));
    show();
    raise();
    m_browser->setFocus();
}

void Manual::follow(const QUrl& link)
{
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    const QUrl target = m_browser->source().resolved(link);
    m_browser->setSource(target);
    if (!target.path().endsWith(".md")) {
        m_browser->setPlainText(resource(':' + target.path()));
    }
    m_browser->scrollToAnchor(target.fragment());
}

// Qt's Markdown gives headings no anchors, pictures their full size, and tables no room.
void Manual::dress(const QUrl& page)
{
    QTextDocument& document = *m_browser->document();
    document.setDocumentMargin(18);
    std::vector<std::pair<int, QTextCharFormat>> changes;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames(
                {block.text().toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-')});
            changes.emplace_back(block.position(), anchor);
            QTextBlockFormat spaced;
            spaced.setTopMargin(16);
            spaced.setBottomMargin(6);
            QTextCursor(block).mergeBlockFormat(spaced);
        }
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            if (QTextImageFormat image = part.fragment().charFormat().toImageFormat();
                image.isValid()) {
                const QImage picture(':' + page.resolved(image.name()).path());
                const int shown = std::min(picture.width(), width() - 100);
                document.addResource(QTextDocument::ImageResource, image.name(),
                                     picture.scaledToWidth(int(shown * devicePixelRatioF()),
                                                           Qt::SmoothTransformation));
                image.setWidth(shown);
                changes.emplace_back(part.fragment().position(), image);
            }
        }
    }
    for (const auto& [position, format] : changes) {
        QTextCursor cursor(&document);
        cursor.setPosition(position);
        cursor.setPosition(position + 1, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            table->setFormat(format);
        }
    }
}

} // namespace biotope
