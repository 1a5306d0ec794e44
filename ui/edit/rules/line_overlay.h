#pragma once

#include <QWidget>
#include <map>
#include <optional>
#include <vector>

class QsciScintilla;

namespace biotope {

/// Lies over an editor. It dims and tints lines, and shows labels beside them, or beneath where
/// they have no room.
class LineOverlay : public QWidget {
    Q_OBJECT

public:
    struct Label {
        enum Tone : std::uint8_t { Read, Result, Condition, Alarm };

        QString text;
        Tone tone = Read;
        std::optional<size_t> number; ///< What pointedAt() gives for it.

        bool operator==(const Label&) const = default;
    };

    struct Line {
        bool ran = false;
        bool isMarked = false;
        std::vector<Label> labels;

        bool operator==(const Line&) const = default;
    };

    explicit LineOverlay(QsciScintilla& editor);

    /// They count from 1. With `dims`, those that have not run are dimmed.
    void setLines(std::map<int, Line> lines, bool dims);
    const std::map<int, Line>& lines() const { return m_lines; }
    /// Where a label is now, in the editor's viewport.
    QRect rectOf(int line, size_t label) const;

Q_SIGNALS:
    void pointedAt(std::optional<size_t> number);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    QPoint pointOf(long position) const;
    int rowHeight() const;
    /// Of each label, from the top of the last row of the line's text.
    std::vector<QRect> layOut(int line) const;
    /// Has the editor leave room for labels beneath lines.
    void makeRoom();
    void point(std::optional<QPoint> at);

    QsciScintilla& m_editor;
    std::map<int, Line> m_lines;
    std::map<int, int> m_rowsBeneath;
    bool m_dims = false;
    std::optional<size_t> m_pointedAt;
};

} // namespace biotope
