#include "reading.h"
#include "settings/readers.h"

namespace reel::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string after(std::string_view scene, std::string_view assignment) {
    Value document = parsed(scene);
    const std::string message = refusal([&] { applyOverride(document, assignment); });
    return message == "accepted" ? sketch(document) : message;
}

TEST(Override, ReplacesKeysAndMakesMapsOnTheWay) {
    EXPECT_EQ(after("n: 3", "N = 4"), "{n=<4>}");
    EXPECT_EQ(after("{}", "timing.max-duration=9"), "{timing={max_duration=<9>}}");
    EXPECT_EQ(after("{}", "notes.3.text=a=b"), "{notes={3={text=<a=b>}}}");
    EXPECT_EQ(after("s: [{d: 1}, {d: 2}]", "s.2.d=4"), "{s=[{d=<1>} {d=<4>}]}");
    EXPECT_EQ(after("{}", "title="), "{title=_}");
}

TEST(Override, ExpandsShorthands) {
    EXPECT_EQ(after("theme: dark", "theme.text=#fff"), "{theme={base=<dark> text=<#fff>}}");
    for (const char* scene : {"outputs: [mp4, gif]", "outputs: mp4, gif"}) {
        EXPECT_EQ(after(scene, "outputs.2.fps=10"), "{outputs=[<mp4> {format=<gif> fps=<10>}]}");
    }
    EXPECT_EQ(after("outputs: gif", "outputs.fps=10"), "{outputs={format=<gif> fps=<10>}}");
}

TEST(Override, ReadsListsMapsAndQuotesAsYaml) {
    EXPECT_EQ(after("{}", "a=[1, {b: 2}, #f00]"), "{a=[<1> {b=<2>} <#f00>]}");
    EXPECT_EQ(after("{}", "a={b:2}"), "{a={b=<2>}}");
    Value document = parsed("{}");
    applyOverride(document, "a='none'");
    applyOverride(document, "b=none");
    EXPECT_FALSE(isNone(*document.find("a")));
    EXPECT_TRUE(isNone(*document.find("b")));
}

TEST(Override, TakesTheRestAsText) {
    for (const std::string text :
         {"{disk} to {to}", "{disk}", "{n:disk|disks}", "Lesson #3: why?", "[Draft] Hanoi",
          "\"Hanoi\" for all", "*very* hard", "C:\\Users", "- 1 -", "two\nlines"}) {
        Value document = parsed("{}");
        applyOverride(document, "title=" + text);
        EXPECT_EQ(readText(*document.find("title"), "it"), text);
        EXPECT_EQ(covered(document.find("title")->place), text);
    }
}

TEST(Override, ErrorsPointIntoTheFlag) {
    EXPECT_EQ(after("n: 3", "n.x=1"),
              "--set: error: `n` is `3`, so it has no key `x`\n  n.x=1\n    ^\n  set `n` as a whole\n");
    EXPECT_THAT(after("{}", "n"), StartsWith("--set: error: there is no `=`"));
    EXPECT_THAT(after("{}", "a..b=1"), HasSubstr("a key is missing"));
    EXPECT_THAT(after("{}", "a[0]=1"), HasSubstr("by its number, from 1"));
    EXPECT_THAT(after("{}", "a=[1, 2"), HasSubstr("never closed\n  a=[1, 2\n    ^\n"));
    EXPECT_THAT(after("{}", "a={b: 1, b: 2}"), HasSubstr("`b` is already set\n"));
    EXPECT_THAT(after("{}", "a=\xFF"), HasSubstr("not UTF-8"));
    EXPECT_THAT(after("{}", repeated("a.", 40) + "a=1"), HasSubstr("over 32 deep"));
    EXPECT_THAT(after("{}", "outputs.1.fps=1"), HasSubstr("lists no `outputs`"));
    EXPECT_THAT(after("s: [1, 2]", "s.0=1"), HasSubstr("within 1..2"));
    EXPECT_THAT(after("s: [1, 2]", "s.x=1"), HasSubstr("`s` is a list"));
}

TEST(Override, ARefusedFlagChangesNothing) {
    Value document = parsed("{}");
    EXPECT_THROW(applyOverride(document, "outputs.1=gif"), InputError);
    EXPECT_EQ(sketch(document), "{}");
}

}  // namespace
}  // namespace reel::testing
