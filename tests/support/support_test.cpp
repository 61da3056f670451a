#include "chartlore/error.hpp"
#include "helpers/helpers.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace chartlore::test {
namespace {

TEST(Json, NamesTheLineAndColumnOfAFault) {
    EXPECT_THAT(error_of([] { (void)parse_json("[1,\n 2 3]"); }),
                HasSubstr("line 2: error: this is not valid JSON"));
    TemporaryFolder folder;
    EXPECT_THAT(error_of([&] { (void)read_json(folder.write("a.json", "[1,\n 2 3]")); }),
                HasSubstr("a.json:2:4: error"));
}

TEST(Json, RefusesRepeatedKeysAndDeepNesting) {
    EXPECT_THAT(error_of([] { (void)parse_json(R"({"a": {"a": 1}, "a": 2})"); }),
                HasSubstr("\"a\" occurs twice"));
    EXPECT_THAT(error_of([] { (void)parse_json(std::string(100'000, '[')); }),
                HasSubstr("nested more than 200"));
}

TEST(Text, SuggestsOnlyNearMisses) {
    const std::vector<std::string> known{"unique", "min", "type"};
    EXPECT_EQ(likely_meant("unqiue", known), "unique");
    EXPECT_EQ(likely_meant("Min", known), "min");
    EXPECT_EQ(likely_meant("max", known), std::nullopt);
}

TEST(Parallel, PassesOnTheFirstFailure) {
    const auto fail_from_40 = [](std::size_t i) {
        if (i >= 40) throw InputError{std::to_string(i), ""};
    };
    EXPECT_EQ(error_of([&] { parallel_for(1000, fail_from_40); }), "error: 40");
}

TEST(ReplaceFolder, LeavesTheOldFolderWholeWhenWritingFails) {
    TemporaryFolder folder;
    folder.write("kb/old.txt", "old");
    const auto fail_midway = [](const std::filesystem::path& fresh) {
        write_file(fresh / "new.txt", "new");
        write_file(fresh / "missing" / "new.txt", "new");
    };
    EXPECT_THAT(error_of([&] { replace_folder(folder / "kb", fail_midway); }), HasSubstr("cannot write"));
    EXPECT_THAT(files_in(folder / "kb", {".txt"}), ElementsAre(folder / "kb/old.txt"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);
}

} // namespace
} // namespace chartlore::test
