#include "reading.h"
#include "settings/readers.h"

namespace reel::testing {
namespace {

using ::testing::HasSubstr;

TEST(Document, ReadsOneSceneHoweverItWasTyped) {
    for (const char* text : {
             "n: 3\nsetup:\n  start_at: [A, B]\n",
             "N: 3\nSetup:\n  Start At:\n  - A\n  - B",
             "n:3\nsetup:\n  start-at:[A,B,]\n",
             "n：3\nsetup：\n\u3000start_at： [A, B]\n",
             "n :\u00A03\u00A0\nsetup:\n\u00A0\u00A0start_at:\n\u00A0 -\u00A0A\n\u3000-\u3000B\n",
             "\u200Bn\u200B: 3\u200B\nset\u00ADup:\n \uFEFF start_at: [\u200BA, B]\n",
             "n:\t3\nsetup:\n\tstart_at:\n\t\t- A\n\t\t-\tB\n",
             "    n: 3\n\n    setup:\n      start_at: [A, B]\n",
             "\t---\n\tn: 3\n\tsetup:\n\t  start_at: [A, B]\n",
             "%YAML 1.2\n---\nn: 3 # three\nsetup: #add\n# why\n  start_at: [A, # a\n B\n]\n...\n---\n",
             "```yaml\nn: 3\nsetup: {start_at:[A, B]}\n```\n",
             "{\n\t\"n\":3,\n\t\"setup\": {\n\t\t\"start_at\": [\"A\",\"B\"]\n\t}\n}\n",
             "--- {n:3, 'setup': {start_at: [A, B]}}",
             "n: !!int 3\nsetup: !!map\n  <<: {start_at: [!!str A, B]}\n",
             "“n”:\n  3\n\"setup\":\n  start_at:\n    [A, B]\n",
         }) {
        EXPECT_EQ(
            refusal([&] { EXPECT_EQ(sketch(parsed(text)), "{n=<3> setup={start_at=[<A> <B>]}}") << text; }),
            "accepted");
    }
}

TEST(Document, ATabLeadsToTheItemsNextKeyOrIntoItsValue) {
    EXPECT_EQ(sketch(parsed("a:\n\t- b: 1\n\t\tc: 2\n\t- d:\n\t\te: |\n\t\t\tif x:\n\t\t\t\ty\n")),
              "{a=[{b=<1> c=<2>} {d={e=<if x:\n\ty\n>}}]}");
}

TEST(Document, LeavesTextAlone) {
    const std::pair<const char*, const char*> cases[] = {
        {"하노이：탑\u3000놀이", "하노이：탑\u3000놀이"},
        {"a\u00A0b 👩\u200D🏫 c", "a\u00A0b 👩\u200D🏫 c"},
        {"It's 3:1, [really] {n}?", "It's 3:1, [really] {n}?"},
        {"C# is C:\\new", "C# is C:\\new"},
        {"“Yes” and “no”", "“Yes” and “no”"},
        {"one\n  two\n\n\u00A0 three", "one two\nthree"},
        {"'it''s\n  so'", "it's so"},
        {"\"a\\\n  b\\n\\\"\\_\"", "ab\n\"\u00A0"},
        {R"("\ud83d\ude00 \u1110\u1161\u11b8 \/")", "😀 탑 /"},
        {"|\n  n:3\n  \t\"x # y\n\n    ---\nnext: 1", "n:3\n\t\"x # y\n\n  ---"},
        {">-\n  a\n  b\n\n  c\n", "a b\nc"},
        {"|2\n    a\n  b", "  a\nb"},
        {"|\nnext: 1", ""},
        {"\n  Ratio:3", "Ratio:3"},
        {"null", "null"},
    };
    for (const auto& [written, meant] : cases) {
        EXPECT_EQ(readText(valueOf(written), "it"), meant);
    }
    EXPECT_EQ(sketch(valueOf("\n- 1:30\n- http://a\n- A:C\n- n:3")), "[<1:30> <http://a> <A:C> {n=<3>}]");
}

TEST(Document, TextInBracesMayWrapButAListItemMayNot) {
    EXPECT_EQ(sketch(valueOf("{a: one\n  two, b: 3\n }")), "{a=<one two> b=<3>}");
    EXPECT_THAT(refusalOf("a: {b: one\n  c: 2}"), HasSubstr("2:3: error: a comma is missing"));
    EXPECT_THAT(refusalOf("a: [one\n  two]"), HasSubstr("2:3: error: a comma is missing"));
}

TEST(Document, TellsNothingFromNull) {
    const Value scene = parsed("a:\nb: ~\nc: [d: ]\ne:\n  -\n  - 1\nf:");
    EXPECT_EQ(sketch(scene), "{a=_ b=<~> c=[{d=_}] e=[_ <1>] f=_}");
    EXPECT_EQ(covered(scene.find("a")->place), "a");
    EXPECT_EQ(covered(scene.find("f")->place), "f");
}

TEST(Document, PlacesSurviveRepairs) {
    const Value scene = parsed("A B：\n\u3000c:\u200B'탑' # d\n\u3000e: &x [1,\u00A0{f:22}]\n");
    const Value& inner = scene.entries[0].value;
    EXPECT_EQ(covered(scene.entries[0].keyPlace), "A B");
    EXPECT_EQ(covered(inner.find("c")->place), "'탑'");
    EXPECT_EQ(covered(inner.find("e")->place), "[1,\u00A0{f:22}]");
    EXPECT_EQ(covered(inner.find("e")->items[1].find("f")->place), "22");
}

TEST(Document, OwnKeysWinOverMergedOnesAndEarlierOverLater) {
    const Value scene =
        parsed("a: &가 {x: 1, y: 1}\nb: &b\n  y: 2\n  z: 2\nc:\n  <<: [*가, *b]\n  X: 3\nd: *b");
    EXPECT_EQ(sketch(*scene.find("c")), "{x=<3> y=<1> z=<2>}");
    EXPECT_EQ(sketch(*scene.find("d")), "{y=<2> z=<2>}");
}

TEST(Document, FoldingMakesNoNumberOfAKey) {
    EXPECT_EQ(sketch(parsed("-3: a\n1-3: b\n４: c\n1-000: d")), "{-3=<a> 1-3=<b> 4=<c> 1-000=<d>}");
}

TEST(Document, RefusesWithThePlaceAndTheCause) {
    const std::pair<const char*, const char*> cases[] = {
        {"# nothing\n---\n", "1:1: error: the scene is empty"},
        {",", "1:1: error: a scene is a map of keys, starting with `puzzle:`"},
        {"- a", "1:1: error: a scene is a map"},
        {"[a]", "1:1: error: a scene is a map"},
        {"a: 1\nmax size: 2\nMax-Size: 3", "3:1: error: `max_size` is already set on line 2"},
        {"a: 1\n---\nb: 2", "3:1: error: a second document"},
        {"{a: 1}\nb: 2", "2:1: error: the scene has ended"},
        {"a: #f80\nb: 1", "1:4: error: `#` starts a comment"},
        {"a:\n  - #ff8800 # orange", "put the colour in quotes: \"#ff8800\""},
        {"a: [#f80, #000]", "1:11: error: `#` starts a comment"},
        {"a: [Lesson #3]", "1:12: error: `#` starts a comment"},
        {"a: #1 in class", "put the text in quotes"},
        {"a: {to}", "1:4: error: text that starts with `{` needs quotes"},
        {"a: {n:disk|disks}", "1:4: error: text that starts with `{` needs quotes"},
        {"a: {to:으로} 옮기기", "1:4: error: text that starts with `{` needs quotes"},
        {"a: [{n} disks]", "1:5: error: text that starts with `{` needs quotes"},
        {"a: [Draft] Hanoi", "1:4: error: text that starts with `[` needs quotes"},
        {"a: *very* hard", "1:4: error: text that starts with `*` needs quotes"},
        {"a: !run x", "1:4: error: text that starts with `!` needs quotes"},
        {"a: > b", "1:4: error: text that starts with `>` needs quotes"},
        {"a: Move: x", "1:8: error: text with `: ` needs quotes"},
        {"a: {b: Why?}", "1:11: error: text with `?` needs quotes inside `{ }`"},
        {"a: {b: x-{n}.gif}", "1:10: error: text with `{` needs quotes inside `{ }`"},
        {"a: {b: Hello, world}", "1:13: error: text with `,` needs quotes inside `{ }`"},
        {"a: \"b\nc: 1", "1:4: error: this quote is never closed"},
        {"a: \"b\nc: 1\nd: \"e\"", "1:4: error: this quote is never closed"},
        {"a: \"b\nc: d\"", "1:4: error: this quote is never closed"},
        {"{\"a\": \"b,\n \"c\": 1}", "1:7: error: this quote is never closed"},
        {"a: 'It's'", "1:7: error: the quotes end here"},
        {R"(a: "C:\Users")", "1:7: error: inside double quotes a backslash"},
        {R"(a: "\frac")", "1:5: error: inside double quotes a backslash"},
        {R"(a: "\u001b")", "1:5: error: inside double quotes a backslash"},
        {R"(a: "\ud83d")", "1:5: error: inside double quotes a backslash"},
        {"a: [b, c\nd: 1", "1:4: error: this `[` is never closed"},
        {"a: {b: [c}", "1:8: error: this `[` is never closed"},
        {"a: [b,, c]", "1:7: error: there is no value before this comma"},
        {"{\"a\": 1\n \"b\": 2}", "2:2: error: a comma is missing"},
        {"a: 1\n  b: 2", "2:3: error: this line is indented too far"},
        {"a:\n  - b\n    - c", "3:5: error: this line is indented too far"},
        {"  a: 1\nb: 2", "2:1: error: this line does not line up"},
        {"a:\n    b: 1\n  c: 2", "3:3: error: this line does not line up"},
        {"a:\n    b: 1\n\tc: 2", "3:1: error: the tabs and spaces here do not match"},
        {"a: 1\nn = 3", "2:1: error: this line has no key"},
        {"a:\n  move 1\n  hold: 2", "2:3: error: this line has no key"},
        {"a: 1\n- b", "2:1: error: this list item belongs to no key"},
        {"a:\n  - b\n  c: 1", "3:3: error: this line stands in a list"},
        {"a:\n  -mp4\n  -gif", "2:3: error: a list item needs a space"},
        {"a:\n  • b\n  • c", "2:3: error: a list item starts with a plain `-`"},
        {"a: &a [*a]", "1:8: error: this alias stands inside the value that it names"},
        {"<<: 1", "1:5: error: `<<` merges maps"},
    };
    for (const auto& [text, message] : cases) {
        EXPECT_THAT(refusalOf(text), HasSubstr(message)) << text;
    }
}

TEST(Document, ReadsOnAfterFaultsInValues) {
    Problems problems;
    const Value scene = parseDocument(
        decodeSource("a.yaml", "a: {x} y\nb: \"open\nc: #fff\nd: [why?]\na: 1\ne: 5"), problems);
    EXPECT_EQ(problems.all().size(), 5);
    EXPECT_EQ(scene.find("e")->text, "5");
}

TEST(Document, LimitsDepth) {
    const auto nested = [](int depth) { return "a: " + repeated("[", depth - 1) + repeated("]", depth - 1); };
    EXPECT_EQ(refusalOf(nested(32)), "accepted");
    for (const std::string& text : {nested(33), nested(100'000), "a:\n" + repeated("- ", 100'000),
                                    "a: &a " + nested(32).substr(3) + "\nb: [*a]"}) {
        EXPECT_THAT(refusalOf(text), HasSubstr("nested over 32 deep"));
    }
}

TEST(Document, LimitsWhatAliasesExpandTo) {
    std::string bomb = "k0: &k0 [x]\n";
    for (int level = 1; level < 20; ++level) {
        const std::string name = "k" + std::to_string(level);
        bomb += name;
        bomb += ": &" + name + " [" + repeated("*k" + std::to_string(level - 1) + ",", 9) + "]\n";
    }
    EXPECT_THAT(refusalOf(bomb), HasSubstr("expands past 100,000 nodes"));
    EXPECT_THAT(refusalOf("a: &a " + repeated("x", 10'000) + "\nb: [" + repeated("*a,", 1000) + "]"),
                HasSubstr("past 8 MB"));
    EXPECT_THAT(refusalOf("a: [" + repeated("1,", 300'000) + "]"), HasSubstr("expands past 100,000 nodes"));
}

TEST(Value, CanonicalFormIgnoresLayoutButNotMeaning) {
    const auto form = [](const char* text) { return parsed(text).canonical(); };
    EXPECT_EQ(form("a: x\nb:\n- 1"), form("{B: [1], a: 'x'}"));
    EXPECT_NE(form("a: none"), form("a: 'none'"));
    EXPECT_NE(form("a: [x, y]"), form("a: ['x,y']"));
    EXPECT_NE(form("a: []"), form("a: {}"));
}

TEST(Value, SetsAndErasesKeys) {
    Value map = parsed("a: 1\nb: 2");
    map.set("b", Value::scalar("3", {}));
    map.set("c", Value::map({}));
    map.erase(map.entries[0].key);
    EXPECT_EQ(sketch(map), "{b=<3> c={}}");
}

}  // namespace
}  // namespace reel::testing
