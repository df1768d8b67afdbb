#pragma once

#include "support/characters.h"
