#pragma once

#include "scene/games.h"
#include "scene/keys.h"
#include "scene/script.h"
#include "settings/inputs.h"

namespace reel {

class MathFont;

/// What every part of the reading of one script needs.
struct Reading {
    Language language;
    /// Of the languages that a text may be given in.
    std::vector<std::string> codes;
    Games& games;
    Problems& problems;
    /// Worth telling the author, but no reason to stop.
    Problems& notices;
    Inputs& finder;
    std::vector<NamedFile> files;
    /// One of several n, so a move that it lacks may well be meant for another.
    bool amongSeveralN = false;
    bool isSideBySide = false;  ///< The clip is one of a `compare`.
    /// The traces of plain states that its sides have named, and those that the next side shares colours
    /// with.
    std::vector<std::shared_ptr<const Trace>> sidesTraces;
    std::vector<std::shared_ptr<const Trace>> compared;
    /// Whether the texts now being read have markup.
    bool markup = false;
    /// Opened for the first formula, so that a scene without one does not need it.
    mutable std::shared_ptr<const MathFont> mathFont;

    /// The value for this language, if it is a map by language.
    const Value& localised(const Value& value) const;
    /// Whether a text is turned off. It notes the ways of writing it that tend to be meant the other way.
    bool hidesText(const Value& value, std::string_view what) const;
    /// Takes on the `markup` of a scene or a segment, for the texts that are read next.
    void readMarkup(const Value& settings);
    MarkedTemplate readTemplate(const Value& value, std::string_view what) const;
    /// The LaTeX in `length` bytes of a text.
    std::shared_ptr<const Formula> readFormula(const Words& text, std::size_t offset,
                                               std::size_t length) const;
    /// Text with its fields filled in.
    Words readWords(const Value& value, std::string_view what, const Fields& fields) const;
    /// As readWords, where `none` stands for no text.
    std::optional<Words> readOptionalWords(const Value& value, std::string_view what,
                                           const Fields& fields) const;
    /// Likewise for a key, if it is there.
    void setWords(MapReader& keys, std::string_view key, const Fields& fields,
                  std::optional<Words>& words) const;
    NamedFile readFile(const Value& value, std::string_view what);
    /// The `voice` and `loudness` of a scene or a segment.
    Voice readVoice(const Value& settings) const;
    /// `say` and `audio`.
    Speech readSpeech(MapReader& keys, const Fields& fields, const Voice& voice);
    /// `marks`.
    Marks readMarks(MapReader& keys, const Fields& fields) const;
    /// `title` and `subtitle`, over the given defaults.
    Heading readHeading(MapReader& keys, const Fields& fields, Heading heading) const;
};

std::vector<std::string> namesOfFields(const Fields& fields);

}  // namespace reel
