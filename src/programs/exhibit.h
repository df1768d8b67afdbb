#pragma once

#include <nlohmann/json_fwd.hpp>

#include <mutex>

#include "programs/choice.h"

// One shown structure through the whole run: the places that it needs, and what is on them at any stop.
namespace reel::programs {

/// Gives each different text a look. Any thread may ask.
class LookBook {
public:
    int lookOf(ShownValue value, int part);
    ShownValue valueOf(int look) const;

private:
    mutable std::mutex mutex_;
    std::map<std::pair<std::string, int>, int> looks_;
    std::vector<ShownValue> values_;
};

/// A value on a place.
struct Occupant {
    int place = 0;
    int look = 0;
    int piece = 0;
    Heap::Cell cell;  ///< Where the program has it. A node is a whole object, and has no `at`.
    Heap::Time write = 0;
};

class Exhibit {
public:
    /// What the exhibits of one board share. It outlives them.
    struct Hall {
        const Names& names;
        const Survey& survey;
        LookBook& looks;
    };

    Exhibit(const Hall& hall, Shown chosen, int part);
    virtual ~Exhibit() = default;

    virtual std::vector<Occupant> occupantsAt(int stop) const = 0;
    /// Adds its edges, pointers and notes, and its own roles. A `quiet` picture has nothing happening in it.
    virtual void dress(Layout::Part& part, int stop, bool quiet) const = 0;
    /// Whether an object is a part of what it shows then, or of a companion's.
    virtual bool holds(int object, int stop) const;
    /// Under its name, and those of its companions.
    virtual void addJson(nlohmann::ordered_json& shownValues, int stop) const;
    /// For the pointers in JSON: an index, a key or a node's value.
    virtual nlohmann::ordered_json addressOf(const Layout::Pointer& pointer, int stop) const;
    /// The node that a variable has just made the current one, if it has; else empty.
    virtual std::string visitAt(int /*stop*/) const { return {}; }
    /// Whether that call is itself on the board.
    virtual bool showsCall(int /*call*/) const { return false; }

    /// The object that it shows; -1 for none.
    virtual int objectAt(int stop) const;
    virtual std::string nameAt(int stop) const;
    /// The variable, if it is the one that is meant and is set.
    Binding lookUp(Local local, int stop) const;

    const Shown shown;
    Structure structure;

protected:
    /// A value as it stands on a place.
    std::string textOf(int datum, Heap::Time time) const;
    int lookOf(int datum, Heap::Time time) const;
    int lookOfText(const std::string& text, std::optional<double> number = {}) const;
    /// Keeps room for a look.
    void expect(int look);
    /// The writes that an object has within the scope.
    std::vector<const Heap::Write*> writesOf(int object) const;
    /// The pointers that a variable puts on a place, for which `placeOf` gives none if it is off the board.
    void addPointers(Layout::Part& part, int stop,
                     const std::function<std::optional<int>(const Pointing&, const Binding&)>& placeOf) const;
    /// A whole number within those limits.
    std::optional<int> indexOf(const Binding& binding, int least, int most) const;
    /// Roles and notes from `lit`, `labels` and the frontier. `placeOf` takes a key as text.
    void addCompanions(Layout::Part& part, int stop, bool quiet,
                       const std::function<std::optional<int>(const std::string&)>& placeOf) const;
    void expectLabels();
    [[noreturn]] void refuseAsTooLarge(int count, int most, std::string_view things) const;

    const Hall ownHall;
    const Names& names;
    const Heap& heap;

private:
    /// A companion's entry for one node or square.
    struct Entry {
        std::string key;
        Heap::Cell cell;
        Heap::Slot slot;
        bool isMember = false;
    };

    std::vector<Entry> entriesOf(const Usage& usage, int stop) const;

    int part_;
    std::map<const Usage*, std::vector<int>> keyParts_;
    std::set<int> expected_;
};

/// Throws InputError for a structure that is too large.
std::unique_ptr<Exhibit> makeExhibit(const Exhibit::Hall& hall, const Shown& shown, int part);
std::unique_ptr<Exhibit> makeLine(const Exhibit::Hall& hall, const Shown& shown, int part);
std::unique_ptr<Exhibit> makeGrid(const Exhibit::Hall& hall, const Shown& shown, int part);
std::unique_ptr<Exhibit> makeGraph(const Exhibit::Hall& hall, const Shown& shown, int part);
std::unique_ptr<Exhibit> makeNodes(const Exhibit::Hall& hall, const Shown& shown, int part);
std::unique_ptr<Exhibit> makeCallTree(const Exhibit::Hall& hall, const Shown& shown, int part);

/// A map's keys become texts, a set is sorted, and infinity is "inf".
nlohmann::ordered_json jsonOf(const Heap& heap, int datum, Heap::Time time, int depth = 0);
nlohmann::ordered_json jsonOfObject(const Heap& heap, int object, Heap::Time time, int depth = 0);

}  // namespace reel::programs
