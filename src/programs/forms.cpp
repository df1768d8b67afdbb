#include "programs/forms.h"

#include <algorithm>

#include "words/unicode.h"

namespace reel::programs {
namespace {

using DatumKind = Heap::Datum::Kind;

constexpr std::size_t mostInGraph = 40;
constexpr int mostBars = 48;

/// How many containers lie within one another, up to four.
int nestingOf(const Heap& heap, int datum, Heap::Time time, int above = 0) {
    if (!heap.isReference(datum) || !heap.objects[heap.objectOf(datum)].isContainer() || above == 4) {
        return 0;
    }
    int deepest = 0;
    for (const int item : heap.itemsOf(datum, time)) {
        deepest = std::max(deepest, nestingOf(heap, item, time, above + 1));
    }
    return 1 + deepest;
}

/// Whether no list among these items, nor they themselves, have more than the one value that a node can show.
bool haveOneValueEach(const Heap& heap, const std::vector<int>& items, Heap::Time time) {
    std::set<int> met;
    for (std::vector<std::vector<int>> lists{items}; !lists.empty();) {
        const std::vector<int> list = std::move(lists.back());
        lists.pop_back();
        int values = 0;
        for (const int item : list) {
            if (!heap.isReference(item)) {
                values += heap.data[item].kind != DatumKind::none ? 1 : 0;
            } else if (heap.objects[heap.objectOf(item)].kind == Heap::Object::Kind::list &&
                       met.insert(item).second) {
                lists.push_back(heap.itemsOf(item, time));
            }
        }
        if (values > 1) {
            return false;
        }
    }
    return true;
}

/// Lists or maps within each other, as deep as they come, with values among them or none at all.
bool isNestedTree(const Names& names, const Usage& usage, const Contents& contents) {
    int deepest = 0;
    std::vector<int> items;
    for (const Heap::Slot& slot : contents.slots) {
        deepest = std::max(deepest, nestingOf(names.heap, slot.value, usage.fullestTime));
        if (slot.key < 0) {
            items.push_back(slot.value);
        }
    }
    return (deepest >= 3 || (deepest == 2 && contents.rows.empty())) &&
           haveOneValueEach(names.heap, items, usage.fullestTime);
}

/// Most of what it lists under each key is a key too, and is used as one.
bool listsNeighbours(const Names& names, const Survey& survey, const Usage& usage, const Contents& contents) {
    const Heap& heap = names.heap;
    std::set<std::string> keys;
    for (std::size_t index = 0; index < contents.slots.size(); ++index) {
        keys.insert(contents.slots[index].key < 0 ? std::to_string(index)
                                                  : heap.spelt(contents.slots[index].key, 0));
    }
    int links = 0;
    int known = 0;
    for (const Heap::Slot& slot : contents.slots) {
        const int object = heap.isReference(slot.value) || heap.data[slot.value].kind == DatumKind::tuple
                               ? heap.data[slot.value].object
                               : -1;
        for (const Heap::Slot& link :
             object >= 0 ? heap.slotsAt(object, usage.fullestTime) : std::vector<Heap::Slot>{}) {
            std::vector<int> parts = heap.itemsOf(link.value, usage.fullestTime);
            parts.push_back(link.key >= 0 ? link.key : link.value);
            ++links;
            known += std::ranges::any_of(parts, [&](int part) { return keys.contains(heap.spelt(part, 0)); })
                         ? 1
                         : 0;
        }
    }
    const bool isFollowed = std::ranges::any_of(usage.takers, [&](const auto& taker) {
        const auto habit = survey.habits.find(taker.first);
        return survey.indexesAnything(taker.first) ||
               (habit != survey.habits.end() && habit->second.isPassed);
    });
    if (contents.kind == Heap::Object::Kind::map) {
        return links > 0 && known * 2 >= links && (isFollowed || usage.puts == 0);
    }
    return links > 0 && known == links && isFollowed && usage.indices[1].empty() && !usage.indices[0].empty();
}

/// A square of numbers whose rows and columns number the same things: those of some other structure.
bool isAdjacencyMatrix(const Survey& survey, const Usage& usage, const Contents& contents) {
    if (!contents.isRectangular || contents.rows.size() != contents.rows.front().size() ||
        contents.hasTuples || !(contents.hasOnlyNumbers || contents.hasOnlyFlags) || usage.puts > 0) {
        return false;
    }
    bool isMirrored = contents.rows.size() > 3;
    for (std::size_t row = 0; row < contents.rows.size(); ++row) {
        for (std::size_t column = 0; column < row; ++column) {
            isMirrored = isMirrored && contents.rows[row][column] == contents.rows[column][row] &&
                         contents.rows[row][row] == contents.rows[0][0];
        }
    }
    return std::ranges::any_of(survey.usages, [&](const Usage& other) {
        const auto indexesBoth = [&](const auto& column) { return other.indices[0].contains(column.first); };
        const bool walksRows = (isMirrored || (usage.indices[1].empty() && !usage.cursors.empty())) &&
                               other.size == usage.size && other.puts > 0;
        return &other != &usage && other.indices[1].empty() &&
               (walksRows || std::ranges::any_of(usage.indices[1], indexesBoth));
    });
}

/// Pairs or triples whose first two parts are used as keys, or else name the few things that another
/// structure has a cell for.
bool listsEdges(const Survey& survey, const Usage& usage, const Contents& contents) {
    if (!contents.isRectangular || contents.rows.size() < 3 || contents.kind == Heap::Object::Kind::map ||
        contents.rows.front().size() < 2 || contents.rows.front().size() > 3 ||
        usage.backDrops + usage.frontDrops + usage.heapCalls + usage.adds > 0 || !usage.indices[1].empty()) {
        return false;
    }
    const auto picksSquares = [&](const Usage& other) {
        return std::ranges::any_of(usage.takers,
                                   [&](const auto& taker) { return other.indices[1].contains(taker.first); });
    };
    std::set<int> ends;
    for (const std::vector<int>& row : contents.rows) {
        ends.insert({row[0], row[1]});
    }
    const auto hasCellForEach = [&](const Usage& other) {
        return other.puts > 0 && other.indices[1].empty() &&
               (other.size == std::ssize(ends) || other.size == std::ssize(ends) + 1);
    };
    const bool joinsFew =
        ends.size() <= contents.rows.size() + 1 &&
        std::ranges::none_of(contents.rows, [](const std::vector<int>& row) { return row[0] == row[1]; });
    return std::ranges::none_of(survey.usages, picksSquares) &&
           (keyPartsOf(survey, usage).size() == 2 ||
            (joinsFew && std::ranges::any_of(survey.usages, hasCellForEach)));
}

Form formOfRows(const Names& names, const Survey& survey, const Usage& usage, const Contents& contents) {
    if (usage.innerResizes > 0 && usage.adds == 0 && usage.puts == 0 && contents.slots.size() <= 16) {
        return Form::stacks;
    }
    if (usage.adds > usage.puts && usage.indices[1].empty()) {
        return Form::row;
    }
    std::map<int, int> counts;
    for (const std::vector<int>& row : contents.rows) {
        std::ranges::for_each(row, [&](int value) { ++counts[value]; });
    }
    const int size = static_cast<int>(contents.rows.size());
    const bool isSquare = contents.isRectangular && size == std::ssize(contents.rows.front());
    const bool isAlone = std::ranges::all_of(
        survey.usages, [&](const Usage& other) { return &other == &usage || other.indices[1].empty(); });
    const bool backtracks = survey.recurses && usage.rewrites * 4 > usage.puts;
    // Pieces that a search puts down and takes up again, on an otherwise bare square.
    const auto isBlank = [&](const auto& each) {
        return each.second >= size * (size - 1) && names.heap.textOf(each.first).size() == 1;
    };
    if (isSquare && size >= 4 && isAlone && backtracks && counts.size() <= 2 &&
        std::ranges::any_of(counts, isBlank)) {
        return Form::chess;
    }
    // A table is filled in; a grid is walked.
    const bool isWalked = backtracks || std::ranges::any_of(survey.usages, [](const Usage& other) {
                              return other.frontDrops + other.backDrops + other.heapCalls > 0;
                          });
    const bool isComputed = usage.derived * 3 > usage.puts || (contents.hasOnlyNumbers && counts.size() > 3);
    return usage.puts > 0 && isComputed && !isWalked ? Form::table : Form::grid;
}

/// It ends with the numbers that it began with, and most of them would be high enough to tell apart.
bool suitsBars(const Names& names, const Usage& usage) {
    const Heap& heap = names.heap;
    const auto numbersAt = [&](Heap::Time time) {
        std::multiset<double> numbers;
        for (const Heap::Slot& slot : heap.slotsAt(usage.fullest, time)) {
            numbers.insert(std::abs(heap.data[slot.value].number));
        }
        return numbers;
    };
    const std::vector<Heap::Time>& writes = heap.objects[usage.fullest].writes;
    const auto firstPut = std::ranges::find_if(writes, [&](Heap::Time time) {
        return time >= names.timeAt(names.scope.first) && heap.writes[time].kind == Heap::Write::Kind::put;
    });
    const std::multiset<double> first = numbersAt(firstPut != writes.end() ? *firstPut : 0);
    std::vector<double> kept;
    std::ranges::set_intersection(first, numbersAt(names.timeAt(names.scope.last)), std::back_inserter(kept));
    // A run that is cut short may be holding one.
    return !kept.empty() && kept.front() < kept.back() && kept.size() + 1 >= first.size() &&
           usage.size <= mostBars && kept[kept.size() / 2] * 16 >= kept.back() && std::isfinite(kept.back());
}

Form formOfItems(const Names& names, const Usage& usage, const Contents& contents) {
    const int drops = usage.backDrops + usage.frontDrops;
    if (usage.heapCalls > 0) {
        return contents.hasTuples ? Form::queue : Form::heap;
    }
    if (usage.pairs >= 4 && usage.familyPairs * 2 > usage.pairs && usage.puts > 0) {
        return Form::heap;
    }
    if (contents.kind == Heap::Object::Kind::queue ||
        (usage.adds > 0 && usage.frontDrops > usage.backDrops && usage.puts == 0)) {
        return Form::queue;
    }
    const bool isScanned = usage.reads > 2 * (usage.adds + drops) && !usage.indices[0].empty();
    if (usage.adds > 0 && usage.puts == 0 && !isScanned &&
        (usage.backDrops > 0 || (drops == 0 && usage.size <= 1))) {
        return Form::stack;
    }
    const bool isRearranged = usage.carried >= 2 && usage.objects.size() == 1 && drops == 0;
    return isRearranged && contents.hasOnlyNumbers && contents.rows.empty() && suitsBars(names, usage)
               ? Form::bars
               : Form::row;
}

}  // namespace

Contents::Contents(const Names& names, const Usage& usage) {
    const Heap& heap = names.heap;
    if (usage.fullest < 0) {
        return;
    }
    kind = heap.objects[usage.fullest].kind;
    // Its rows may have grown since.
    slots = heap.slotsAt(usage.fullest, usage.fullestTime);
    for (const Heap::Slot& slot : slots) {
        const Heap::Datum& datum = heap.data[slot.value];
        const bool isText = datum.kind == DatumKind::text;
        const bool isRow = isText ? datum.object >= 0 && !usage.indices[1].empty()
                                  : datum.object >= 0 && !names.isNode(datum.object);
        std::vector<int> cells{slot.value};
        if (isRow) {
            cells.clear();
            std::ranges::transform(heap.slotsAt(datum.object, names.timeAt(names.scope.last)),
                                   std::back_inserter(cells), &Heap::Slot::value);
            rows.push_back(cells);
        }
        hasTuples = hasTuples || datum.kind == DatumKind::tuple ||
                    (isRow && !heap.objects[datum.object].isContainer());
        for (const int cell : cells) {
            hasOnlyNumbers = hasOnlyNumbers && heap.isNumber(cell);
            hasOnlyFlags = hasOnlyFlags && heap.data[cell].kind == DatumKind::flag;
        }
    }
    // A row of a grid of texts is not known to be one until the program has looked into it.
    const bool isOfTexts = std::ranges::all_of(
        slots, [&](const Heap::Slot& slot) { return heap.data[slot.value].kind == DatumKind::text; });
    rows.resize(rows.size() == slots.size() || isOfTexts ? rows.size() : 0);
    isRectangular = !rows.empty() && !rows.front().empty() &&
                    std::ranges::all_of(
                        rows, [&](const std::vector<int>& row) { return row.size() == rows.front().size(); });
}

std::vector<int> keyPartsOf(const Survey& survey, const Usage& usage) {
    std::set<int> parts;
    for (const auto& [local, taken] : usage.takers) {
        const auto feedsIndex = [&, own = local](const auto& habit) {
            return habit.second.madeOf.contains(own) && habit.second.madeOf.size() <= 2 &&
                   std::ranges::any_of(survey.usages, [&](const Usage& each) {
                       return std::ranges::any_of(each.indices, [&](const auto& level) {
                           return level.contains(habit.first) && level.at(habit.first).near > 0;
                       });
                   });
        };
        const auto isIndex = [&, own = local](const Usage& each) {
            return std::ranges::any_of(each.indices, [&](const auto& level) {
                return level.contains(own) && level.at(own).near > 0;
            });
        };
        if (!taken.empty() &&
            (std::ranges::any_of(survey.usages, isIndex) || std::ranges::any_of(survey.habits, feedsIndex))) {
            parts.insert(
                std::ranges::max_element(taken, {}, [](const auto& each) { return each.second; })->first);
        }
    }
    return {parts.begin(), parts.end()};
}

Shown::Storage storageOf(const Names& names, const Survey& survey, const Usage& usage) {
    const Contents contents(names, usage);
    if (contents.kind == Heap::Object::Kind::map || !contents.isRectangular ||
        listsNeighbours(names, survey, usage, contents)) {
        return Shown::Storage::neighbours;
    }
    const bool isSquare = contents.rows.size() == contents.rows.front().size();
    return isSquare && !contents.hasTuples && !listsEdges(survey, usage, contents) ? Shown::Storage::matrix
                                                                                   : Shown::Storage::edges;
}

Form usualForm(const Names& names, const Survey& survey, const Usage& usage) {
    if (usage.nodeClass >= 0) {
        return names.branches(usage.nodeClass) ? Form::tree : Form::list;
    }
    const Contents contents(names, usage);
    const bool isMap = contents.kind == Heap::Object::Kind::map;
    if (contents.kind == Heap::Object::Kind::set) {
        return Form::set;
    }
    const bool isGraph =
        !contents.rows.empty() && contents.slots.size() <= mostInGraph &&
        (listsNeighbours(names, survey, usage, contents) || isAdjacencyMatrix(survey, usage, contents));
    if (isGraph || (listsEdges(survey, usage, contents) && contents.slots.size() <= mostInGraph)) {
        return Form::graph;
    }
    if (isNestedTree(names, usage, contents)) {
        return Form::tree;
    }
    if (isMap) {
        return Form::map;
    }
    const bool isQueued = usage.heapCalls + usage.frontDrops + usage.backDrops > 0 ||
                          contents.kind == Heap::Object::Kind::queue;
    if (contents.rows.empty() || isQueued || (contents.hasTuples && usage.indices[1].empty())) {
        return formOfItems(names, usage, contents);
    }
    return formOfRows(names, survey, usage, contents);
}

std::string objectionTo(Form form, const Names& names, const Usage& usage) {
    const Contents contents(names, usage);
    const bool isLinked = usage.nodeClass >= 0;
    const auto isText = [&](const Heap::Slot& slot) {
        return names.heap.data[slot.value].kind == DatumKind::text;
    };
    const bool hasRows =
        !contents.rows.empty() || (std::ranges::all_of(contents.slots, isText) && form != Form::graph);
    switch (form) {
    case Form::list:
        return isLinked ? "" : "it is not made of linked nodes";
    case Form::tree:
        return isLinked || contents.kind == Heap::Object::Kind::list ||
                       contents.kind == Heap::Object::Kind::map
                   ? ""
                   : "it is neither linked nodes nor nested lists";
    case Form::grid:
    case Form::chess:
    case Form::table:
    case Form::stacks:
    case Form::graph:
        return !isLinked && hasRows ? "" : "its items are not lists";
    case Form::bars:
        return !isLinked && contents.hasOnlyNumbers && contents.rows.empty()
                   ? ""
                   : "its items are not all numbers";
    default:
        return isLinked ? "it is made of linked nodes" : "";
    }
}

}  // namespace reel::programs
