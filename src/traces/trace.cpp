#include "traces/trace.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>

#include "support/characters.h"
#include "support/failure.h"
#include "support/problems.h"
#include "support/spelling.h"
#include "traces/heap_reader.h"
#include "traces/json_line.h"
#include "words/unicode.h"

namespace reel {
namespace {

using Kind = Trace::Stop::Kind;

constexpr std::size_t longestEvent = 2'000'000;
// In characters.
constexpr std::size_t longestCaption = 200;
constexpr std::size_t longestCall = 60;
constexpr std::size_t longestVariable = 44;
constexpr std::size_t longestError = 90;
constexpr std::size_t longestName = 24;
constexpr std::size_t mostVariables = 24;

bool isNull(const Value& value) {
    return value.isScalar() && !value.quoted && value.text == "null";
}

template <class Items>
int lastIndexOf(const Items& items) {
    return static_cast<int>(items.size()) - 1;
}

/// As a program would print it, but with no quotes round a text. It stops once it is too long to be shown.
void spell(const Value& value, std::string& text) {
    constexpr std::size_t enough = 4 * longestVariable;
    if (value.isScalar()) {
        const std::string own = value.quoted ? value.text : rounded(value.text);
        text += own.empty() ? "''" : own;
        return;
    }
    text += value.isList() ? '[' : '{';
    const std::size_t count = value.items.size() + value.entries.size();
    for (std::size_t index = 0; index < count && text.size() <= enough; ++index) {
        text += index > 0 ? ", " : "";
        text += value.isList() ? "" : value.entries[index].key + ": ";
        spell(value.isList() ? value.items[index] : value.entries[index].value, text);
    }
    text += value.isList() ? ']' : '}';
}

/// Reads a trace's events in order, and follows its stack.
class TraceReader {
public:
    explicit TraceReader(Trace& trace)
        : trace_(trace),
          heap_(
              trace.heap,
              [this](std::string text) {
                  return drawable(shortened(std::move(text), longestCaption), trace_.ofCode);
              },
              [this](std::string_view name, const std::string& cause, const std::string& cure) {
                  refuse(name, cause, cure);
              }) {}

    void finish() {
        heap_.finish();
        for (std::size_t call = 0; call < trace_.calls.size(); ++call) {
            if (trace_.calls[call].text.empty()) {
                trace_.calls[call].text = {shortened(textOfCall(trace_.heap.frames[call]), longestCall)};
            }
        }
    }

    void read(const Place& line) {
        offset_ = static_cast<std::uint32_t>(line.offset);
        if (line.length > longestEvent) {
            refuse("", "this line is over 2 MB, which is the limit", "write each event on a line of its own");
        }
        const bool opensList =
            trimmed(std::string_view(line.source->text).substr(line.offset, line.length)).starts_with('[');
        event_ = opensList ? Value{} : parseJsonLine(line);
        if (!event_.isMap()) {
            refuse("",
                   opensList ? "this line is not a JSON object, but opens a JSON list"
                             : "this line is not a JSON object",
                   R"(write one object on each line, such as {"out": "A -> B"} or {"state": [5, 2, 4]})");
        }
        requireKnownFields();
        readProgram();
        const bool ends = readEnding();
        const Value* out = field("out");
        const Value* state = field("state");
        const int caption = readCaption();
        const int marks = readMarks();
        const std::size_t first = trace_.stops.size();
        if (const Value* objects = field("new")) {
            heap_.declare(*objects);
        }
        if (!ends) {
            readPosition();
        }
        readEffects(first);
        const std::size_t effects = trace_.stops.size();
        if (out != nullptr) {
            readOut(*out);
        }
        if (state != nullptr) {
            readState(*state);
        }
        if (trace_.stops.size() == first && (caption >= 0 || marks >= 0)) {
            add(Kind::remark);
        }
        const std::size_t end = trace_.stops.size();
        for (std::size_t index = effects < end ? effects : std::max(first + 1, end) - 1; index < end;
             ++index) {
            trace_.stops[index].caption = caption;
            trace_.stops[index].marks = marks;
        }
        readReturn();
    }

private:
    /// Where the program stands in a call, or outside them all.
    struct Frame {
        int call = -1;
        int line = 0;
        int variables = -1;
        int earlierVariables = -1;
        bool hadEffect = false;
        Heap::Time lineTime = 0;
    };

    [[noreturn]] void refuse(std::string_view name, const std::string& cause, const std::string& cure) const {
        throw InputError(trace_.placeOf(offset_, name), cause, cure);
    }

    const Value* field(std::string_view name) const {
        const auto found = std::ranges::find(event_.entries, name, &Entry::key);
        return found == event_.entries.end() || isNull(found->value) ? nullptr : &found->value;
    }

    const std::string* textField(std::string_view name) const {
        const Value* value = field(name);
        if (value != nullptr && !value->quoted) {
            refuse(name, fmt::format("`{}` must be a text", name), "put it in double quotes");
        }
        return value != nullptr ? &value->text : nullptr;
    }

    void requireKnownFields() const {
        static const std::vector<std::string> known{
            "line", "calls", "vars",     "out",    "state", "caption", "marks",  "source", "text",
            "name", "id",    "returned", "raised", "new",   "call",    "args",   "return", "says",
            "from", "reads", "tests",    "writes", "ended", "error",   "yields", "resumes"};
        for (const Entry& entry : event_.entries) {
            // `solve --as jsonl` writes these beside its states.
            if (std::ranges::find(known, entry.key) == known.end() &&
                !isAmong(entry.key, {"step", "move", "shown", "pointers"})) {
                refuse(entry.key, fmt::format("an event has no field {}", shown(entry.key)),
                       suggest(entry.key.substr(0, longestCall), known));
            }
            if (&*std::ranges::find(event_.entries, entry.key, &Entry::key) != &entry) {
                refuse(entry.key, fmt::format("`{}` is given twice in this event", entry.key),
                       "write the second on a line of its own");
            }
        }
    }

    /// Text that can be drawn: composed, and with a space for each control character but those in `kept`.
    std::string drawable(std::string text, Alphabet& alphabet, std::u32string_view kept = U"") const {
        if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
            return text;
        }
        std::string plain;
        for (std::size_t at = 0; at < text.size();) {
            const auto [code, size, valid] = characterAt(text, at);
            const bool breaks = isControl(code) || isOneOf(code, U"\n\t\u2028\u2029");
            appendCharacter(plain, breaks && !isOneOf(code, kept) ? ' ' : code);
            at += size;
        }
        plain = composed(plain);
        for (std::size_t at = 0; at < plain.size(); at += characterAt(plain, at).size) {
            if (const char32_t code = characterAt(plain, at).code; needsGlyph(code)) {
                alphabet.try_emplace(code, offset_);
            }
        }
        return plain;
    }

    void readProgram() {
        const std::string* name = textField("source");
        const std::string* text = textField("text");
        const std::string ownName = name != nullptr ? drawable(*name, trace_.ofCode) : trace_.programName;
        std::string ownText = text != nullptr ? drawable(*text, trace_.ofCode, U"\n\t") : "";
        if ((!trace_.programName.empty() && ownName != trace_.programName) ||
            (text != nullptr && trace_.programText && ownText != trace_.programText)) {
            refuse(name != nullptr ? "source" : "text", "the trace already has another source",
                   "a trace follows one run of one file: write each with `>`, not `>>`");
        }
        if (name != nullptr) {
            trace_.programName = ownName;
            trace_.programPlace = trace_.placeOf(offset_, "source");
        }
        if (text != nullptr) {
            trace_.programText = std::move(ownText);
        }
    }

    /// Whether the event says how the run ended. Its `line` is then the one of the error.
    bool readEnding() {
        static const std::vector<std::string> names{"finished", "stopped", "crashed"};
        const std::string* name = textField("ended");
        const std::string* error = textField("error");
        if (name == nullptr) {
            if (error != nullptr) {
                refuse("error", "`error` is for an event that ends the run", R"(add "ended": "crashed")");
            }
            return false;
        }
        const auto found = std::ranges::find(names, *name);
        if (found == names.end()) {
            refuse("ended", fmt::format("a run cannot have ended {}", shown(*name)),
                   "write `finished`, `stopped` or `crashed`");
        }
        trace_.ending = {static_cast<Ending::Kind>(found - names.begin()),
                         error != nullptr ? drawable(shortened(*error, longestError), trace_.ofWords) : "",
                         wholeNumber("line")};
        return true;
    }

    int readCaption() {
        const std::string* written = textField("caption");
        const std::string caption(written != nullptr ? trimmed(drawable(*written, trace_.ofWords, U"\n"))
                                                     : "");
        if (caption.empty()) {
            return -1;
        }
        if (shortened(caption, longestCaption) != caption || std::ranges::count(caption, '\n') > 1) {
            refuse("caption", "this caption is over 200 characters or two lines, which is the limit",
                   "shorten it, or repeat the state with the rest");
        }
        trace_.captions.push_back(caption);
        return lastIndexOf(trace_.captions);
    }

    void locate(Value& value, const Place& place) const {
        value.place = place;
        value.text = drawable(std::move(value.text), trace_.ofWords, U"\n");
        for (Value& item : value.items) {
            locate(item, place);
        }
        for (Entry& entry : value.entries) {
            entry.keyPlace = place;
            locate(entry.value, place);
        }
        value.items.shrink_to_fit();
        value.entries.shrink_to_fit();
    }

    int readMarks() {
        const Value* marks = field("marks");
        if (marks == nullptr || (marks->isList() && marks->items.empty())) {
            return -1;
        }
        const auto [known, isNew] =
            markNumbers_.try_emplace(Digest::of(marks->canonical()), trace_.marks.size());
        if (isNew) {
            locate(trace_.marks.emplace_back(*marks), trace_.placeOf(offset_, "marks"));
        }
        return known->second;
    }

    /// The latest stop takes all that the heap has gained.
    void closeStop() {
        Trace::Stop& stop = trace_.stops.back();
        stop.reads = static_cast<std::uint32_t>(trace_.heap.reads.size());
        stop.tests = static_cast<std::uint32_t>(trace_.heap.tests.size());
        stop.time = static_cast<Heap::Time>(trace_.heap.writes.size());
    }

    void add(Kind kind) {
        // A stack that changes whole at each event makes many stops of few events.
        if (trace_.stops.size() == 2 * Trace::mostEvents) {
            refuse("", "the trace has over 4,000,000 lines, calls and returns, which is the limit",
                   "give the program less to do");
        }
        Frame& frame = frames_.back();
        trace_.stops.push_back(
            {.kind = kind,
             .line = frame.line,
             .call = frame.call,
             .variables = frame.variables,
             .earlierVariables = kind == Kind::leave ? frame.variables : frame.earlierVariables,
             .offset = offset_,
             .lineTime = frame.lineTime});
        closeStop();
        frame.hadEffect = kind == Kind::out || kind == Kind::state;
    }

    /// 0 if the event has no such field.
    int wholeNumber(std::string_view name) const {
        const Value* value = field(name);
        int number = 0;
        if (value != nullptr) {
            const char* end = value->text.data() + value->text.size();
            if (value->quoted || std::from_chars(value->text.data(), end, number).ptr != end || number < 1) {
                refuse(name, fmt::format("`{}` must be a whole number from 1", name),
                       fmt::format(R"(write it like "{}": 5)", name));
            }
        }
        return number;
    }

    bool flag(std::string_view name) const {
        const Value* value = field(name);
        if (value != nullptr && (value->quoted || !isAmong(value->text, {"true", "false"}))) {
            refuse(name, fmt::format("`{}` must be true or false", name),
                   fmt::format(R"(write it like "{}": true)", name));
        }
        return value != nullptr && value->text == "true";
    }

    std::optional<int> readVariables() {
        const Value* variables = field("vars");
        if (variables == nullptr) {
            return std::nullopt;
        }
        if (!variables->isMap()) {
            refuse("vars", "`vars` must be an object of names and values",
                   R"(write it like "vars": {"n": 2})");
        }
        std::string all;
        for (const Entry& entry :
             std::span(variables->entries).first(std::min(variables->entries.size(), mostVariables))) {
            std::string text = entry.key + " = ";
            spell(entry.value, text);
            all += (all.empty() ? "" : "\n") +
                   drawable(shortened(std::move(text), longestVariable), trace_.ofCode);
        }
        if (all.empty()) {
            return -1;
        }
        if (trace_.variables.empty() || trace_.variables.back() != all) {
            trace_.variables.push_back(std::move(all));
        }
        return lastIndexOf(trace_.variables);
    }

    void leave() {
        add(Kind::leave);
        if (const std::string* raised = textField("raised")) {
            trace_.captions.push_back(drawable(shortened(*raised, longestVariable), trace_.ofCode));
            trace_.stops.back().raised = lastIndexOf(trace_.captions);
        }
        trace_.heap.frames[frames_.back().call].lastStop = lastIndexOf(trace_.stops);
        heap_.close(trace_.frameOf(frames_.back().call));
        frames_.pop_back();
        written_.pop_back();
    }

    /// Without a text, it gets one once its arguments can be spelt.
    void enter(const std::string& written, Wordings text, int line) {
        const Frame& caller = frames_.back();
        const bool isSpelt = !text.empty();
        // A trace that has events only at its moves does not tell which line called.
        trace_.calls.push_back({.text = std::move(text),
                                .caller = caller.call >= 0 ? &trace_.calls[caller.call] : nullptr,
                                .callerLine = caller.hadEffect && isSpelt ? 0 : caller.line,
                                .firstLine = line,
                                .depth = static_cast<int>(frames_.size())});
        std::vector<Heap::Frame>& all = trace_.heap.frames;
        Heap::Frame frame{.function = heap_.wordOf(written.substr(0, written.find('('))),
                          .caller = caller.call,
                          .firstStop = static_cast<int>(trace_.stops.size())};
        frame.outer = caller.call >= 0 && all[caller.call].function == frame.function ? all[caller.call].outer
                                                                                      : caller.call;
        if (!isSpelt) {
            const Value* arguments = field("args");
            frame.object = heap_.open(arguments, trace_.frameOf(caller.call));
            frame.arguments = arguments != nullptr ? static_cast<int>(arguments->items.size()) : 0;
            frame.resumed = wholeNumber("resumes") - 1;
            if (frame.resumed >= std::ssize(all)) {
                refuse("resumes", fmt::format("there is no call {} yet", frame.resumed + 1),
                       "give the number of the generator's first call, counting all calls from 1");
            }
        }
        all.push_back(frame);
        frames_.push_back({lastIndexOf(trace_.calls)});
        written_.push_back(written);
    }

    /// A long argument would hide the short ones after it, so its name stands for it.
    std::string textOfCall(const Heap::Frame& frame) const {
        constexpr std::size_t longestArgument = 20;
        const Heap& heap = trace_.heap;
        const Heap::Time time = trace_.stops[frame.firstStop].time;
        std::string arguments;
        int left = frame.arguments;
        for (const Heap::Slot& slot : heap.slotsAt(frame.object, time)) {
            if (left-- > 0) {
                const std::string text = heap.spelt(slot.value, time);
                arguments += (arguments.empty() ? "" : ", ") +
                             (shortened(text, longestArgument) == text ? text : heap.textOf(slot.key));
            }
        }
        return fmt::format("{}({})", heap.textOf(frame.function), arguments);
    }

    /// `first` is the event's first stop, if it has one.
    void readEffects(std::size_t first) {
        const Value* reads = field("reads");
        const Value* tests = field("tests");
        const Value* writes = field("writes");
        if (reads == nullptr && tests == nullptr && writes == nullptr) {
            return;
        }
        if (trace_.stops.size() == first || trace_.stops.back().kind == Kind::leave) {
            add(Kind::sequel);
        }
        if (reads != nullptr) {
            heap_.read(*reads);
        }
        if (tests != nullptr) {
            heap_.test(*tests);
        }
        if (writes != nullptr) {
            heap_.write(*writes, trace_.frameOf(frames_.back().call));
        }
        closeStop();
    }

    void readReturn() {
        const Value* value = event_.find("return");
        if (value == nullptr && (field("raised") == nullptr || field("calls") != nullptr)) {
            return;
        }
        if (frames_.back().call < 0) {
            refuse(value != nullptr ? "return" : "raised", "no call is open here",
                   "open one with `call` first");
        }
        Heap::Frame& frame = trace_.heap.frames[frames_.back().call];
        frame.returned = value != nullptr ? heap_.datumOf(*value) : -1;
        frame.yields = value != nullptr && flag("yields");
        leave();
    }

    /// Leaves the calls that are no longer open, and gives those that are new.
    std::span<const Value> leaveCalls() {
        const Value* calls = field("calls");
        if (calls == nullptr) {
            return {};
        }
        if (!calls->isList() || !std::ranges::all_of(calls->items, &Value::quoted)) {
            refuse("calls", "`calls` must be a list of texts, from the outermost call",
                   R"x(write it like "calls": ["carry(3)", "carry(2)"])x");
        }
        const auto kept = std::ranges::mismatch(calls->items, written_, {}, &Value::text).in1;
        while (std::ssize(written_) > kept - calls->items.begin()) {
            leave();
        }
        return {kept, calls->items.end()};
    }

    void readPosition() {
        const int line = wholeNumber("line");
        const std::optional<int> variables = readVariables();
        const std::size_t depth = frames_.size();
        const std::span<const Value> entered = leaveCalls();
        // Coming back to the line that waited is not running it again.
        const bool resumes = frames_.size() < depth && line == frames_.back().line;
        for (const Value& call : entered) {
            enter(call.text, {drawable(shortened(call.text, longestCall), trace_.ofCode)},
                  &call == &entered.back() ? line : 0);
            if (&call != &entered.back()) {
                add(Kind::call);
            }
        }
        const std::string* function = textField("call");
        if (function != nullptr && !entered.empty()) {
            refuse("call", "this event opens calls with both `calls` and `call`", "keep one of the two");
        }
        if (function != nullptr) {
            enter(*function, {}, line);
        }
        const bool enters = function != nullptr || !entered.empty();
        Frame& frame = frames_.back();
        frame.line = line > 0 ? line : frame.line;
        if (line > 0 || variables) {
            frame.earlierVariables = entered.empty() ? frame.variables : variables.value_or(-1);
            frame.variables = variables.value_or(frame.variables);
        }
        if (enters || (line > 0 && !resumes)) {
            frame.lineTime = trace_.timeBefore(static_cast<int>(trace_.stops.size()));
            add(enters ? Kind::call : Kind::line);
        }
    }

    void readOut(const Value& out) {
        if (!out.isScalar()) {
            refuse("out", "`out` must be a text", "give the line that the program printed, in double quotes");
        }
        add(Kind::out);
        trace_.prints.push_back({lastIndexOf(trace_.stops), trace_.printed.size()});
        std::string text = out.text;
        std::erase(text, '\0');
        std::erase(text, '\r');
        trace_.printed += composed(text) + (text.ends_with('\n') ? "" : "\n");
    }

    void addCell(std::string text, bool isText) {
        std::optional<double> number;
        if (double parsed = 0; !isText && !isLetter(text.front())) {
            std::from_chars(text.data(), text.data() + text.size(), parsed);
            number = parsed;
            // 2.0 is the same piece as 2.
            text = text.find_first_of(".eE") == std::string::npos ? text
                                                                  : rounded(fmt::format("{}", parsed + 0.0));
        }
        const auto [known, isNew] =
            itemNumbers_.try_emplace((isText ? "\"" : "") + text, trace_.items.size());
        if (isNew) {
            trace_.items.push_back({drawable(std::move(text), trace_.ofWords), isText, number});
        }
        trace_.cells.push_back(known->second);
    }

    void addCells(const Value& list) {
        // A text stands for the list of its characters.
        const std::string text = list.quoted ? composed(list.text) : "";
        for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size) {
            addCell(text.substr(at, characterAt(text, at).size), true);
        }
        for (const Value& item : list.items) {
            if (!item.isScalar()) {
                refuse("state", "a state is a list of values, or a list of such lists",
                       "write each piece as a number or a short text");
            }
            if (isNull(item)) {
                trace_.cells.push_back(Trace::emptyCell);
            } else {
                addCell(item.text, item.quoted);
            }
        }
    }

    int readStructure() {
        const std::string* written = textField("name");
        const std::string name =
            written != nullptr ? drawable(shortened(*written, longestName), trace_.ofWords) : "";
        std::vector<std::string>& names = trace_.structures;
        if (const auto known = std::ranges::find(names, name); known != names.end()) {
            return static_cast<int>(known - names.begin());
        }
        if (names.size() == Trace::mostStructures) {
            refuse("name", "this is a fifth structure, and four is the limit", "record fewer");
        }
        trace_.firstMove += trace_.firstMove == trace_.states.size() ? 1 : 0;
        names.push_back(name);
        return lastIndexOf(names);
    }

    void readState(const Value& state) {
        if (!state.isList() && !state.quoted) {
            refuse("state", "`state` must be a list", R"(write it like "state": [5, 2, 4])");
        }
        const bool returned = flag("returned");
        if (returned && frames_.back().call < 0) {
            refuse("returned", "no call is open here to return this", "give the event its `calls`");
        }
        add(Kind::state);
        Trace::Position position{.stop = lastIndexOf(trace_.stops),
                                 .first = static_cast<std::uint32_t>(trace_.cells.size()),
                                 .hasGroups = std::ranges::any_of(state.items, &Value::isList),
                                 .returned = returned,
                                 .structure = readStructure(),
                                 .identity = wholeNumber("id")};
        for (const Value& group : position.hasGroups ? std::span(state.items) : std::span(&state, 1)) {
            if (!group.isList() && !group.quoted) {
                refuse("state", "this state has both lists and single values",
                       "make every item a list, or none");
            }
            addCells(group);
            trace_.cells.push_back(Trace::endOfGroup);
        }
        position.end = static_cast<std::uint32_t>(trace_.cells.size());
        trace_.states.push_back(position);
    }

    Trace& trace_;
    HeapReader heap_;
    Value event_;
    std::uint32_t offset_ = 0;
    std::vector<Frame> frames_{1};
    std::vector<std::string> written_;  ///< The open calls, as the trace has them.
    std::unordered_map<Digest, int, DigestHash> markNumbers_;
    std::unordered_map<std::string, int> itemNumbers_;
};

}  // namespace

Trace::Trace(std::shared_ptr<const Source> text, Digest ofText) : file(std::move(text)), digest(ofText) {
    TraceReader reader(*this);
    const std::string_view all = file->text;
    std::size_t events = 0;
    // Room that is never touched costs nothing, and growing would hold two copies for a moment.
    const std::size_t lines = std::min<std::size_t>(std::ranges::count(all, '\n'), mostEvents);
    stops.reserve(2 * lines);
    heap.writes.reserve(2 * lines);
    heap.slots.reserve(2 * lines);
    for (std::size_t at = 0; at < all.size();) {
        const std::size_t end = std::min(all.find('\n', at), all.size());
        if (all.substr(at, end - at).find_first_not_of(" \t\r") != std::string_view::npos) {
            if (++events > mostEvents) {
                throw InputError(placeOf(at), "the trace has over 2,000,000 events, which is the limit",
                                 "give the program less to do");
            }
            throwIfStopped();
            reader.read({file, at, end - at});
        }
        at = end + 1;
    }
    if (events == 0) {
        throw InputError({file}, "the trace is empty",
                         "record it: `puzzlereel-trace program.py > run.jsonl`");
    }
    reader.finish();
}

std::span<const Heap::Read> Trace::readsAt(int stop) const {
    return std::span(heap.reads).first(stops[stop].reads).subspan(stop > 0 ? stops[stop - 1].reads : 0);
}

std::span<const Heap::Test> Trace::testsAt(int stop) const {
    return std::span(heap.tests).first(stops[stop].tests).subspan(stop > 0 ? stops[stop - 1].tests : 0);
}

std::span<const Heap::Write> Trace::writesAt(int stop) const {
    return std::span(heap.writes).first(stops[stop].time).subspan(timeBefore(stop));
}

std::vector<Variable> Trace::variablesAt(const Stop& stop, bool withContainers) const {
    std::vector<Variable> all;
    if (stop.variables >= 0) {
        const std::vector<std::string> earlier = stop.earlierVariables < 0
                                                     ? std::vector<std::string>{}
                                                     : split(variables[stop.earlierVariables], '\n');
        for (std::string& text : split(variables[stop.variables], '\n')) {
            const bool changed = std::ranges::find(earlier, text) == earlier.end();
            all.push_back({std::move(text), changed});
        }
        return all;
    }
    for (const Heap::Slot& slot : heap.slotsAt(frameOf(stop.call), stop.time)) {
        const std::string& name = heap.textOf(slot.key);
        const std::string value = heap.spelt(slot.value, stop.time);
        const bool isLarge = heap.isReference(slot.value) &&
                             (heap.objects[heap.objectOf(slot.value)].isContainer() || name == "self");
        if (all.size() < mostVariables && name != "_" && (withContainers || !isLarge)) {
            all.push_back({shortened(fmt::format("{} = {}", name, value), longestVariable),
                           slot.write >= stop.lineTime || value != heap.spelt(slot.value, stop.lineTime)});
        }
    }
    return all;
}

int Trace::helpedLineAt(int stop) const {
    const int call = stop >= 0 ? stops[stop].call : -1;
    if (call < 0) {
        return 0;
    }
    const bool isFollowed = stops[stop].kind == Kind::line && stop + 1 < std::ssize(stops);
    const bool isPrinting =
        stops[stop].kind == Kind::out || (isFollowed && stops[stop + 1].kind == Kind::out);
    // A helper calls nothing, and is not the last call of a recursion.
    const bool isLeaf = call == lastIndexOf(heap.frames) || heap.frames[call + 1].caller != call;
    return isPrinting && isLeaf && heap.frames[call].outer == heap.frames[call].caller
               ? calls[call].callerLine
               : 0;
}

Place Trace::placeOf(std::size_t offset, std::string_view field) const {
    const std::string_view line =
        std::string_view(file->text).substr(offset, file->text.find('\n', offset) - offset);
    const std::size_t key = field.empty() ? std::string_view::npos : line.find(fmt::format("\"{}\"", field));
    return key == std::string_view::npos ? Place{file, offset, line.size()}
                                         : Place{file, offset + key, field.size() + 2};
}

std::string asOnScreen(std::string_view line) {
    constexpr std::size_t longestLine = 200;
    constexpr int tabWidth = 8;
    std::string text;
    for (std::size_t at = 0; at < line.size() && text.size() <= 4 * longestLine;
         at += characterAt(line, at).size) {
        const char32_t code = characterAt(line, at).code;
        if (line.substr(at).starts_with("\x1B[")) {
            at = std::min(line.find_first_not_of("0123456789;?", at + 2), line.size());
        } else if (code == '\t') {
            text.append(tabWidth - displayWidth(text) % tabWidth, ' ');
        } else if (!isControl(code) && !isOneOf(code, U"\u2028\u2029")) {
            appendCharacter(text, code);
        }
    }
    return shortened(std::move(text), longestLine);
}

}  // namespace reel
