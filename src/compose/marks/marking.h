#pragma once

#include <deque>
#include <mutex>

#include "compose/marks/placing.h"
#include "compose/marks/zoom.h"
#include "scene/script.h"
#include "timeline/moment.h"

namespace reel {

/// The marks of one shot, over its steps. They read only the names in a picture, and know no puzzle or page.
class Marking {
public:
    /// The shot's page without its marks.
    using DrawPage = std::function<Canvas(const Moment&, Gaze)>;

    /// How well the marks stand on one layout.
    struct Crowding {
        double cost = 0;  ///< How much the worst placed asks for more room; 0 if all stand well.
        const Words* unplaced = nullptr;  ///< A label that has no room at all.
        std::size_t inView = 0;           ///< The things pointed at that are on the page.
    };

    /// Where the marks and the zooms of one layout stood at its latest rests, which every frame of a motion
    /// asks again. Threads may share it.
    class Memory {
    public:
        /// A picture at rest, with the marks that are up after a step.
        struct Rest {
            Moment moment;
            Count step = 0;
            bool hurried = false;
            bool operator==(const Rest&) const = default;
        };

        /// What was worked out for the latest of them.
        template <class Known>
        class Latest {
        public:
            Known find(const Rest& rest, const std::function<Known()>& workOut);

        private:
            std::mutex mutex_;
            std::deque<std::pair<Rest, Known>> known_;
        };

        Latest<Placings> placings;
        Latest<Cameras> cameras;
    };

    /// The shot must outlive it.
    Marking(const Shot& shot, const Marks& throughout);
    /// For one clip of a play, drawn alone.
    explicit Marking(const Clip& clip);

    bool isEmpty() const { return !hasAuthorsMarks() && !hasBlocks_; }
    bool hasLabels() const;
    /// Throws InputError for a target that is not on the page.
    void requireTargets(const DrawPage& drawPage) const;
    Crowding crowding(const DrawPage& drawPage) const;
    /// The page with its marks.
    Canvas draw(const Moment& moment, const DrawPage& drawPage, Memory& memory) const;
    /// Whether a mark that is up after the step is gone after the next.
    bool losesMarkAfter(Count step) const;

private:
    /// A mark, and the steps after which it is up.
    struct Spell {
        ShownMark shown;
        Count first = 0;
        Count last = 0;
        bool isThroughout = false;
    };
    /// Where a moment lies between the rests before and after a step.
    struct Progress {
        Count step = 0;
        bool isChoosing = false;
        double arrived = 1;  ///< Of the step's words; the marks that go have gone by then.
        double way = 1;      ///< Of what moves.
        double drawn = 1;    ///< Of the marks that come.
    };
    class Frame;

    Progress progressAt(const Moment& moment) const;
    /// Without its marks' figures, but scrolled to their targets, and zoomed.
    Canvas pageAt(const Moment& moment, const DrawPage& drawPage, Memory& memory) const;
    std::vector<Sought> soughtAt(const Moment& moment, Count step) const;
    /// Adds what the page has once it has scrolled to the target's ends, or gone in on it.
    static void addNamesAround(std::set<std::string>& names, const ShownMark& shown, const MarkTarget& target,
                               const Moment& moment, const DrawPage& drawPage);

    void addSide(const Clip& side, const std::string& within);
    void add(const Marks& marks, const std::string& within, std::optional<Count> step);
    void addTraced(const Clip& side, const std::string& within);
    bool hasAuthorsMarks() const { return !spells_.empty() || !traced_.empty(); }
    /// A trace's marks are left out while it hurries, since they would flicker.
    std::vector<ShownMark> marksAfter(Count step, bool hurried = false) const;
    void requireTracedTargets(const DrawPage& drawPage) const;
    Moment restAfter(Count step) const;
    /// Each step that brings a mark, and a sample of the others.
    std::set<Count> stepsToCheck() const;
    Obstacles obstaclesOf(Canvas& canvas, const DrawPage& drawPage) const;

    std::vector<std::pair<const Clip*, std::string>> sides_;
    Count steps_ = 0;
    std::vector<Spell> spells_;
    /// A trace may have a mark at every step, so its marks are looked up. This has the first use of each.
    std::vector<Spell> traced_;
    bool hasBlocks_ = false;
    bool hasZooms_ = false;
};

}  // namespace reel
