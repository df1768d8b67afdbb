#pragma once

#include "support/spelling.h"
