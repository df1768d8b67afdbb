#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/problems.h"
#include "words/template.h"

namespace reel {

struct Field;

/// Something to say, in no language yet: a phrase's key, and the values of its fields.
struct Message {
    std::string key;
    std::vector<Field> fields;
};

/// A named value: a user's text, a number, or another phrase.
struct Field {
    Field(std::string fieldName, std::string value) : name(std::move(fieldName)), text(std::move(value)) {}
    Field(std::string fieldName, std::integral auto value)
        : name(std::move(fieldName)), text(std::to_string(value)), isNumber(true) {}
    Field(std::string fieldName, Message value)
        : name(std::move(fieldName)),
          text(value.key.substr(value.key.rfind('.') + 1)),
          phrase(std::move(value)) {}

    std::string name;
    /// What other programs read, whatever the language: of a phrase, the last word of its key.
    std::string text;
    bool isNumber = false;
    Message phrase;
};

/// Ways to say one thing, from the fullest to the shortest.
using Wordings = std::vector<std::string>;

/// The phrases of one language. Copies share them, and any thread may use them.
class Language {
public:
    /// English.
    Language();
    /// One for each file in this folder.
    static const std::vector<Language>& shipped();
    /// Throws std::out_of_range if none has that code.
    static const Language& shipped(std::string_view code);
    /// Reads a user's file. What it lacks comes from the shipped language of that code, or else from English,
    /// with a note. Throws InputError.
    static Language read(const std::string& code, const std::shared_ptr<const Source>& file,
                         Problems& notices);

    const std::string& code() const { return locale().code(); }
    const Locale& locale() const;
    /// The text of its file.
    std::string_view file() const;
    /// The phrases whose keys start with `prefix`, as they are written, by the rest of their keys.
    Fields phrasesUnder(std::string_view prefix) const;

    std::string say(std::string_view key, const std::vector<Field>& fields = {}) const;
    std::string say(const Message& message) const { return say(message.key, message.fields); }
    /// For a phrase that is a list.
    Wordings wordings(std::string_view key, const std::vector<Field>& fields = {}) const;
    std::string textOf(const Field& field) const {
        return field.phrase.key.empty() ? field.text : say(field.phrase);
    }
    Fields textsOf(const std::vector<Field>& fields) const;
    std::string number(std::uint64_t count) const { return locale().grouped(std::to_string(count)); }

    bool operator==(const Language& other) const { return code() == other.code(); }

private:
    struct Book;

    explicit Language(std::shared_ptr<Book> book) : book_(std::move(book)) {}

    std::shared_ptr<Book> book_;
};

std::vector<std::string> codesOf(const std::vector<Language>& languages);

}  // namespace reel
