#include "core/gpu/card_choice.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

TEST(CardChoice, FollowsTheVariableAndThenTheFlag)
{
    const std::vector<ListedCard> plain{{.isSoftware = true}, {}, {}, {}};
    EXPECT_THAT(chooseCards(plain, {}, {}), ElementsAre(1, 2, 3, 0));
    EXPECT_THAT(chooseCards(plain, {}, 2), ElementsAre(3));
    EXPECT_THAT(chooseCards(plain, "2,0", {}), ElementsAre(3, 1, 0));
    EXPECT_THAT(chooseCards(plain, "2,0", 1), ElementsAre(1));
    EXPECT_THROW(chooseCards(plain, "2", 1), Error);
    EXPECT_THROW(chooseCards(plain, "", {}), Error);
    EXPECT_THAT(chooseCards({{.cudaIndex = 1}, {}, {.cudaIndex = 0}}, "GPU-ab,GPU-cd", {}),
                ElementsAre(2, 0));
    EXPECT_THAT(chooseCards({{.isSoftware = true}}, "", 0), ElementsAre(0));
}

} // namespace
} // namespace biotope
