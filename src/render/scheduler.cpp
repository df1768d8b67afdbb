#include "render/scheduler.h"

#include <condition_variable>
#include <deque>
#include <set>
#include <thread>

#include "support/failure.h"
#include "system/process.h"

namespace reel {
namespace {

/// How far the making of parts may run ahead of their delivery, which bounds the memory that they hold.
constexpr std::size_t mostPartsWaiting = 256;

/// What went wrong in `work`, in words for the user.
std::optional<std::string> faultIn(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const InputError& error) {
        return error.problems().front().cause + "; " + error.problems().front().cure;
    } catch (const std::filesystem::filesystem_error& error) {
        return error.code().message();
    } catch (const std::bad_alloc&) {
        return "there is not enough memory; try fewer jobs (-j) or a smaller `size`";
    } catch (const std::exception& error) {
        return error.what();
    }
}

/// A target, and how far its job has got.
struct Task {
    const Target* target = nullptr;
    /// A copy of it, if planning put off its preparation.
    std::unique_ptr<Target> prepared;
    std::unique_ptr<Job> job;
    bool begun = false;
    /// Someone is in its begin, a delivery or its finish.
    bool taken = false;
    std::size_t parts = 0;
    std::size_t handedOut = 0;
    std::size_t beingMade = 0;
    std::size_t delivered = 0;
    std::map<std::size_t, Job::Delivery> ready;
    double costReported = 0;
    std::optional<Result> result;
    bool closed = false;
};

/// Hands out the parts of the earliest files to whichever worker is free.
class Scheduler {
public:
    Scheduler(const std::vector<const Target*>& targets, Cache& cache, Listener& listener)
        : cache_(cache), listener_(listener) {
        for (const Target* target : targets) {
            tasks_.push_back({target});
        }
    }

    void work(Typesetter& typesetter) {
        Lock lock(mutex_);
        while (!tasks_.empty() && stopSignal() == 0) {
            // Earlier files first, so that few are open at once and a stopped run leaves most of them whole.
            bool worked = false;
            for (std::size_t index = 0; !worked && index < tasks_.size(); ++index) {
                worked = step(tasks_[index], typesetter, lock);
            }
            if (!worked) {
                changed_.wait(lock);
                continue;
            }
            while (!tasks_.empty() && tasks_.front().closed && stopSignal() == 0) {
                listener_.finished(*tasks_.front().target, tasks_.front().result.value_or(Result{}));
                tasks_.pop_front();
            }
            changed_.notify_all();
        }
        changed_.notify_all();
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    /// Does one piece of the task's work, if any is free.
    bool step(Task& task, Typesetter& typesetter, Lock& lock) {
        if (task.result) {
            return close(task);
        }
        if (!task.taken && !task.begun) {
            begin(task, typesetter, lock);
        } else if (!task.taken && task.ready.contains(task.delivered)) {
            const Job::Delivery delivery = std::move(task.ready.extract(task.delivered).mapped());
            alone(task, lock, delivery);
            ++task.delivered;
        } else if (!task.taken && task.delivered == task.parts) {
            finish(task, typesetter, lock);
        } else if (task.handedOut < std::min(task.parts, task.delivered + mostPartsWaiting)) {
            makePart(task, typesetter, lock);
        } else {
            return false;
        }
        return true;
    }

    void begin(Task& task, Typesetter& typesetter, Lock& lock) {
        std::optional<Result> known;
        std::size_t parts = 0;
        alone(task, lock, [&] {
            if (!task.job) {
                known = findReceipt(*task.target, cache_);
                if (known) {
                    return;
                }
                const Writer& writer = *task.target->output.format->writer;
                if (task.target->preparation == Target::Preparation::putOff) {
                    task.prepared = std::make_unique<Target>(*task.target);
                    Problems none;
                    writer.prepare(*task.prepared, typesetter, none);
                }
                task.job = writer.makeJob(task.prepared ? *task.prepared : *task.target, cache_);
            }
            parts = task.job->begin(typesetter);
        });
        if (known) {
            task.result = known;
        }
        task.begun = true;
        task.parts = parts;
        task.handedOut = task.delivered = 0;
    }

    void makePart(Task& task, Typesetter& typesetter, Lock& lock) {
        const std::size_t part = task.handedOut++;
        Job::Delivery delivery;
        ++task.beingMade;
        unlocked(task, lock, [&] { delivery = task.job->make(part, typesetter); });
        --task.beingMade;
        task.ready.emplace(part, std::move(delivery));
        report(task, task.target->cost / static_cast<double>(task.parts));
    }

    void finish(Task& task, Typesetter& typesetter, Lock& lock) {
        std::optional<Result> result;
        alone(task, lock, [&] {
            result = task.job->finish(typesetter);
            if (result) {
                storeReceipt(*task.target, *result, cache_);
            }
        });
        if (!task.result) {
            task.result = result;
        }
        task.begun = false;
    }

    bool close(Task& task) {
        if (task.closed || task.taken || task.beingMade > 0) {
            return false;
        }
        task.ready.clear();
        task.job.reset();
        task.prepared.reset();
        task.closed = true;
        report(task, task.target->cost);
        return true;
    }

    void report(Task& task, double cost) {
        const double fresh = std::min(cost, task.target->cost - task.costReported);
        task.costReported += fresh;
        listener_.advanced(fresh);
    }

    static void alone(Task& task, Lock& lock, const std::function<void()>& work) {
        task.taken = true;
        unlocked(task, lock, work);
        task.taken = false;
    }

    static void unlocked(Task& task, Lock& lock, const std::function<void()>& work) {
        lock.unlock();
        const std::optional<std::string> fault = faultIn(work);
        lock.lock();
        if (fault && !task.result) {
            task.result = Result{.status = Result::Status::failed, .message = *fault};
        }
    }

    Cache& cache_;
    Listener& listener_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Task> tasks_;
};

void openFonts(const Target& target, Typesetter& typesetter) {
    for (const Face face : {Face::regular, Face::semibold, Face::bold}) {
        typesetter.measure(target.production->script().segments.front().style.font, face, "0");
    }
}

void runWave(const std::vector<const Target*>& targets, int workers, Cache& cache, Typesetter& typesetter,
             Listener& listener) {
    Scheduler scheduler(targets, cache, listener);
    {
        std::vector<std::jthread> helpers;
        try {
            while (!targets.empty() && std::ssize(helpers) + 1 < workers) {
                helpers.emplace_back([&, hasCore = std::ssize(helpers) + 1 < usableCores()] {
                    Typesetter own;
                    // The first job is still being begun, which leaves time for this.
                    if (hasCore && targets.front()->film) {
                        faultIn([&] { openFonts(*targets.front(), own); });
                    }
                    scheduler.work(own);
                });
            }
        } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
            // Fewer threads give the same bytes.
        }
        scheduler.work(typesetter);
    }
    throwIfStopped();
}

}  // namespace

void renderAll(std::span<const Target> plan, int workers, Cache& cache, Typesetter& typesetter,
               Listener& listener) {
    std::set<std::filesystem::path> folders;
    std::vector<const Target*> files;
    std::vector<const Target*> galleries;
    for (const Target& target : plan) {
        folders.insert(folderOf(target.path));
        (target.output.format->forWholeScene ? galleries : files).push_back(&target);
    }
    for (const std::filesystem::path& folder : folders) {
        sweepTemporaries(folder);
    }
    runWave(files, workers, cache, typesetter, listener);
    runWave(galleries, workers, cache, typesetter, listener);
}

}  // namespace reel
