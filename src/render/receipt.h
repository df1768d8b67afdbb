#pragma once

#include "render/job.h"

// A receipt says what bytes a target came out as. While the file still holds them, no picture need be made.
namespace reel {

std::optional<Result> findReceipt(const Target& target, const Cache& cache);
void storeReceipt(const Target& target, const Result& result, Cache& cache);

}  // namespace reel
