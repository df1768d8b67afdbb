#include "timeline/cues.h"

#include <cmath>

#include "words/unicode.h"

namespace reel {
namespace {

/// About two full lines of a subtitle.
constexpr double longestCue = 5.8;

double weightOf(const std::string& text) {
    return readingSeconds(text) - readingSeconds("");
}

std::vector<std::string> sentencesOf(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    std::vector<std::string> sentences;
    bool open = false;
    for (const std::string& word : split(text, ' ')) {
        if (word.empty()) {
            continue;
        }
        if (open) {
            sentences.back() += " " + word;
        } else {
            sentences.push_back(word);
        }
        open = std::string_view(".?!").find(word.back()) == std::string_view::npos;
    }
    return sentences;
}

/// Even pieces of a sentence that is too long for one cue, cut after a comma where one is near.
std::vector<std::string> piecesOf(const std::string& sentence) {
    const double weight = weightOf(sentence);
    const double target = weight / std::ceil(weight / longestCue);
    std::vector<std::string> pieces;
    double left = weight;
    for (const std::string& word : split(sentence, ' ')) {
        const double reached = pieces.empty() ? 0 : weightOf(pieces.back());
        const bool full = !pieces.empty() && reached >= target * (pieces.back().ends_with(',') ? 0.7 : 1);
        if (pieces.empty() || (full && left > target * 0.3)) {
            pieces.push_back(word);
        } else {
            pieces.back() += " " + word;
        }
        left -= weightOf(word + " ");
    }
    return pieces;
}

}  // namespace

std::vector<Cue> splitSpeech(const Cue& speech) {
    std::vector<Cue> cues;
    for (const std::string& sentence : sentencesOf(speech.text)) {
        if (!cues.empty() && weightOf(cues.back().text + sentence) <= longestCue) {
            cues.back().text += " " + sentence;
            continue;
        }
        for (const std::string& piece : piecesOf(sentence)) {
            cues.push_back({.text = piece});
        }
    }
    double total = 0;
    for (const Cue& cue : cues) {
        total += weightOf(cue.text);
    }
    double done = 0;
    for (Cue& cue : cues) {
        cue.start = std::lerp(speech.start, speech.end, done / total);
        done += weightOf(cue.text);
        cue.end = std::lerp(speech.start, speech.end, done / total);
    }
    return cues;
}

std::vector<Cue> overlay(const std::vector<Cue>& under, const std::vector<Cue>& over) {
    // What is left of a covered cue is worth showing only if it can be read.
    constexpr double shortestRemnant = 0.5;
    std::vector<Cue> all = over;
    auto cover = over.begin();
    for (const Cue& cue : under) {
        while (cover != over.end() && cover->end <= cue.start + 1e-6) {
            ++cover;
        }
        double start = cue.start;
        bool covered = false;
        for (auto each = cover; each != over.end() && each->start < cue.end - 1e-6; ++each) {
            if (each->start - start >= shortestRemnant) {
                all.push_back({start, each->start, cue.text});
            }
            start = each->end;
            covered = true;
        }
        if (!covered || cue.end - start >= shortestRemnant) {
            all.push_back({start, cue.end, cue.text});
        }
    }
    std::ranges::stable_sort(all, {}, &Cue::start);
    return all;
}

}  // namespace reel
