#include "settings/arithmetic.h"

#include <fmt/format.h>
#include <muParser.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "settings/readers.h"
#include "support/characters.h"
#include "support/problems.h"
#include "support/spelling.h"

namespace reel {
namespace {

constexpr std::size_t longestFormula = 200;
constexpr double largestValue = 1e200;
constexpr const char* formulaExample = "write it like `2^n - 1`, `n(n + 2)` or `n log2(n)`";

/// A function that a formula may call.
struct Function {
    const char* name;
    double (*call)(double);
};

constexpr std::array<Function, 8> functions{{{"sqrt", [](double x) { return std::sqrt(x); }},
                                             {"log2", [](double x) { return std::log2(x); }},
                                             {"log10", [](double x) { return std::log10(x); }},
                                             {"ln", [](double x) { return std::log(x); }},
                                             {"exp", [](double x) { return std::exp(x); }},
                                             {"floor", [](double x) { return std::floor(x); }},
                                             {"ceil", [](double x) { return std::ceil(x); }},
                                             {"abs", [](double x) { return std::abs(x); }}}};

/// With ASCII for the signs of typeset maths.
std::string inAscii(std::string_view text) {
    std::string ascii;
    while (!text.empty()) {
        if (const std::string exponent = takeExponent(text); !exponent.empty()) {
            ascii += "^(" + inAscii(exponent) + ")";
            continue;
        }
        const Character next = characterAt(text, 0);
        appendCharacter(ascii, isOneOf(next.code, U"×·") ? '*' : next.code == U'−' ? '-' : next.code);
        text.remove_prefix(next.size);
    }
    return ascii;
}

/// False for a name that stands for a number.
bool isFunction(const std::string& name, const Place& place) {
    if (isAmong(name, {"n", "pi", "e"})) {
        return false;
    }
    std::vector<std::string> known{"n", "pi", "e", "min", "max"};
    for (const Function& function : functions) {
        known.emplace_back(function.name);
    }
    if (std::ranges::count(known, name) == 0) {
        throw InputError(place, fmt::format("a formula has no {}", shown(name)),
                         name == "log" ? "say which base: `log2`, `log10` or `ln`" : suggest(name, known));
    }
    return true;
}

/// Lets only arithmetic through to muparser, which also knows assignments, conditions and strings, and
/// writes out the products that people leave unsaid.
std::string spelledOut(const Value& value) {
    const std::string text = simplified(inAscii(value.text));
    std::string spelled;
    bool afterOperand = false;
    for (std::size_t at = 0; at < text.size();) {
        const Character first = characterAt(text, at);
        const bool isName = isLetter(first.code);
        const bool isNumber = isDigit(first.code) || first.code == '.';
        std::size_t end = at + first.size;
        while ((isName || isNumber) && end < text.size() &&
               (isDigit(text[end]) || (isName ? isLetter(text[end]) : text[end] == '.'))) {
            ++end;
        }
        if (isNumber && end < text.size() && text[end] == 'e') {
            // An exponent, as in 1e-3, and not the number e.
            const std::size_t digits = end + (isOneOf(text[end + 1], U"+-") ? 2 : 1);
            const std::size_t after = std::min(text.find_first_not_of("0123456789", digits), text.size());
            end = after > digits ? after : end;
        }
        const std::string token = text.substr(at, end - at);
        at = end;
        if (isOneOf(first.code, U" \t\n")) {
            continue;
        }
        if (!isName && !isNumber && !isOneOf(first.code, U"+-*/^(),!")) {
            throw InputError(value.place, fmt::format("a formula cannot hold {}", shown(token)),
                             formulaExample);
        }
        spelled += afterOperand && (isName || token == "(") ? "*" : "";
        const bool called = isName && isFunction(token, value.place);
        spelled += called ? token : token + " ";
        afterOperand = !called && (isName || isNumber || token == ")" || token == "!");
    }
    return spelled;
}

std::string typeset(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t end = std::min(text.find_first_not_of("0123456789n", at + 1), text.size());
        const bool whole = end == text.size() || !(isLetter(text[end]) || isOneOf(text[end], U".^!"));
        const std::string_view power = text.substr(at + 1, end - at - 1);
        if (text[at] == '^' && whole && !power.empty() &&
            (power == "n" || power.find('n') == std::string_view::npos)) {
            for (const char digit : power) {
                appendCharacter(result, superscriptOf(digit));
            }
            at = end - 1;
        } else {
            result += text[at] == '-' ? "−" : text[at] == '*' ? "·" : text.substr(at, 1);
        }
    }
    return result;
}

void define(mu::Parser& parser, double& n) {
    parser.ClearFun();
    parser.ClearConst();
    parser.EnableOptimizer(false);
    parser.DefineVar("n", &n);
    parser.DefineConst("pi", std::numbers::pi);
    parser.DefineConst("e", std::numbers::e);
    for (const Function& function : functions) {
        parser.DefineFun(function.name, function.call);
    }
    parser.DefineFun("min", +[](double a, double b) { return std::min(a, b); });
    parser.DefineFun("max", +[](double a, double b) { return std::max(a, b); });
    parser.DefinePostfixOprt("!", [](double x) { return std::tgamma(x + 1); });
}

}  // namespace

Arithmetic readArithmetic(const Value& value, std::span<const int> sizes) {
    std::string written = readText(value, "`formula`");
    if (written.size() > longestFormula) {
        throw InputError(value.place, "this formula has over 200 bytes, which is the limit", "shorten it");
    }
    for (std::size_t at = written.find("**"); at != std::string::npos; at = written.find("**")) {
        written.replace(at, 2, "^");
    }
    Arithmetic result{typeset(written)};
    const auto refuse = [&] {
        throw InputError(value.place, fmt::format("{} is not a whole formula", shown(value.text)),
                         formulaExample);
    };
    try {
        double n = 0;
        mu::Parser parser;
        define(parser, n);
        parser.SetExpr(spelledOut(Value::scalar(written, value.place)));
        for (const int size : sizes) {
            n = size;  // NOLINT(clang-analyzer-deadcode.DeadStores): the parser holds its address.
            const double y = parser.Eval();
            if (parser.GetNumResults() != 1) {
                refuse();
            }
            if (std::isnan(y) || std::abs(y) > largestValue) {
                throw InputError(value.place,
                                 fmt::format("with n = {}, this formula has no value within ±10²⁰⁰", size),
                                 "leave that out of `n`, or change the formula");
            }
            result.values.push_back(std::abs(y) < 1 / largestValue ? 0 : y);
        }
    } catch (const mu::ParserError&) {
        refuse();
    }
    return result;
}

}  // namespace reel
