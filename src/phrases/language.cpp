#include "phrases/language.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <mutex>
#include <set>

#include "settings/document.h"
#include "support/spelling.h"
#include "words/unicode.h"

namespace reel {

/// The YAML files in this folder, by name; the build writes this function.
const std::map<std::string_view, std::string_view>& phraseFiles();

namespace {

using Phrases = std::map<std::string, Template, std::less<>>;
using Visit = std::function<void(const std::string& key, const Entry& entry)>;

/// Nested keys are joined by dots.
void forEachPhrase(const Value& map, const std::string& prefix, const Visit& visit) {
    for (const Entry& entry : map.entries) {
        if (entry.value.isMap()) {
            forEachPhrase(entry.value, prefix + entry.key + ".", visit);
        } else {
            visit(prefix + entry.key, entry);
        }
    }
}

/// A list's items become the lines of one text.
Template templateOf(const Entry& entry) {
    const Value& value = entry.value;
    std::vector<std::string> lines;
    for (const Value& item : !value.items.empty() ? std::span(value.items) : std::span(&value, 1)) {
        if (!item.isScalar()) {
            throw InputError(&item != &value ? item.place : entry.keyPlace,
                             fmt::format("the phrase `{}` has no text", entry.key),
                             "write it in quotes, or leave the line out");
        }
        lines.push_back(item.text);
    }
    return Template({fmt::format("{}", fmt::join(lines, "\n")), value.place});
}

std::string_view sectionOf(std::string_view key) {
    return key.substr(0, key.find('.'));
}

/// A section that is missing whole is named once.
std::string listMissing(const Phrases& all, const Phrases& given) {
    std::set<std::string_view> begun;
    for (const auto& phrase : given) {
        begun.insert(sectionOf(phrase.first));
    }
    std::set<std::string> missing;
    for (const auto& [key, phrase] : all) {
        if (!given.contains(key)) {
            missing.insert(begun.contains(sectionOf(key)) ? key : std::string(sectionOf(key)) + ".*");
        }
    }
    return fmt::format("{}", fmt::join(missing, ", "));
}

}  // namespace

/// What the copies of a language share.
struct Language::Book {
    Book(const std::string& code, std::string_view text) : locale(code), file(text) {}

    /// A shipped file is parsed only if its language is used.
    const Phrases& phrases() {
        std::call_once(parsed_, [&] {
            Problems problems;
            forEachPhrase(parseDocument(decodeSource(locale.code() + ".yaml", file), problems), "",
                          [&](const std::string& key, const Entry& entry) {
                              phrases_.emplace(key, templateOf(entry));
                          });
            problems.throwIfAny();
        });
        return phrases_;
    }
    void hold(Phrases own) {
        std::call_once(parsed_, [&] { phrases_ = std::move(own); });
    }

    Locale locale;
    std::string file;

private:
    std::once_flag parsed_;
    Phrases phrases_;
};

Language::Language() : book_(shipped("en").book_) {}

const Language& Language::shipped(std::string_view code) {
    return shipped().at(std::ranges::find(shipped(), code, &Language::code) - shipped().begin());
}

const std::vector<Language>& Language::shipped() {
    static const std::vector<Language> languages = [] {
        std::vector<Language> all;
        for (const auto& [name, text] : phraseFiles()) {
            all.push_back(Language(std::make_shared<Book>(std::string(sectionOf(name)), text)));
        }
        return all;
    }();
    return languages;
}

Language Language::read(const std::string& code, const std::shared_ptr<const Source>& file,
                        Problems& notices) {
    if (trimmed(file->text).empty()) {
        throw InputError({file}, file->name + " has no phrases",
                         "begin with what `puzzlereel phrases` prints");
    }
    const auto book = std::make_shared<Book>(code, file->text);
    const auto same = std::ranges::find(shipped(), code, &Language::code);
    const Phrases& base = (same != shipped().end() ? *same : Language()).book_->phrases();
    Phrases own;
    Problems problems;
    const auto add = [&](const std::string& key, const Entry& entry) {
        if (!base.contains(key)) {
            std::vector<std::string> keys;
            std::ranges::transform(base, std::back_inserter(keys), &Phrases::value_type::first);
            const std::string nearest = suggest(key, keys);
            throw InputError(
                entry.keyPlace, fmt::format("there is no phrase `{}`", key),
                nearest.starts_with("did you") ? nearest : "`puzzlereel phrases` prints them all");
        }
        std::set<std::string> fields;
        for (const Language& language : shipped()) {
            const std::vector<std::string> used = language.book_->phrases().at(key).fieldNames();
            fields.insert(used.begin(), used.end());
        }
        const Template& phrase = own.emplace(key, templateOf(entry)).first->second;
        phrase.requireOnly({fields.begin(), fields.end()}, fmt::format("the phrase `{}`", key));
        phrase.requirePluralsOf(book->locale);
    };
    forEachPhrase(parseDocument(file, problems), "", [&](const std::string& key, const Entry& entry) {
        problems.attempt([&] { add(key, entry); });
    });
    problems.throwIfAny();
    if (same == shipped().end() && own.size() < base.size()) {
        notices.add({{},
                     fmt::format("{} lacks these phrases, which stay in English: {}", file->name,
                                 listMissing(base, own)),
                     "`puzzlereel phrases` prints them all"});
    }
    own.insert(base.begin(), base.end());
    book->hold(std::move(own));
    return Language(book);
}

const Locale& Language::locale() const {
    return book_->locale;
}

std::string_view Language::file() const {
    return book_->file;
}

Fields Language::phrasesUnder(std::string_view prefix) const {
    Fields found;
    const Phrases& phrases = book_->phrases();
    for (auto each = phrases.lower_bound(prefix); each != phrases.end() && each->first.starts_with(prefix);
         ++each) {
        found[each->first.substr(prefix.size())] = each->second.written().text;
    }
    return found;
}

std::string Language::say(std::string_view key, const std::vector<Field>& fields) const {
    const auto phrase = book_->phrases().find(key);
    if (phrase == book_->phrases().end()) {
        throw std::logic_error(fmt::format("the language `{}` has no phrase `{}`", code(), key));
    }
    return phrase->second.fill(textsOf(fields), locale()).text;
}

Wordings Language::wordings(std::string_view key, const std::vector<Field>& fields) const {
    return split(say(key, fields), '\n');
}

Fields Language::textsOf(const std::vector<Field>& fields) const {
    Fields texts;
    for (const Field& field : fields) {
        texts[field.name] = textOf(field);
    }
    return texts;
}

std::vector<std::string> codesOf(const std::vector<Language>& languages) {
    std::vector<std::string> codes;
    std::ranges::transform(languages, std::back_inserter(codes), &Language::code);
    return codes;
}

}  // namespace reel
