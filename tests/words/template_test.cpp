#include "words/template.h"

#include <gmock/gmock.h>

#include "support/problems.h"
#include "words/korean.h"

namespace reel {
namespace {

using ::testing::HasSubstr;

std::string filled(const std::string& text, const Fields& fields) {
    return Template({text}).fill(fields).text;
}

std::string faultOf(const std::string& text) {
    try {
        Template({text}).requireOnly({"n", "to"}, "hanoi");
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

TEST(Template, FillsPadsAndPicks) {
    EXPECT_EQ(filled("{n} {n:disk|disks}", {{"n", "1"}}), "1 disk");
    EXPECT_EQ(filled("{n} {n:disk|disks}", {{"n", "11"}}), "11 disks");
    EXPECT_EQ(filled("disk{n:|s}", {{"n", "2"}}), "disks");
    EXPECT_EQ(filled("a-{n:02}-{ N :03}", {{"n", "7"}}), "a-07-007");
    EXPECT_EQ(filled("{{{n}}} }", {{"n", "7"}}), "{7} }");
}

TEST(Template, ChoosesAmongALanguagesOwnPluralForms) {
    const Template moves({"{k:ход|хода|ходов|хода}"});
    const Locale russian("ru");
    std::string all;
    for (const char* count : {"1", "3", "5", "11", "21", "18446744073709551622"}) {
        all += moves.fill({{"k", count}}, russian).text + " ";
    }
    EXPECT_EQ(all, "ход хода ходов ходов ход хода ");
    EXPECT_THROW(moves.requirePluralsOf(Locale::english()), InputError);
    EXPECT_EQ(Template({"{k:coup|coups}"}).fill({{"k", "0"}}, Locale("fr")).text, "coup");
}

TEST(Template, NestsCapitalisesAndDropsTheSpaceOfAnEmptyField) {
    EXPECT_EQ(filled("{k:once|{k} times}", {{"k", "4"}}), "4 times");
    EXPECT_EQ(filled("{a:capital} {b} {k:native} 개", {{"a", "él"}, {"b", ""}, {"k", "12"}}), "Él 열두 개");
}

TEST(Template, LeavesBracesInValuesAlone) {
    EXPECT_EQ(filled("to {to}", {{"to", "{n} %s"}}), "to {n} %s");
}

TEST(Template, NamesWhatIsWrong) {
    EXPECT_EQ(faultOf("{n} to {to:으로}"), "");
    EXPECT_THAT(faultOf("{side}"), HasSubstr("hanoi has no `{side}`"));
    EXPECT_THAT(faultOf("{side}"), HasSubstr("the fields are {n}, {to}"));
    EXPECT_THAT(faultOf("a { b"), HasSubstr("never closed"));
    EXPECT_THAT(faultOf("{}"), HasSubstr("names no field"));
    EXPECT_THAT(faultOf("{n:>8}"), HasSubstr("not a format"));
}

TEST(Particle, FollowsTheSoundOfTheWord) {
    const std::vector<std::pair<std::string, std::string>> words{
        {"B", "로"},   {"1", "로"},      {"3", "으로"},  {"6", "으로"},     {"10", "으로"},
        {"0", "으로"}, {"12", "로"},     {"L", "로"},    {"M", "으로"},     {"칸", "으로"},
        {"돌", "로"},  {"가운데", "로"}, {"Goal", "로"}, {"1,000", "으로"}, {"1000000000000", "로"}};
    for (const auto& [word, particle] : words) {
        EXPECT_EQ(fitParticle(word, "으로"), particle) << word;
        EXPECT_EQ(fitParticle(word, "로"), particle) << word;
    }
}

TEST(Particle, KnowsEachPair) {
    EXPECT_EQ(filled("{a:이} {b:이} {a:를} {b:을} {a:는} {b:과}", {{"a", "1"}, {"b", "2"}}),
              "1이 2가 1을 2를 1은 2와");
    EXPECT_EQ(filled("{a:로는} {a:에서} {a:입니다}", {{"a", "3"}}), "3으로는 3에서 3입니다");
}

TEST(Numbers, AreGroupedAndRaised) {
    EXPECT_EQ(filled("{a:,} {b:,} {c:,}", {{"a", "1023"}, {"b", "18446744073709551615"}, {"c", "131071"}}),
              "1023 18,446,744,073,709,551,615 131,071");
    EXPECT_EQ(Locale("de").grouped("1234567"), "1.234.567");
    EXPECT_EQ(Locale("hi").grouped("1234567"), "12,34,567");
    EXPECT_EQ(superscript(64), "⁶⁴");
}

}  // namespace
}  // namespace reel
