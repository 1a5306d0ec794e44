#include "ui/widgets/markdown_view.h"
#include "ui/widgets/qt_text.h"

#include <QDesktopServices>
#include <QEvent>
#include <QTextBlock>

namespace biotope {

MarkdownView::MarkdownView()
{
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(8);
    document()->setIndentWidth(24);
    connect(this, &QTextBrowser::anchorClicked, this, [](const QUrl& link) {
        if (link.scheme() == "https" || link.scheme() == "http") {
            QDesktopServices::openUrl(link);
        }
    });
}

void MarkdownView::show(const std::string& markdown)
{
    if (std::exchange(m_markdown, markdown) != markdown) {
        render();
    }
}

void MarkdownView::render()
{
    document()->setMarkdown(toQt(m_markdown),
                            {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    moveCursor(QTextCursor::Start);
}

void MarkdownView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    // Markdown's spacing is worked out from the font once.
    if (event->type() == QEvent::FontChange) {
        render();
    }
}

// Without an answer Qt would look for the file itself.
QVariant MarkdownView::loadResource(int /*type*/, const QUrl& name)
{
    QImage picture;
    if (name.scheme() == "data" && name.path().startsWith("image/png;base64,")) {
        picture.loadFromData(QByteArray::fromBase64(name.path().section(',', 1).toLatin1()), "png");
    }
    if (picture.isNull()) {
        picture = QImage(1, 1, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
    }
    return picture;
}

} // namespace biotope
