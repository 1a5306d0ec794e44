#include "core/io/tables/table_file.h"
#include "tests/support/worlds.h"

#include <rapidcheck/gtest.h>

namespace biotope {
namespace {

const std::map<std::string, std::string> gliders{
    {"a.csv", "0,1,0\n0,0,1\n1,1,1\n"},
    {"excel.csv", "\xef\xbb\xbfMy glider;;\r\n0,0;1,0;0\r\n0;0;1\r\n1;1;1\r\n;;\r\n"},
    {"pandas.csv", ",0,1,2\n0,False,True,False\n1,False,False,True\n2,True,True,True\n"},
    {"unindexed.csv", "0,1,2\n0.0,1.0,0.0\n0.0,0.0,1.0\n1.0,1.0,1.0\n"},
    {"r.csv", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n\"3\",1,1,1\n"},
    {"numpy.txt", "# a glider\n0e+00 1e+00 0e+00\n0 0 1\n1 1 1"},
    {"a.ASC", "NCOLS 3\r\nnrows   3\r\nxllcorner 5,5\r\ncellsize 30\r\n 0 1 0 0\r\n0 1 1 1 1\r\n"},
    {"a.rle", "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2\nbo$3o! and more"},
    {"a.cells", "!Name: Glider\n!\n.O\n..O\nOOO\n\n"},
    {"a.npy",
     std::string("\x93NUMPY\1\0\x38\0{'descr': '>i2', 'fortran_order': True, 'shape': (3, 3)}"
                 "\0\0\0\0\0\1\0\1\0\0\0\1\0\0\0\1\0\1",
                 84)}};

TEST(Raster, EveryFormatGivesTheSameGlider)
{
    for (const auto& [name, bytes] : gliders) {
        const Raster raster = decodeRaster({name, bytes});
        EXPECT_EQ(raster.columns, 3) << name;
        EXPECT_THAT(raster.values, ElementsAre(0, 1, 0, 0, 0, 1, 1, 1, 1)) << name;
    }
}

TEST(Raster, ABadFileIsRefusedWithItsPlace)
{
    const auto problem = [](const char* name, const char* text) {
        return refusal([&] { decodeRaster({name, text}); });
    };
    EXPECT_THAT(problem("a.csv", "1,x,3\n4,5,6"), HasSubstr("a.csv:1: \"x\" is not a number"));
    EXPECT_THAT(problem("a.csv", "1,2,3\n4,5\n"), HasSubstr("a.csv:1: \"1,2,3\" is not a number"));
    EXPECT_THAT(problem("a.csv", "1,2,3\n4,5,6\n7,8\n"), HasSubstr("a.csv:3: this row has 2"));
    EXPECT_THAT(problem("a.asc", "ncols 2\nnrows 2\n1 2\n3\n"),
                HasSubstr("a.asc:4: the data ends"));
    EXPECT_THAT(problem("a.asc", "ncols 900000\nnrows 900000\n1"), HasSubstr("at most"));
    EXPECT_THAT(problem("a.rle", "x = 2, y = 1\n3o!"), HasSubstr("a.rle:2: there is more"));
    EXPECT_THAT(problem("a.rle", "x = 2, y = 2\n2o$"), HasSubstr("cut short"));
    EXPECT_THAT(problem("a.cells", ".O\nO?"), HasSubstr("a.cells:2: \"?\""));
}

RC_GTEST_PROP(Raster, AMangledFileIsReadWholeOrRefused, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    for (const auto& glider : gliders) {
        const std::string bytes = mangled(glider.second, random);
        const std::string problem = refusal([&] {
            const Raster raster = decodeRaster({glider.first, bytes});
            RC_ASSERT(raster.values.size() == raster.rows * raster.columns);
        });
        RC_ASSERT(problem == "no error" || problem.starts_with(glider.first));
    }
}

std::string edgesIn(const std::string& text, bool directed = true)
{
    std::string edges;
    for (const auto [source, target, weight] :
         decodeEdges({"e.csv", text}, {true, directed, 100}).edges) {
        edges += filled("%1>%2:%3 ", source, target, weight);
    }
    return edges;
}

TEST(EdgeList, EndsAreIdsOrNumbersFromZeroOrNames)
{
    for (const char* text :
         {"source,target,weight\n1,2,1\n2,3,0.5\n", "0 1 {}\n1 2 0.5\n",
          ",Weight,Source,Target\n0,,Ann,Bo\n1,0.5,Bo,Cy\n", "a;b\n1;2\n2;3;0,5\n"}) {
        EXPECT_EQ(edgesIn(text), "1>2:1 2>3:0.5 ") << text;
    }
    EXPECT_EQ(edgesIn("1,2,5\n2,1,7\n", false), "1>2:7 2>1:7 ");
    EXPECT_THAT(refusal([] { edgesIn("1,2\n3,3\n"); }), HasSubstr("e.csv:2: nobody"));
    EXPECT_THAT(refusal([] { edgesIn("1,2\n3,101\n"); }), HasSubstr("end at 100"));
}

} // namespace
} // namespace biotope
