#include "core/text/encoding.h"
#include "core/text/regex.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

std::string anyLetters(Random& random)
{
    std::string text;
    for (size_t left = random.below(12); left > 0; --left) {
        const auto code = char32_t(random.below(random.chance(0.5F)   ? 0x80
                                                : random.chance(0.8F) ? 0x530
                                                                      : 0x110000));
        text += (code >= 0xd800 && code < 0xe000) || code == 0xfeff ? "," : toUtf8(code);
    }
    return text;
}

RC_GTEST_PROP(Strings, AgreeWithQt, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const std::string text = anyLetters(random);
    const QString reference = toQt(text);
    RC_ASSERT(toUtf16(text) == reference.toStdU16String());
    RC_ASSERT(letterCount(text) == reference.toStdU32String().size());
    RC_ASSERT(trimmed(text) == toStd(reference.trimmed()));
    RC_ASSERT(simplified(text) == toStd(reference.simplified()));
    RC_ASSERT(split(text, ',') == toStd(reference.split(',')));
    RC_ASSERT(joined(split(text, ','), ',') == text);
    RC_ASSERT(before(text, ',') == toStd(reference.section(',', 0, 0)));
    RC_ASSERT(after(text, ',') == toStd(reference.section(',', 1)));
    RC_ASSERT(afterLast(text, ',') == toStd(reference.section(',', -1)));
    RC_ASSERT(sameName(text, caseFolded(text)));
}

TEST(Strings, NamesAreTheSameInAnyCaseAndAlphabet)
{
    EXPECT_TRUE(sameName("FÜCHSE", "füchse"));
    EXPECT_TRUE(sameName("ΛΎΚΟΣ", "λύκος"));
    EXPECT_FALSE(sameName("fuchs", "füchs"));
    EXPECT_EQ(firstLetters("größe", 3), "grö");
    EXPECT_EQ(padded("ß", 3), "ß  ");
}

TEST(Strings, AValueStaysTextWhenItIsFilledIn)
{
    EXPECT_EQ(filled("%2 of %1, 5% %", "%2", 0.5), "0.5 of %2, 5% %");
}

TEST(Strings, ANumberIsAllOfItsText)
{
    EXPECT_EQ(parseNumber<double>(" +1.5e3 "), 1500);
    for (const char* text : {"", "1,5", "1e999", "+-1", "1 2", "0x10"}) {
        EXPECT_EQ(parseNumber<double>(text), std::nullopt) << text;
    }
    EXPECT_EQ(parseNumber<std::uint64_t>("-1"), std::nullopt);
}

TEST(Strings, BytesThatAreNoUtf8DoNoHarm)
{
    EXPECT_EQ(plainText("gr\xf6\xdf"
                        "e\r\n"),
              "größe\n");
    EXPECT_EQ(lowerCase("A\xff"), "a\xff");
    EXPECT_THAT(Regex("(b)(c)?").find("\xff"
                                      "ab"),
                testing::ElementsAre("b", "b", ""));
}

} // namespace
} // namespace biotope
