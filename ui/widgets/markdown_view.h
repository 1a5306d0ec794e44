#pragma once

#include <QTextBrowser>

namespace biotope {

/// Shows Markdown that may be a stranger's. HTML stays text, and no picture is fetched from a file
/// or a network.
class MarkdownView : public QTextBrowser {
    Q_OBJECT

public:
    MarkdownView();

    /// The same text again leaves the reader's place as it is.
    void show(const std::string& markdown);

    QVariant loadResource(int type, const QUrl& name) override;

private:
    void changeEvent(QEvent* event) override;
    void render();

    std::string m_markdown;
};

} // namespace biotope
