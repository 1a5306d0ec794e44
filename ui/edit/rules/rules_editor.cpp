#include "ui/edit/rules/rules_editor.h"
#include "core/rules/syntax/vocabulary.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QRegularExpression>
#include <Qsci/qsciabstractapis.h>
#include <Qsci/qscilexerpython.h>

namespace biotope {
namespace {

using rules::Term;

constexpr int mistakeMark = 1;

class Lexer : public QsciLexerPython {
public:
    using QsciLexerPython::QsciLexerPython;

    const char* keywords(int set) const override
    {
        static const QByteArray names =
            (toQt(rules::namesOf(Term::Anywhere)).join(' ') + " Agent Field Trait param state gene")
                .toUtf8();
        return set == 1
                   ? "and break class continue def elif else for if in is not or pass return while "
                     "self True False None"
               : set == 2 ? names.constData()
                          : nullptr;
    }
};

/// Offers the language's names, and those that the file declares.
class Completion : public QsciAbstractAPIs {
public:
    Completion(QsciLexer* lexer, const QsciScintilla& editor)
        : QsciAbstractAPIs(lexer), m_editor(editor)
    {
    }

    void updateAutoCompletionList(const QStringList& context, QStringList& list) override
    {
        static const QRegularExpression declaration(
            R"(^\s*(?:def |class |for )?(\w+)\s*(?:=[^=]|\(\w|in ))",
            QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
        QStringList names = toQt(context.size() > 1 ? rules::namesOf(Term::AfterDot)
                                                    : concatenated(rules::namesOf(Term::Anywhere),
                                                                   rules::namesOf(Term::InClass)));
        const QString text = m_editor.text();
        for (const QRegularExpressionMatch& match : declaration.globalMatch(text)) {
            names << match.captured(1);
        }
        names.removeDuplicates();
        const QString begun = context.value(context.size() - 1);
        std::ranges::copy_if(names, std::back_inserter(list), [&](const QString& name) {
            return name.startsWith(begun) && name != begun;
        });
    }

    QStringList callTips(const QStringList& context, int /*commas*/,
                         QsciScintilla::CallTipsStyle /*style*/, QList<int>& shifts) override
    {
        const Term* term = rules::termOf(toStd(context.value(context.size() - 2)));
        if (term == nullptr || !QLatin1String(term->usage).endsWith(')')) {
            return {};
        }
        shifts << 0;
        return {term->usage};
    }

private:
    const QsciScintilla& m_editor;
};

} // namespace

RulesEditor::RulesEditor()
{
    auto* words = new Lexer(this);
    words->setHighlightSubidentifiers(false);
    words->setAPIs(new Completion(words, *this));
    setLexer(words);
    setUtf8(true);
    setEolMode(EolUnix);
    setFrameShape(NoFrame);
    setIndentationsUseTabs(false);
    setTabWidth(4);
    setAutoIndent(true);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setAutoCompletionSource(AcsAPIs);
    setAutoCompletionThreshold(3);
    setCallTipsStyle(CallTipsNoContext);
    setCaretLineVisible(true);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 14);
    indicatorDefine(SquiggleIndicator, mistakeMark);
    markerDefine(RightTriangle, mistakeMark);
    followTheme();

    constexpr int restingMilliseconds = 400;
    SendScintilla(SCI_SETMOUSEDWELLTIME, restingMilliseconds);
    connect(this, &QsciScintillaBase::SCN_DWELLSTART, this, [this](int, int x, int y) {
        if (const QString name = wordAtPoint({x, y}); rules::termOf(toStd(name)) != nullptr) {
            Q_EMIT pointedAt(name);
        }
    });
    connect(this, &QsciScintilla::cursorPositionChanged, this,
            [this](int line, int index) { Q_EMIT pointedAt(wordAtLineIndex(line, index)); });
}

void RulesEditor::replaceText(const QString& whole)
{
    if (whole == text()) {
        return;
    }
    int line = 0;
    int index = 0;
    getCursorPosition(&line, &index);
    const int top = firstVisibleLine();
    selectAll();
    replaceSelectedText(whole);
    setCursorPosition(std::min(line, lines() - 1), 0);
    setFirstVisibleLine(top);
}

void RulesEditor::markMistake(int line, int column)
{
    SendScintilla(SCI_SETINDICATORCURRENT, mistakeMark);
    SendScintilla(SCI_INDICATORCLEARRANGE, 0, length());
    markerDeleteAll(mistakeMark);
    if (line < 1 || line > lines()) {
        return;
    }
    const auto letters = int(text(line - 1).remove('\n').size());
    const int first = std::clamp(column - 1, 0, std::max(letters - 1, 0));
    const int end = first + std::max(1, int(wordAtLineIndex(line - 1, first).size()));
    fillIndicatorRange(line - 1, first, line - 1, std::min(end, letters), mistakeMark);
    markerAdd(line - 1, mistakeMark);
}

void RulesEditor::scrollTo(int line)
{
    constexpr int linesAbove = 3;
    setFirstVisibleLine(
        int(SendScintilla(SCI_VISIBLEFROMDOCLINE, std::max(line - 1 - linesAbove, 0))));
}

void RulesEditor::goTo(int line, int column)
{
    setCursorPosition(line - 1, column - 1);
    setFocus();
}

// No list can know whether a word is whole, so Return takes from it only what the arrows have
// chosen. Tab always does.
void RulesEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (isListActive() && !m_browsedList && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        cancelList();
    }
    m_browsedList = isListActive() && (key == Qt::Key_Down || key == Qt::Key_Up);
    QsciScintilla::keyPressEvent(event);
}

// A long message below takes room, and must not cover the line that is being typed.
void RulesEditor::resizeEvent(QResizeEvent* event)
{
    QsciScintilla::resizeEvent(event);
    const long cursorTop =
        SendScintilla(SCI_POINTYFROMPOSITION, 0UL, SendScintilla(SCI_GETCURRENTPOS));
    if (hasFocus() && cursorTop >= 0 && cursorTop < event->oldSize().height()) {
        SendScintilla(SCI_SCROLLCARET);
    }
}

void RulesEditor::changeEvent(QEvent* event)
{
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        followTheme();
    }
}

void RulesEditor::followTheme()
{
    const QPalette colours = QApplication::palette();
    const QColor paper = colours.base().color();
    const bool dark = paper.lightness() < 128;
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(QApplication::font().pointSizeF());
    QsciLexer& words = *lexer();
    words.setDefaultPaper(paper);
    words.setFont(fixed);
    words.setPaper(paper);
    words.setColor(colours.text().color());
    const auto tint = [&](QRgb onDark, QRgb onLight, std::initializer_list<int> styles) {
        for (const int style : styles) {
            words.setColor(QColor(dark ? onDark : onLight), style);
        }
    };
    tint(0x8b96a5, 0x66707c,
         {Lexer::Comment, Lexer::CommentBlock, Lexer::TripleDoubleQuotedString,
          Lexer::TripleSingleQuotedString});
    tint(0x9ad27f, 0x2b7a1f,
         {Lexer::DoubleQuotedString, Lexer::SingleQuotedString, Lexer::UnclosedString});
    tint(0xf0b36b, 0xa35200, {Lexer::Number});
    tint(0xd29bf0, 0x8330b0, {Lexer::Keyword, Lexer::Decorator});
    tint(0x6fc7e8, 0x0b6a94, {Lexer::HighlightedIdentifier});
    tint(0xf2df8c, 0x7a5c00, {Lexer::ClassName, Lexer::FunctionMethodName});
    setMarginsFont(fixed);
    setMarginsBackgroundColor(paper);
    setMarginsForegroundColor(colours.placeholderText().color());
    setMarginWidth(0, "0000");
    setCaretForegroundColor(colours.text().color());
    setCaretLineBackgroundColor(dark ? paper.lighter(135) : paper.darker(104));
    setMatchedBraceBackgroundColor(colours.window().color());
    setMatchedBraceForegroundColor(colours.link().color());
    setUnmatchedBraceBackgroundColor(paper);
    setCallTipsBackgroundColor(colours.window().color());
    setCallTipsForegroundColor(colours.text().color());
    setCallTipsHighlightColor(colours.link().color());
    const QColor alarm(0xff5a52);
    setIndicatorForegroundColor(alarm, mistakeMark);
    setMarkerBackgroundColor(alarm, mistakeMark);
    setMarkerForegroundColor(alarm, mistakeMark);
}

} // namespace biotope
