#include <fmt/args.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <random>

#include "engine/grader.h"
#include "solutions.h"

// answer_shapes.jsonl has a line for each way in which a program may print its moves.
namespace reel::testing {
namespace {

using Json = nlohmann::json;
using Verdict = Assessment::Verdict;

/// One move, as a program knows it.
struct Row {
    Move move;
    Fields fields;
    WrittenState after;
};

/// `head`, `start` for the first position, `move` for each move with `between` them, and `tail`.
class Shape {
public:
    explicit Shape(Json spec) : spec_(std::move(spec)) {}

    std::string puzzle() const { return spec_.at("puzzle"); }
    bool hasLineForEach() const { return spec_.value("between", "\n").ends_with('\n'); }

    std::string print(const std::vector<Row>& rows, const Game& game,
                      std::optional<std::size_t> noiseAt = {}) const {
        std::vector<std::string> lines;
        const Row first{.after = game.rules().written(game.rules().start())};
        for (const Row& row : rows) {
            const Json& form = spec_.at("move");
            lines.push_back(fill(form.is_object() ? form.at(row.fields.at("kind")) : form, row,
                                 lines.size() + 1, rows.size(), game));
        }
        if (noiseAt) {
            lines.at(*noiseAt) += "\nand so on\n";
        }
        return fill(spec_.value("head", ""), first, 0, rows.size(), game) +
               fmt::format("{}", fmt::join(lines, spec_.value("between", "\n"))) +
               fill(spec_.value("tail", "\n"),
                    {.after = game.rules().written(game.stateAfter(game.moveCount()))}, rows.size(),
                    rows.size(), game);
    }

private:
    std::string spelt(const std::string& word) const {
        return spec_.value("words", Json::object()).value(word, word);
    }

    /// Each stack, or each amount, and then all of them.
    std::vector<std::string> partsOf(const WrittenState& state) const {
        const auto join = [&](std::vector<std::string> items) {
            if (spec_.value("top_first", false)) {
                std::ranges::reverse(items);
            }
            items.resize(std::max<std::size_t>(items.size(), spec_.value("pad", 0)), "0");
            return fmt::format("{}", fmt::join(items, spec_.value("join", ", ")));
        };
        const auto texts = [](const std::vector<int>& numbers) {
            std::vector<std::string> items;
            std::ranges::transform(numbers, std::back_inserter(items),
                                   [](int each) { return std::to_string(each); });
            return items;
        };
        std::vector<std::string> parts;
        if (const auto* row = std::get_if<std::string>(&state)) {
            std::ranges::transform(*row, std::back_inserter(parts), [&](char cell) { return spelt({cell}); });
        } else if (const auto* numbers = std::get_if<std::vector<int>>(&state)) {
            parts = texts(*numbers);
        } else {
            for (const std::vector<int>& stack : std::get<Layout>(state)) {
                parts.push_back(join(texts(stack)));
            }
        }
        parts.push_back(join(parts));
        return parts;
    }

    std::string fill(const std::string& form, const Row& row, std::size_t step, std::size_t total,
                     const Game& game) const {
        Fields fields{{"i", std::to_string(step)},
                      {"i0", std::to_string(step - 1)},
                      {"k", std::to_string(total)},
                      {"n", std::to_string(game.summary().n)},
                      {"f0", std::to_string(row.move.from)},
                      {"t0", std::to_string(row.move.to)},
                      {"f1", std::to_string(row.move.from + 1)},
                      {"t1", std::to_string(row.move.to + 1)}};
        for (const auto& [field, text] : row.fields) {
            fields[field] = spelt(text);
        }
        if (row.fields.contains("disk")) {
            fields["disk0"] = std::to_string(std::stoi(row.fields.at("disk")) - 1);
        }
        const std::vector<std::string> parts = partsOf(row.after);
        for (std::size_t part = 0; part < parts.size(); ++part) {
            fields[part + 1 == parts.size() ? "state" : fmt::format("s{}", part)] = parts[part];
        }
        fmt::dynamic_format_arg_store<fmt::format_context> arguments;
        for (const auto& [field, text] : fields) {
            arguments.push_back(fmt::arg(field.c_str(), text));
        }
        return fmt::vformat(form, arguments);
    }

    Json spec_;
};

/// A setup with its shortest solution.
struct Task {
    explicit Task(const std::string& scene)
        : game(clipOf(scene).game), grader(game->puzzle(), {game, &game->rules()}, Language()) {
        for (Count number = 1; number <= game->moveCount(); ++number) {
            Row& row = rows.emplace_back(
                Row{game->step(number).move, {}, game->rules().written(game->stateAfter(number))});
            for (const Field& field : game->fields(number)) {
                row.fields[field.name] = field.text;
            }
        }
    }

    bool isSolvedBy(const std::vector<Row>& tried) const {
        State state = game->rules().start();
        return std::ranges::all_of(
                   tried, [&](const Row& row) { return game->rules().apply(state, row.move).empty(); }) &&
               game->rules().solved(state);
    }

    std::shared_ptr<const Game> game;
    Grader grader;
    std::vector<Row> rows;
};

void forEachShape(const std::function<void(const Shape&, const Task&)>& visit) {
    std::multimap<std::string, Task> tasks;
    for (const auto& [puzzle, rest] :
         std::vector<std::pair<std::string, std::string>>{{"hanoi", "n: 3"},
                                                          {"hanoi", "n: 4"},
                                                          {"hanoi", "n: 2"},
                                                          {"stones", "n: 3"},
                                                          {"stones", "n: 2"},
                                                          {"pancakes", "n: 5\nsolver: search"},
                                                          {"pancakes", "n: 7\nsolver: search"},
                                                          {"jugs", ""}}) {
        tasks.emplace(puzzle, fmt::format("puzzle: {}\n{}", puzzle, rest));
    }
    std::ifstream file(ANSWER_SHAPES);
    int shapes = 0;
    for (std::string line; std::getline(file, line); ++shapes) {
        const Shape shape(Json::parse(line));
        SCOPED_TRACE(fmt::format("shape {}", shapes + 1));
        for (auto [task, end] = tasks.equal_range(shape.puzzle()); task != end; ++task) {
            visit(shape, task->second);
        }
    }
    EXPECT_GT(shapes, 60);
}

TEST(AnswerShapes, ARightAnswerIsOptimalInEach) {
    forEachShape([](const Shape& shape, const Task& task) {
        const std::string text = shape.print(task.rows, *task.game);
        const Assessment grade = task.grader.grade(text);
        EXPECT_EQ(grade.verdictName(), "optimal") << text.substr(0, 200) << "\n"
                                                  << grade.reason << "\n"
                                                  << grade.readAs;
    });
}

/// False if the damage is to a claim, which the rules alone would not see.
bool damage(std::vector<Row>& rows, int kind, std::size_t at) {
    const auto own = rows.begin() + static_cast<std::ptrdiff_t>(at);
    Row& other = rows[(at + 1) % rows.size()];
    if (kind == 0) {
        rows.erase(own);
    } else if (kind == 1) {
        rows.insert(own, Row(*own));
    } else if (kind == 2) {
        std::swap(*own, other);
    } else if (kind == 3) {
        rows.push_back(Row(*own));
    } else if (kind == 4 && own->fields.contains("from") && own->fields.contains("to")) {
        std::swap(own->move.from, own->move.to);
        std::swap(own->fields["from"], own->fields["to"]);
    } else if (kind == 5) {
        own->move = other.move;
        own->fields = other.fields;
    } else if (kind == 6) {
        own->after = other.after;
        return false;
    } else if (kind == 7 && own->fields.contains("disk")) {
        own->fields["disk"] = own->fields["disk"] == "1" ? "2" : "1";
        return false;
    }
    return true;
}

TEST(AnswerShapes, NoDamagedAnswerPasses) {
    std::mt19937 random(14);
    int damaged = 0;
    forEachShape([&](const Shape& shape, const Task& task) {
        const std::string right = shape.print(task.rows, *task.game);
        for (int round = 0; round < 16; ++round) {
            std::vector<Row> rows = task.rows;
            const bool isToMoves = damage(rows, round % 8, random() % rows.size());
            const std::string text = shape.print(rows, *task.game);
            if (text != right && !(isToMoves && task.isSolvedBy(rows))) {
                ++damaged;
                EXPECT_GT(task.grader.grade(text).verdict, Verdict::solved) << text.substr(0, 600);
            }
        }
        if (!shape.hasLineForEach()) {
            return;
        }
        const std::string noisy = shape.print(task.rows, *task.game, random() % (task.rows.size() - 1));
        EXPECT_EQ(task.grader.grade(noisy).verdictName(), "unreadable") << noisy.substr(0, 600);
    });
    EXPECT_GT(damaged, 2000);
}

}  // namespace
}  // namespace reel::testing
