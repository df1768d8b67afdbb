#pragma once

#include <functional>
#include <optional>

#include "words/template.h"

namespace reel {

class Formula;

/// The author's template, which may have markup: `$maths$`, `**strong**` and `` `code` ``. What fills its
/// fields never has.
class MarkedTemplate {
public:
    using ReadFormula = std::function<std::shared_ptr<const Formula>(std::size_t offset, std::size_t length)>;

    /// Without markup.
    explicit MarkedTemplate(Words words) : template_(std::move(words)) {}
    /// Throws InputError for markup that is never closed.
    MarkedTemplate(const Words& words, const ReadFormula& readFormula);

    /// For its checks.
    const Template& fields() const { return template_; }
    Words fill(const Fields& fields, const Locale& locale) const;

private:
    /// The text with a control character for each sign of markup and each formula.
    Words encode(const Words& words, const ReadFormula& readFormula);

    std::vector<std::shared_ptr<const Formula>> formulas_;
    bool marked_ = false;
    Template template_;
};

/// Where a text has what was probably meant as maths: `$2^n$`, `2^{n}`.
std::optional<Place> findMaths(const Words& words);

}  // namespace reel
