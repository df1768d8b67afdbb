#pragma once

#include "settings/source.h"
#include "support/problems.h"
